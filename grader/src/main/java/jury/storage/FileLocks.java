package jury.storage;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A lock on a file says that its process is alive, since the system drops it at any death. */
public final class FileLocks {
  private FileLocks() {}

  /**
   * Locks a file. Returns false on a file system that has no locks, where no file is ever found
   * unclaimed.
   */
  public static boolean claim(FileChannel file) {
    try {
      return file.tryLock() != null;
    } catch (IOException unsupported) {
      return false;
    }
  }

  public static boolean isUnclaimed(Path path) {
    try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE, NOFOLLOW_LINKS)) {
      return file.tryLock() != null;
    } catch (IOException | OverlappingFileLockException notKnown) {
      return false;
    }
  }
}
