package jury.intake.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import jury.storage.OpenFileContent;
import jury.text.UsageException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Opens zips within one allowance, a contestant's or the whole contest's, and closes them all. */
public final class ZipOpener implements Closeable {
  /** The most files in one delivery, and the most entries in all of a contestant's zips. */
  public static final int MAX_FILES = 250_000;

  private static final int MAX_ZIPS = 250;

  private final boolean ofContestant;
  private final int maxEntries;
  private final long maxDirectoryBytes;
  private final long maxNestedBytes;
  private final List<FileChannel> channels = new ArrayList<>();
  private final Map<Object, ZipOpener> byContestant = new LinkedHashMap<>();
  private int entries;
  private long directoryBytes;
  private long nestedBytes;

  private final @Nullable Charset encoding;
  private final List<String> zipsInCodePages = new ArrayList<>();

  private ZipOpener(
      boolean ofContestant,
      int maxEntries,
      long maxDirectoryBytes,
      long maxNestedBytes,
      @Nullable Charset encoding) {
    this.ofContestant = ofContestant;
    this.maxEntries = maxEntries;
    this.maxDirectoryBytes = maxDirectoryBytes;
    this.maxNestedBytes = maxNestedBytes;
    this.encoding = encoding;
  }

  /** The encoding is that of the names in zips that do not state theirs. */
  public static ZipOpener forContestant(@Nullable Charset encoding) {
    return new ZipOpener(true, MAX_FILES, 32L << 20, 256L << 20, encoding);
  }

  public static ZipOpener forContest(@Nullable Charset encoding) {
    return new ZipOpener(false, 5_000_000, 1L << 30, 4L << 30, encoding);
  }

  /** The opened zips whose names could not be read, for want of their encoding. */
  public List<String> zipsInCodePages() {
    List<String> all = new ArrayList<>(zipsInCodePages);
    byContestant.values().forEach(own -> all.addAll(own.zipsInCodePages));
    return all;
  }

  /**
   * Opens a contestant's zip within that contestant's allowance, until this opener is closed.
   *
   * @throws BadZipException if the zip is at fault
   */
  public FileNode.Folder openFor(Object contestant, FileNode.File zip) throws IOException {
    ZipOpener own = byContestant.computeIfAbsent(contestant, unused -> forContestant(encoding));
    long before = own.nestedBytes;
    FileNode.Folder opened = own.open(zip);
    // The copies of all contestants are on the disk at once.
    nestedBytes += own.nestedBytes - before;
    requireWithin(nestedBytes, maxNestedBytes, 1 << 20, "MiB of zips inside zips");
    return opened;
  }

  /** The zip as a folder of the file's name. */
  public FileNode.Folder open(FileNode.File zip) throws IOException {
    try {
      requireWithin(channels.size() + 1L, MAX_ZIPS, 1, "zips");
      FileChannel channel =
          zip instanceof DiskFile file
              ? keep(FileChannel.open(file.path(), NOFOLLOW_LINKS))
              : spooled(zip);
      ZipDirectory directory = new ZipDirectory(channel);
      int[] records = directory.positions(maxEntries - entries);
      requireWithin((long) entries + records.length, maxEntries, 1, "zip entries");
      requireWithin(
          directoryBytes + directory.byteSize(),
          maxDirectoryBytes,
          1 << 20,
          "MiB of names in zips");
      entries += records.length;
      directoryBytes += directory.byteSize();
      // macOS writes UTF-8 without saying so, so the encoding is only for zips that cannot be that.
      boolean inCodePage = directory.hasNamesInCodePage(records);
      if (inCodePage && encoding == null) {
        zipsInCodePages.add(zip.name());
      }
      return new ZipArchive(channel, directory, inCodePage ? encoding : null, ofContestant)
          .root(zip.name(), records);

    } catch (ZipException e) {
      throw ofContestant ? new BadZipException(UsageException.why(e)) : e;
    }
  }

  /** A zip inside a zip needs random access, so it is copied to a file that has no name. */
  private FileChannel spooled(FileNode.File zip) throws IOException {
    requireWithin(
        nestedBytes + Math.min(zip.size(), maxNestedBytes + 1),
        maxNestedBytes,
        1 << 20,
        "MiB of zips inside zips");
    nestedBytes += Math.max(0, zip.size());
    FileChannel channel = keep(OpenFileContent.nameless());
    try (InputStream in = zip.open()) {
      in.transferTo(Channels.newOutputStream(channel));
    }
    return channel;
  }

  private FileChannel keep(FileChannel channel) {
    channels.add(channel);
    return channel;
  }

  private static void requireWithin(long amount, long most, int unit, String what)
      throws ZipException {
    if (amount > most) {
      throw new ZipException("goes past the limit of " + most / unit + " " + what);
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(
        Stream.concat(byContestant.values().stream(), channels.stream()).toArray(Closeable[]::new));
  }
}
