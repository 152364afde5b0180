package jury.storage;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jury.text.Content;
import jury.text.Digest;
import jury.text.FileNames;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Sets of files that Jury makes once and that sandboxes read, such as a precompiled header. They
 * last if there is room in the cache, and otherwise until this is closed. Thread-safe.
 */
public final class PreparedFileStore implements AutoCloseable {
  private static final String CHECKSUM = ".checksum";
  private static final Set<PosixFilePermission> READABLE =
      PosixFilePermissions.fromString("rwxr-xr-x");

  private final Supplier<Optional<CacheDirectory>> cache;
  private @Nullable Scratch temporary;

  public PreparedFileStore(Supplier<Optional<CacheDirectory>> cache) {
    this.cache = cache;
  }

  public boolean lasts() {
    return cache.get().isPresent();
  }

  /** The folder of a set that an earlier grading made, if it is whole. */
  public Optional<Path> find(String name) {
    return cache
        .get()
        .map(directory -> directory.prepared().resolve(name))
        .filter(folder -> isWhole(folder) && CacheDirectory.touch(folder));
  }

  /** Stores a set of files, and returns its folder. */
  public Path put(String name, Map<String, Content> files) throws IOException {
    CacheDirectory directory = cache.get().orElse(null);
    if (directory != null
        && directory.reserve(files.values().stream().mapToLong(Content::size).sum())) {
      Path folder = directory.prepared().resolve(name);
      try (Scratch staging = Scratch.createIn(directory.folder())) {
        Path staged = write(staging.path().resolve(name), files);
        if (!isWhole(folder)) {
          FileUtils.deleteQuietly(folder.toFile());
          Files.move(staged, folder, StandardCopyOption.ATOMIC_MOVE);
        }
        return folder;
      } catch (IOException fullOrOvertaken) {
        return putTemporarily(name, files);
      }
    }
    return putTemporarily(name, files);
  }

  @Override
  public synchronized void close() {
    if (temporary != null) {
      temporary.close();
    }
  }

  private synchronized Path putTemporarily(String name, Map<String, Content> files)
      throws IOException {
    if (temporary == null) {
      temporary = Scratch.create();
    }
    return write(temporary.path().resolve(name), files);
  }

  private static Path write(Path folder, Map<String, Content> files) throws IOException {
    makeFolder(folder);
    for (Map.Entry<String, Content> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      makeFolder(requireNonNull(path.getParent()));
      try (OutputStream out = Files.newOutputStream(path)) {
        file.getValue().writeTo(out);
      }
      Files.setPosixFilePermissions(path, READABLE);
    }
    Files.writeString(folder.resolve(CHECKSUM), checksum(files));
    return folder;
  }

  private static void makeFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      makeFolder(requireNonNull(folder.getParent()));
      Files.setPosixFilePermissions(Files.createDirectory(folder), READABLE);
    }
  }

  private static boolean isWhole(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      Map<String, Content> files =
          paths
              .filter(path -> !Files.isDirectory(path) && !path.endsWith(CHECKSUM))
              .collect(toMap(path -> FileNames.of(folder.relativize(path)), Content::of));
      return Files.readString(folder.resolve(CHECKSUM)).equals(checksum(files));
    } catch (IOException | UncheckedIOException absentOrDamaged) {
      return false;
    }
  }

  private static String checksum(Map<String, Content> files) {
    Digest digest = new Digest();
    new TreeMap<>(files).forEach((name, file) -> digest.add(name).add(file.checksum()));
    return digest.hex();
  }
}
