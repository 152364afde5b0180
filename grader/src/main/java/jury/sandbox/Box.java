package jury.sandbox;

import java.util.List;
import jury.verdict.JudgeFailure;

/** A place that holds one program's files and runs commands, one at a time. */
public interface Box extends AutoCloseable {
  /**
   * What a box allows each run.
   *
   * @param fileBytes the most for the two output streams together, and for the wanted files
   * @param streamBytes how much of each stream is kept
   */
  record Caps(
      long cpuMillis,
      long wallMillis,
      long memoryKiB,
      long stackBytes,
      long fileBytes,
      long streamBytes,
      boolean mayFork) {
    /**
     * Memory counts only once it is used, but one request far past the limit is over it at once.
     */
    public long largestAllocation() {
      return Math.max(2L << 30, 4 * 1024 * memoryKiB);
    }
  }

  /** Where commands find the program's files. */
  String programFolder();

  /**
   * Runs a command in a new working folder.
   *
   * @throws JudgeFailure if the box is broken
   */
  Execution run(List<String> command, Invocation invocation);

  @Override
  void close();
}
