package jury.sandbox;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.locks.StampedLock;

/**
 * Starts all of Jury's processes. While one starts, it holds a copy of every file that Jury has
 * open, and Linux runs no file that anybody has open for writing: "Text file busy".
 */
final class Processes {
  private static final StampedLock STARTS = new StampedLock();

  private Processes() {}

  /** Starts a process that has these variables, and no others. */
  static Process start(ProcessBuilder builder, Map<String, String> environment) throws IOException {
    builder.environment().clear();
    builder.environment().putAll(environment);
    long stamp = STARTS.readLock();
    try {
      return builder.start();
    } finally {
      STARTS.unlockRead(stamp);
    }
  }

  /** Waits until the files that have been written and closed can be run. */
  static void awaitRunnableFiles() {
    STARTS.unlockWrite(STARTS.writeLock());
  }
}
