package jury.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import jury.text.Content;
import jury.verdict.JudgeFailure;
import org.jspecify.annotations.Nullable;

/** A place that holds one program's files and runs commands, one at a time. */
public interface Box extends AutoCloseable {
  /** Of standard error, so many bytes are kept from the start, and as many from the end. */
  int KEPT_ERROR_BYTES = 8192;

  /**
   * What a box allows each run.
   *
   * @param fileBytes the most for standard output, and for the wanted files
   * @param stderrCountsAsOutput whether standard error counts together with standard output
   */
  record ResourceLimits(
      long cpuMillis,
      long wallMillis,
      long memoryKiB,
      long stackBytes,
      long fileBytes,
      boolean stderrCountsAsOutput,
      boolean mayFork) {
    /** A copy with another limit on CPU time. A higher one raises the wall time by as much. */
    ResourceLimits stoppingAt(long millis) {
      return new ResourceLimits(
          millis,
          wallMillis + Math.max(0, millis - cpuMillis),
          memoryKiB,
          stackBytes,
          fileBytes,
          stderrCountsAsOutput,
          mayFork);
    }
  }

  /**
   * The program that a box holds.
   *
   * @param forkedCommand given the program's folder, the command of an interpreter that is started
   *     once and copied for each run of just that command; or an empty one. See {@code
   *     fork_server.c}
   */
  record Contents(Map<String, Content> files, Function<String, List<String>> forkedCommand) {
    public static final Contents NONE = new Contents(Map.of(), folder -> List.of());
  }

  /**
   * What a box has of the machine.
   *
   * @param visible the files and folders that it sees, besides the system
   * @param variables its {@code PATH}, and any others that its tools need
   * @param channel what joins it to another box, if anything
   */
  record BoxEnvironment(
      List<Path> visible, Map<String, String> variables, @Nullable Channel channel) {
    /** Its channel, if that is one between runners. */
    @Nullable NamedPipeChannel pipes() {
      return channel instanceof NamedPipeChannel pipes ? pipes : null;
    }

    public BoxEnvironment withChannel(@Nullable Channel other) {
      return new BoxEnvironment(visible, variables, other);
    }

    /**
     * All the variables that a program sees. A sanitizer's search for leaks needs a second process
     * that may trace the first, so it would fail every run.
     */
    Map<String, String> variablesIn(String workFolder) {
      Map<String, String> all = new TreeMap<>();
      all.put("HOME", workFolder);
      all.put("TMPDIR", workFolder);
      all.put("LANG", "C.UTF-8");
      all.put("LSAN_OPTIONS", "detect_leaks=0");
      all.put("ONLINE_JUDGE", "1");
      all.putAll(variables);
      return all;
    }
  }

  /** Where commands find the program's files. */
  String programFolder();

  /**
   * Runs a command in a new working folder.
   *
   * @param cpuMillis when it is stopped, in place of the box's own limit
   * @throws JudgeFailure if the box is broken
   */
  Execution run(List<String> command, Invocation invocation, long cpuMillis);

  @Override
  void close();
}
