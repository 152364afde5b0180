package jury.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import jury.model.Judgement;
import jury.model.Limits;
import jury.model.Text;
import jury.model.Verdict;
import jury.run.Build;
import jury.run.Execution;
import jury.run.Invocation;
import org.jspecify.annotations.Nullable;

/** Turns the facts of a run into an output to check, or a verdict. */
public final class Runs {
  private static final int QUOTED_ERROR_BYTES = 300;
  private static final Pattern ERROR_WORD =
      Pattern.compile("(?i)error|fatal|undefined|multiple def");

  private Runs() {}

  /**
   * Offers an input on standard input and as {@code <name>.in}, and asks for {@code <name>.out}.
   */
  public static Invocation withNamedFiles(byte[] input, List<String> names) {
    Map<String, byte[]> files = new HashMap<>();
    List<String> wanted = new ArrayList<>();
    for (String name : names) {
      files.put(name + ".in", input);
      wanted.add(name + ".out");
    }
    return new Invocation(List.of(), input, files, wanted);
  }

  /**
   * The named output file if anything was written to it, or else standard output, without a
   * byte-order mark.
   */
  public static byte[] output(Execution run) {
    for (byte[] file : run.files().values()) {
      if (file.length > 0) {
        return Text.unmarked(file);
      }
    }
    return Text.unmarked(run.stdout());
  }

  /** The verdict of a run that failed; null if its output is to be checked. */
  public static @Nullable Judgement failure(Execution run, Limits limits) {
    return switch (run.stop()) {
      case NONE -> run.succeeded() ? null : crash(run);
      case CPU ->
          Judgement.rejected(
              Verdict.TLE,
              "time_limit",
              "used "
                  + (run.signal() == 0 ? "" : "over ")
                  + seconds(run.cpuMillis())
                  + " of CPU time; the limit is "
                  + seconds(limits.timeMillis()));
      case WALL ->
          Judgement.rejected(
              Verdict.TLE,
              "wall_time",
              "was still asleep or waiting after "
                  + seconds(limits.wallMillis())
                  + "; the time limit is "
                  + seconds(limits.timeMillis()));
      case MEMORY ->
          Judgement.rejected(
              Verdict.MLE,
              "memory_limit",
              "needed more memory than the limit of " + limits.memoryMiB() + " MiB");
      case OUTPUT ->
          Judgement.rejected(
              Verdict.OLE,
              "output_limit",
              "wrote more than the limit of "
                  + limits.outputMiB()
                  + " MiB to its streams or files");
      case STARVED -> throw new IllegalArgumentException("a starved run is the judge's failure");
    };
  }

  /** The verdict of a build that is not ready. A CE quotes the first line that reports an error. */
  public static Judgement unbuilt(Build build) {
    if (!(build instanceof Build.Refused refused)) {
      return Judgement.rejected(
          Verdict.MLE,
          "memory_limit",
          "its global variables take gigabytes, too much even to link");
    }
    List<String> lines = refused.message().lines().toList();
    String first =
        lines.stream()
            .filter(line -> ERROR_WORD.matcher(line).find())
            .findFirst()
            .orElse(lines.get(0));
    return Judgement.rejected(
        Verdict.CE,
        refused.reason(),
        "does not compile: "
            + Text.visible(Text.excerpt(first.strip().getBytes(UTF_8), QUOTED_ERROR_BYTES)));
  }

  private static Judgement crash(Execution run) {
    String errors = run.errorTail(QUOTED_ERROR_BYTES);
    return Judgement.rejected(
        Verdict.RTE,
        run.signal() == 0 ? "exit_code" : "signal",
        "ended with "
            + run.ending()
            + (errors.isEmpty()
                ? ""
                : "; standard error ends: " + Text.visible(errors.replaceAll("\\s+", " "))));
  }

  private static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s";
  }
}
