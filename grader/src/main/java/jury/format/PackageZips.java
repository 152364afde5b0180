package jury.format;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import jury.storage.Scratch;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Unpacks zipped packages into a private folder, which lasts until this is closed. */
public final class PackageZips implements AutoCloseable {
  private static final long MAX_BYTES = 8L << 30;
  private static final int MAX_ENTRIES = 500_000;

  private final List<Scratch> scratch = new CopyOnWriteArrayList<>();

  private final Map<Path, Path> unpacked = new HashMap<>();
  private final Charset encoding;

  /** The encoding is that of the names in zips that do not state theirs. */
  public PackageZips(Charset encoding) {
    this.encoding = encoding;
  }

  public static boolean isZip(Path file) {
    return Set.of("zip", "kpp").contains(FileNames.fold(FileNames.extension(FileNames.last(file))))
        && Files.isRegularFile(file);
  }

  /** What a zip says of a file's bytes. */
  public record Stamp(long size, long crc) {}

  /** Whether a zip has a file whose path matches, at its top or one folder down. */
  public static boolean hasNearTop(Path zip, String regex) {
    return filesIn(zip).stream()
        .flatMap(files -> files.keySet().stream())
        .anyMatch(Pattern.compile("([^/]+/)?" + regex).asMatchPredicate());
  }

  /** The visible files in a zip, by their paths; empty if the zip cannot be opened. */
  public static Optional<SortedMap<String, Stamp>> filesIn(Path zip) {
    try (ZipFile archive = ZipFile.builder().setPath(zip).setIgnoreLocalFileHeader(true).get()) {
      SortedMap<String, Stamp> files = new TreeMap<>();
      for (ZipArchiveEntry entry : Collections.list(archive.getEntries())) {
        String path = entry.getName().replaceFirst("^\\./", "");
        if (!entry.isDirectory() && Text.split(path, '/').stream().allMatch(Listing::isVisible)) {
          files.put(path, new Stamp(entry.getSize(), entry.getCrc()));
        }
      }
      return Optional.of(files);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  public synchronized boolean hasUnpacked(Path zip) {
    return unpacked.containsKey(zip);
  }

  /**
   * Returns a folder with the zip's name, or the lone folder in the zip if that has all its files.
   */
  public Path unpack(Path zip) {
    Listing top = Listing.of(unpackAsItIs(zip));
    return top.files().isEmpty()
            && top.folders().size() == 1
            && !top.folders().firstKey().equals("secret")
            && !ProblemNames.isGeneric(top.folders().firstKey())
        ? requireNonNull(top.folders().get(top.folders().firstKey()))
        : top.folder();
  }

  /**
   * Returns a folder with the zip's name, in which each file has the path that it has in the zip.
   */
  public synchronized Path unpackAsItIs(Path zip) {
    return unpacked.computeIfAbsent(zip, this::extractAll);
  }

  private Path extractAll(Path zip) {
    try (ZipFile archive = ZipFile.builder().setPath(zip).setCharset(encoding).get()) {
      Scratch parent = Scratch.create();
      scratch.add(parent);
      String name = FileNames.stem(FileNames.last(zip));
      Path folder =
          Files.createDirectory(
              FileNames.resolve(
                  parent.path(),
                  ProblemNames.isGeneric(name) ? ProblemNames.of(zip.resolveSibling(name)) : name));
      List<ZipArchiveEntry> entries = Collections.list(archive.getEntries());
      if (entries.size() > MAX_ENTRIES
          || entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum() > MAX_BYTES) {
        throw new IOException(
            "it has over " + MAX_ENTRIES + " entries or 8 GiB; unpack it yourself");
      }
      // Links are made last, so that nothing is written through one.
      entries.sort(comparing(ZipArchiveEntry::isUnixSymlink));
      for (ZipArchiveEntry entry : entries) {
        extract(archive, entry, folder);
      }
      return folder;
    } catch (IOException e) {
      throw UsageException.cannot("unpack", zip, e);
    }
  }

  private static void extract(ZipFile archive, ZipArchiveEntry entry, Path folder)
      throws IOException {
    Path target =
        entry.getName().indexOf('\0') < 0
            ? FileNames.resolve(folder, entry.getName()).normalize()
            : null;
    if (target == null || !target.startsWith(folder)) {
      throw new IOException("its entry " + entry.getName() + " leads out of the zip");
    }
    if (entry.isDirectory()) {
      return;
    }
    Path parent = requireNonNull(target.getParent());
    for (Path above = parent;
        above != null && above.startsWith(folder);
        above = above.getParent()) {
      if (Files.isSymbolicLink(above)) {
        throw new IOException("its entry " + entry.getName() + " lies inside a link");
      }
    }
    Files.createDirectories(parent);
    if (entry.isUnixSymlink()) {
      Path pointee = Path.of(archive.getUnixSymlink(entry));
      if (!parent.resolve(pointee).normalize().startsWith(folder)) {
        throw new IOException("its link " + entry.getName() + " leads out of the zip");
      }
      Files.createSymbolicLink(target, pointee);
      return;
    }
    try (CheckedInputStream in =
            new CheckedInputStream(archive.getInputStream(entry), new CRC32());
        OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
      IOUtils.copyLarge(in, out, 0, entry.getSize());
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new IOException("its entry " + entry.getName() + " is damaged");
      }
    }
  }

  @Override
  public void close() {
    scratch.forEach(Scratch::close);
    scratch.clear();
  }
}
