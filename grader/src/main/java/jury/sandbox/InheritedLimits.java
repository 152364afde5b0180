package jury.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;

/** The hard limits of the shell that started Jury, which no program can pass. */
final class InheritedLimits {

  private static final long THREADS_AND_FILES = 256;
  private static final Pattern LIMITED =
      Pattern.compile("(?m)^Max (\\w+(?: \\w+)?) {2,}\\S+ +(\\d+)");

  private final Map<String, Long> hard = new HashMap<>();

  /** Reads the text of {@code /proc/self/limits}. */
  InheritedLimits(String table) {
    LIMITED
        .matcher(table)
        .results()
        .forEach(row -> hard.put(row.group(1), Long.parseUnsignedLong(row.group(2))));
  }

  static InheritedLimits ofThisProcess() {
    try {
      return new InheritedLimits(Files.readString(Path.of("/proc/self/limits")));
    } catch (IOException notLinux) {
      return new InheritedLimits("");
    }
  }

  /** Throws a {@link JudgeFailure} if a run may have failed for want of what it was promised. */
  void requireNotTheCause(Execution run, Box.ResourceLimits limits) {
    if (run.crashed()) {
      require("stack size", "s", run.madeBadAccess() ? limits.stackBytes() : 0);
      require("address space", "v", Long.MAX_VALUE);
      require("data size", "d", Long.MAX_VALUE);
      require("cpu time", "t", limits.cpuMillis() / 1000 + 1);
      require("open files", "n", THREADS_AND_FILES);
      require("processes", "u", THREADS_AND_FILES);
    }
    require("file size", "f", run.stop() == Execution.Stop.OUTPUT ? limits.fileBytes() : 0);
  }

  private void require(String limit, String option, long needed) {
    if (hard.getOrDefault(limit, Long.MAX_VALUE) < needed) {
      throw new JudgeFailure(
          Reason.INHERITED_LIMIT,
          "a program failed under the hard limit on "
              + limit
              + " that Jury was started with, which is lower than"
              + " the problem allows; grade from a shell where ulimit -H -"
              + option
              + " prints unlimited");
    }
  }
}
