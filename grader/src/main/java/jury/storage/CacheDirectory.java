package jury.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The user's private cache folder, held to a size. The folders in programs, outputs and prepared
 * are evicted whole, the least recently used first. Thread-safe.
 */
public final class CacheDirectory implements AutoCloseable {
  /** So much of the disk stays free, since the report may be written to the same one. */
  private static final long SPARED_BYTES = 256L << 20;

  private static final long BLOCK_BYTES = 4096;
  private static final Duration KEPT_UNUSED = Duration.ofDays(30);
  private static final Duration BETWEEN_COUNTS = Duration.ofDays(1);

  private final Path folder;
  private final long maxBytes;
  private final AtomicLong added = new AtomicLong();

  private record Unit(File folder, long lastUsed, long bytes) {}

  private CacheDirectory(Path folder, long maxBytes) {
    this.folder = folder;
    this.maxBytes = maxBytes;
  }

  public static Path location(Map<String, String> environment) {
    String base = environment.getOrDefault("XDG_CACHE_HOME", "");
    Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
    return (base.startsWith("/") ? Path.of(base) : home.resolve(".cache")).resolve("jury");
  }

  /** Opens the folder if it is, or can be made, the user's own and closed to others. */
  public static Optional<CacheDirectory> open(Path folder, long maxBytes) {
    try {
      if (!Ownership.isOwn(Files.createDirectories(folder))) {
        return Optional.empty();
      }
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
      CacheDirectory directory = new CacheDirectory(folder, maxBytes);
      for (Path part : directory.parts()) {
        Files.createDirectories(part);
      }
      Scratch.sweep(folder);
      return Optional.of(directory);
    } catch (IOException | UnsupportedOperationException e) {
      return Optional.empty();
    }
  }

  public Path programs() {
    return folder.resolve("programs");
  }

  public Path outputs() {
    return folder.resolve("outputs");
  }

  Path prepared() {
    return folder.resolve("prepared");
  }

  Path folder() {
    return folder;
  }

  /** Counts a file that is about to be written; returns false if there is no room for it. */
  public boolean reserve(long bytes) {
    if (added.get() + onDisk(bytes) > maxBytes
        || folder.toFile().getUsableSpace() - bytes <= SPARED_BYTES) {
      return false;
    }
    added.addAndGet(onDisk(bytes));
    return true;
  }

  /** Marks a folder as in use; returns whether it is there. */
  public static boolean touch(Path unit) {
    return unit.toFile().setLastModified(System.currentTimeMillis());
  }

  /**
   * Evicts if needed. A running total is kept in a file. The slow full scan is made only if that
   * total is unreadable, over the limit or a day old.
   */
  @Override
  public void close() {
    Path tally = folder.resolve("size");
    long now = System.currentTimeMillis();
    try {
      String[] written =
          Files.exists(tally) ? Files.readString(tally, ISO_8859_1).split(" ", -1) : new String[0];
      boolean readable =
          written.length == 2 && Stream.of(written).allMatch(each -> each.matches("\\d{1,18}"));
      long bytes = readable ? Long.parseLong(written[0]) + added.get() : 0;
      long counted = readable ? Long.parseLong(written[1]) : 0;
      if (bytes > maxBytes || counted < now - BETWEEN_COUNTS.toMillis()) {
        Files.writeString(tally, trim(now - KEPT_UNUSED.toMillis()) + " " + now);
      } else if (added.get() > 0) {
        Files.writeString(tally, bytes + " " + counted);
      }
    } catch (IOException fullOrGone) {
      FileUtils.deleteQuietly(tally.toFile());
    }
  }

  /** Evicts what is too old or over the size, and returns the bytes that remain. */
  private long trim(long oldest) {
    List<Unit> units =
        parts().stream()
            .flatMap(part -> children(part.toFile()))
            .map(
                unit ->
                    new Unit(
                        unit,
                        unit.lastModified(),
                        children(unit).mapToLong(file -> onDisk(file.length())).sum()))
            .sorted(comparingLong(Unit::lastUsed))
            .toList();
    long bytes = units.stream().mapToLong(Unit::bytes).sum();
    for (Unit unit : units) {
      if (bytes > maxBytes || unit.lastUsed() < oldest) {
        FileUtils.deleteQuietly(unit.folder());
        bytes -= unit.bytes();
      }
    }
    return bytes;
  }

  private List<Path> parts() {
    return List.of(programs(), outputs(), prepared());
  }

  private static Stream<File> children(File folder) {
    return Stream.of(requireNonNullElse(folder.listFiles(), new File[0]));
  }

  private static long onDisk(long bytes) {
    return (bytes / BLOCK_BYTES + 1) * BLOCK_BYTES;
  }
}
