package jury.storage;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * A private temporary folder. Its process holds a lock in it, so another can tell when it has been
 * left behind by a kill.
 */
public final class Scratch implements AutoCloseable {
  private static final String PREFIX = "jury-scratch-";
  private static final String LOCK = ".lock";
  private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);

  /**
   * This process's own folders. Their locks are never tested, because closing any channel on a file
   * releases the process's lock on it.
   */
  private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private final FileChannel lock;
  private final Thread onExit = new Thread(this::delete);

  private Scratch(Path folder, FileChannel lock) {
    this.folder = folder;
    this.lock = lock;
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  public static Path usualParent() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  public static Scratch create() throws IOException {
    return createIn(usualParent());
  }

  public static Scratch createIn(Path parent) throws IOException {
    Path folder = Files.createTempDirectory(parent, PREFIX);
    OWN.add(folder);
    Path unlocked = folder.resolve(LOCK + ".new");
    FileChannel lock =
        FileChannel.open(unlocked, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    FileLocks.claim(lock);
    Files.move(unlocked, folder.resolve(LOCK));
    return new Scratch(folder, lock);
  }

  /** Removes the scratch folders whose processes are gone. */
  public static void sweep(Path parent) {
    for (String name : requireNonNullElse(parent.toFile().list(), new String[0])) {
      if (name.matches(PREFIX + "\\d+") && isAbandoned(parent.resolve(name))) {
        deleteTree(parent.resolve(name));
      }
    }
  }

  public Path path() {
    return folder;
  }

  @Override
  public void close() {
    delete();
    IOUtils.closeQuietly(lock);
    OWN.remove(folder);
    Runtime.getRuntime().removeShutdownHook(onExit);
  }

  private static boolean isAbandoned(Path folder) {
    if (OWN.contains(folder)
        || !Files.isDirectory(folder, NOFOLLOW_LINKS)
        || !Ownership.isOwn(folder)) {
      return false;
    }
    return Files.exists(folder.resolve(LOCK))
        ? FileLocks.isUnclaimed(folder.resolve(LOCK))
        : folder.toFile().lastModified() < System.currentTimeMillis() - TIME_TO_LOCK.toMillis();
  }

  private void delete() {
    deleteTree(folder);
  }

  /**
   * Deletes what it can. The library's method opens what it deletes, and so hangs on a named pipe.
   */
  public static void deleteTree(Path root) {
    try (Stream<Path> paths = Files.walk(root)) {
      paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
    } catch (IOException | UncheckedIOException goneMeanwhile) {
      root.toFile().delete();
    }
  }
}
