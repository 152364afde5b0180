package jury.sandbox;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Starts all of Jury's processes. While one starts, it holds a copy of every file that Jury has
 * open, and Linux runs no file that anybody has open for writing: "Text file busy".
 */
final class Processes {
  private static final ReadWriteLock STARTS = new ReentrantReadWriteLock();

  private Processes() {}

  /** Starts a process that has these variables, and no others. */
  static Process start(ProcessBuilder builder, Map<String, String> environment) throws IOException {
    builder.environment().clear();
    builder.environment().putAll(environment);
    STARTS.readLock().lock();
    try {
      return builder.start();
    } finally {
      STARTS.readLock().unlock();
    }
  }

  /** Waits until the files that have been written and closed can be run. */
  static void awaitRunnableFiles() {
    STARTS.writeLock().lock();
    STARTS.writeLock().unlock();
  }
}
