package jury.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.regex.Pattern;
import jury.language.Build;
import jury.language.Language;
import jury.problem.Limits;
import jury.result.CaseResult;
import jury.sandbox.Execution;
import jury.text.Text;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** Turns the facts of a run or a build into a verdict. */
public final class RunVerdicts {
  private static final int KEPT_ERROR_BYTES = 1000;
  private static final int QUOTED_ERROR_BYTES = 300;
  private static final Pattern ERROR_WORD =
      Pattern.compile("(?i)error|fatal|undefined|multiple def");

  private RunVerdicts() {}

  /**
   * A result with the most that any of its runs used, and the last one's errors if anything went
   * wrong.
   */
  static CaseResult measured(CaseResult result, List<Execution> runs, Language language) {
    Execution last = runs.get(runs.size() - 1);
    boolean clean = result.verdict() == Verdict.AC && !language.reportsUncaughtError(last);
    String errors = clean ? "" : last.errorTail(KEPT_ERROR_BYTES);
    long peakKiB = runs.stream().mapToLong(Execution::peakKiB).max().orElseThrow();
    return result
        .withCpuMillis(runs.stream().mapToLong(Execution::cpuMillis).max().orElseThrow())
        .withPeakKiB(peakKiB == 0 ? null : peakKiB)
        .withStderr(errors.isEmpty() ? null : errors);
  }

  /** The verdict of a run that failed; null if its output is to be checked. */
  public static @Nullable Judgement failure(Execution run, Limits limits) {
    return switch (run.stop()) {
      case NONE -> run.succeeded() ? null : crash(run);
      case CPU ->
          Judgement.rejected(
              Verdict.TLE,
              Reason.TIME_LIMIT,
              "used "
                  + (run.signal() == 0 ? "" : "over ")
                  + Text.seconds(run.cpuMillis())
                  + " of CPU time; the limit is "
                  + Text.seconds(limits.timeMillis()));
      case WALL ->
          Judgement.rejected(
              Verdict.TLE,
              Reason.WALL_TIME,
              "was still asleep or waiting after "
                  + Text.seconds(limits.wallMillis())
                  + "; the time limit is "
                  + Text.seconds(limits.timeMillis()));
      case DEADLOCK ->
          Judgement.rejected(Verdict.TLE, Reason.WALL_TIME, "was stopped in a deadlock");
      case MEMORY ->
          Judgement.rejected(
              Verdict.MLE,
              Reason.MEMORY_LIMIT,
              "needed more memory than the limit of " + limits.memoryMiB() + " MiB");
      case OUTPUT ->
          Judgement.rejected(
              Verdict.OLE,
              Reason.OUTPUT_LIMIT,
              "wrote more than the limit of "
                  + limits.outputMiB()
                  + " MiB to its streams or files");
      case STARVED -> throw new IllegalArgumentException("a starved run is the judge's failure");
    };
  }

  /**
   * Like {@link #failure}, for a generator, which is not trusted after a crash in a thread either.
   */
  public static @Nullable Judgement generatorFailure(
      Execution run, Language language, Limits limits) {
    Judgement failure = failure(run, limits);
    return failure == null && language.reportsUncaughtError(run) ? crash(run) : failure;
  }

  /**
   * A result as it counts for a program that makes answers, where a crash in a thread is one too.
   */
  public static CaseResult rejectIfUncaughtError(CaseResult result) {
    return result.verdict() != Verdict.AC || result.stderr() == null
        ? result
        : CaseResult.of(
            result.caseId(),
            Judgement.rejected(
                Verdict.RTE, Reason.EXIT_CODE, "had an uncaught error" + quoted(result.stderr())));
  }

  /** The verdict of a build that is not ready. A CE quotes the first line that reports an error. */
  public static Judgement unbuilt(Build build) {
    if (!(build instanceof Build.Refused refused)) {
      return Judgement.rejected(
          Verdict.MLE,
          Reason.MEMORY_LIMIT,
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

  /** For a problem whose judge counts global variables whether or not they are used. */
  static Judgement tooLargeToLoad(long bytes, Limits limits) {
    return Judgement.rejected(
        Verdict.MLE,
        Reason.MEMORY_LIMIT,
        "its global variables and code take "
            + (long) Math.ceil((double) bytes / (1 << 20))
            + " MiB, which this problem counts even if unused; the limit is "
            + limits.memoryMiB()
            + " MiB");
  }

  private static Judgement crash(Execution run) {
    return Judgement.rejected(
        Verdict.RTE,
        run.signal() == 0 ? Reason.EXIT_CODE : Reason.SIGNAL,
        "ended with " + run.ending() + quoted(run.errorTail(QUOTED_ERROR_BYTES)));
  }

  private static String quoted(String errors) {
    return errors.isEmpty()
        ? ""
        : "; standard error ends: " + Text.visible(errors.replaceAll("\\s+", " "));
  }
}
