package jury.intake;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipException;
import jury.model.UsageException;
import org.apache.commons.io.IOUtils;

/** Opens zips within one allowance, a contestant's or the whole contest's, and closes them all. */
final class ZipOpener implements Closeable {
  private static final int MOST_ZIPS = 250;

  private final boolean contestants;
  private final int mostEntries;
  private final long mostDirectoryBytes;
  private final long mostNestedBytes;
  private final List<FileChannel> channels = new ArrayList<>();
  private int entries;
  private long directoryBytes;
  private long nestedBytes;

  private ZipOpener(
      boolean contestants, int mostEntries, long mostDirectoryBytes, long mostNestedBytes) {
    this.contestants = contestants;
    this.mostEntries = mostEntries;
    this.mostDirectoryBytes = mostDirectoryBytes;
    this.mostNestedBytes = mostNestedBytes;
  }

  static ZipOpener forContestant() {
    return new ZipOpener(true, HandIn.MOST_FILES, 32L << 20, 256L << 20);
  }

  static ZipOpener forContest() {
    return new ZipOpener(false, 5_000_000, 1L << 30, 4L << 30);
  }

  /** The zip as a folder of the file's name. */
  Entry.Folder open(Entry.File zip) throws IOException {
    try {
      requireWithin(channels.size() + 1L, MOST_ZIPS, 1, "zips");
      FileChannel channel =
          zip instanceof DiskFile file
              ? keep(FileChannel.open(file.path(), NOFOLLOW_LINKS))
              : spooled(zip);
      ZipDirectory directory = new ZipDirectory(channel);
      int[] records = directory.positions(mostEntries - entries);
      requireWithin((long) entries + records.length, mostEntries, 1, "zip entries");
      requireWithin(
          directoryBytes + directory.byteSize(),
          mostDirectoryBytes,
          1 << 20,
          "MiB of names in zips");
      entries += records.length;
      directoryBytes += directory.byteSize();
      return new ZipArchive(channel, directory, contestants).root(zip.name(), records);

    } catch (ZipException e) {
      throw contestants ? new BadZipException(UsageException.why(e)) : e;
    }
  }

  /** A zip inside a zip needs random access, so it is copied to a file that has no name. */
  private FileChannel spooled(Entry.File zip) throws IOException {
    requireWithin(
        nestedBytes + Math.min(zip.size(), mostNestedBytes + 1),
        mostNestedBytes,
        1 << 20,
        "MiB of zips inside zips");
    nestedBytes += Math.max(0, zip.size());
    FileChannel channel =
        keep(
            FileChannel.open(
                Files.createTempFile("jury-", ".zip"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE));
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
    IOUtils.close(channels.toArray(new FileChannel[0]));
  }
}
