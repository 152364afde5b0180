package jury.format;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.apache.commons.io.file.PathUtils;

/** Files to be written together, by their paths below one folder. Contents are made on demand. */
public final class FileSet {
  private final SortedMap<String, Supplier<Content>> files = new TreeMap<>();

  public void add(String path, Supplier<Content> content) {
    files.put(path, content);
  }

  public void add(String path, String text) {
    add(path, () -> Content.of(text));
  }

  public int size() {
    return files.size();
  }

  public boolean has(String pathPrefix) {
    return files.keySet().stream().anyMatch(path -> path.startsWith(pathPrefix));
  }

  /** The files as a zip, with the same bytes whenever it is made. */
  public byte[] zipped() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, Supplier<Content>> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        file.getValue().get().writeTo(zip);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Whether a path is absent or an empty folder, so that writing there loses nothing. */
  public static boolean isVacant(Path folder) {
    try {
      return !Files.exists(folder, NOFOLLOW_LINKS)
          || (Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder));
    } catch (IOException e) {
      throw UsageException.cannot("read", folder, e);
    }
  }

  /** Whether the folder has all these files with these bytes, and no other input. */
  public boolean isIn(Path folder) {
    try (Stream<Path> present = Files.walk(folder)) {
      for (Map.Entry<String, Supplier<Content>> file : files.entrySet()) {
        Path path = FileNames.resolve(folder, file.getKey());
        if (!Files.isRegularFile(path) || !Content.of(path).hasSameBytesAs(file.getValue().get())) {
          return false;
        }
      }
      return present
          .map(path -> FileNames.of(folder.relativize(path)))
          .noneMatch(path -> path.endsWith(".in") && !files.containsKey(path));
    } catch (IOException e) {
      throw UsageException.cannot("read", folder, e);
    }
  }

  /**
   * Writes the files aside, then moves each top-level file or folder into place, replacing any of
   * its name. An interrupted call leaves no half-written case set.
   */
  public void writeTo(Path folder, Runnable afterEachFile) {
    try {
      Path staging = Files.createTempDirectory(Files.createDirectories(folder), ".writing-");
      try {
        Set<String> tops = new TreeSet<>();
        Set<Path> made = new HashSet<>();
        for (Map.Entry<String, Supplier<Content>> file : files.entrySet()) {
          Path path = FileNames.resolve(staging, "new/" + file.getKey());
          Path parent = requireNonNull(path.getParent());
          if (made.add(parent)) {
            Files.createDirectories(parent);
          }
          try (OutputStream out = Files.newOutputStream(path)) {
            file.getValue().get().writeTo(out);
          }
          tops.add(Text.split(file.getKey(), '/').get(0));
          afterEachFile.run();
        }
        for (String top : tops) {
          Path target = FileNames.resolve(folder, top);
          if (Files.exists(target, NOFOLLOW_LINKS)) {
            Files.move(target, FileNames.resolve(staging, "old-" + top));
          }
          Files.move(FileNames.resolve(staging, "new/" + top), target);
        }
      } finally {
        PathUtils.deleteDirectory(staging);
      }
    } catch (IOException e) {
      throw UsageException.cannot("write to", folder, e);
    }
  }
}
