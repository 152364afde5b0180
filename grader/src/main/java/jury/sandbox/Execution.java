package jury.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import jury.text.Content;
import org.jspecify.annotations.Nullable;

/**
 * The facts of one run. Closing it frees its output and files.
 *
 * @param signal the one that ended it, or 0
 * @param cpuMicros in whole milliseconds if the run was unconfined, or comes from the cache
 * @param peakKiB its peak resident memory, or 0 where that is not measured
 * @param stderr its start and its end
 * @param files the wanted files that it left
 * @param exchange for an interactor, how its interaction went
 */
@SuppressWarnings("ArrayRecordComponent") // passed on, never compared or changed
public record Execution(
    Stop stop,
    int exitCode,
    int signal,
    long cpuMicros,
    long peakKiB,
    Content stdout,
    byte[] stderr,
    Map<String, Content> files,
    @Nullable Exchange exchange)
    implements AutoCloseable {
  private static final int SIGSEGV = 11;

  /** SIGHUP, SIGINT, SIGKILL and SIGTERM. */
  private static final Set<Integer> OUTSIDE_SIGNALS = Set.of(1, 2, 9, 15);

  private static final Pattern TOOL_ENDED_FROM_OUTSIDE =
      Pattern.compile("(Hangup|Interrupt|Killed|Terminated) signal terminated program");

  private static final Map<Integer, String> SIGNALS =
      Map.ofEntries(
          Map.entry(4, "SIGILL, an illegal instruction"),
          Map.entry(5, "SIGTRAP, a trap"),
          Map.entry(6, "SIGABRT, an abort"),
          Map.entry(7, "SIGBUS, a bad memory access"),
          Map.entry(8, "SIGFPE, an arithmetic error"),
          Map.entry(9, "SIGKILL"),
          Map.entry(SIGSEGV, "SIGSEGV, a bad memory access or a stack overflow"));

  /** The limit that a run broke. The order is that of the runner's {@code enum stop}. */
  public enum Stop {
    NONE,
    CPU,
    WALL,
    MEMORY,
    OUTPUT,
    /** The machine was too busy to run it. */
    STARVED,
    /** It and its interactor were waiting for each other. */
    DEADLOCK
  }

  /**
   * An interaction, as the interactor's side saw it.
   *
   * @param transcript its start and its end, with {@code <} before each line of the interactor's
   *     and {@code >} before each of the program's
   * @param interactorSawEnd whether the interactor was still waiting for more when the program's
   *     output ended
   * @param flooded whether the program went on to write too much that nobody read
   */
  public record Exchange(byte[] transcript, boolean interactorSawEnd, boolean flooded) {
    /**
     * Whether the transcript is as long as it can be, so that its halves may not belong together.
     */
    public boolean mayLackItsMiddle() {
      return transcript.length == 2 * Box.KEPT_ERROR_BYTES;
    }
  }

  public long cpuMillis() {
    return cpuMicros / 1000;
  }

  public boolean succeeded() {
    return exited() && exitCode == 0;
  }

  /** Whether it failed within its limits: by a signal, or with an exit code other than 0. */
  public boolean crashed() {
    return stop == Stop.NONE && !succeeded();
  }

  public boolean madeBadAccess() {
    return signal == SIGSEGV;
  }

  /** Whether it kept to its limits and ended by itself, with any exit code. */
  public boolean exited() {
    return stop == Stop.NONE && signal == 0;
  }

  /**
   * Whether it may have been ended from outside, as by a scheduler or for want of memory. Runtimes
   * that catch such a signal exit with 128 more than its number, and GCC names it.
   */
  public boolean mayBeInterrupted() {
    return stop == Stop.NONE
        && (OUTSIDE_SIGNALS.contains(signal)
            || OUTSIDE_SIGNALS.contains(exitCode - 128)
            || (exitCode != 0 && TOOL_ENDED_FROM_OUTSIDE.matcher(errorTail(1000)).find()));
  }

  /** The same run, found to have broken a limit. What it wrote is then of no use, and is freed. */
  public Execution stoppedBy(Stop limit) {
    close();
    return new Execution(
        limit, exitCode, signal, cpuMicros, peakKiB, Content.EMPTY, stderr, Map.of(), exchange);
  }

  /** The same run, with something that Jury put into its messages replaced. */
  public Execution withInErrors(String text, String replacement) {
    byte[] errors = new String(stderr, ISO_8859_1).replace(text, replacement).getBytes(ISO_8859_1);
    return new Execution(
        stop, exitCode, signal, cpuMicros, peakKiB, stdout, errors, files, exchange);
  }

  @Override
  public void close() {
    stdout.release();
    files.values().forEach(Content::release);
  }

  /** How it ended, such as "exit code 1". */
  public String ending() {
    return switch (stop) {
      case NONE ->
          signal == 0
              ? "exit code " + exitCode
              : "signal "
                  + signal
                  + (SIGNALS.containsKey(signal) ? " (" + SIGNALS.get(signal) + ")" : "");
      case CPU, WALL, DEADLOCK -> "too much time";
      case MEMORY -> "too much memory";
      case OUTPUT -> "too much output";
      case STARVED -> "too busy a machine";
    };
  }

  /** The end of standard error, as text. */
  public String errorTail(int bytes) {
    int start = Math.max(0, stderr.length - bytes);
    return (start > 0 ? "…" : "")
        + new String(stderr, start, stderr.length - start, UTF_8)
            .replace(RunnerBox.USUAL.program() + "/./", "")
            .replace(RunnerBox.USUAL.program() + "/", "")
            .strip();
  }
}
