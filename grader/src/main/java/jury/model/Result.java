package jury.model;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * One contestant's result on one case. See {@link Judgement} for the reason, line, message and
 * score.
 *
 * @param output the start of a rejected output
 * @param stderr the end of a failed run's standard error
 */
public record Result(
    String caseId,
    Verdict verdict,
    @Nullable String reason,
    @Nullable Integer line,
    @Nullable String message,
    @Nullable Double score,
    @Nullable String output,
    @Nullable Long cpuMillis,
    @Nullable Long peakKiB,
    @Nullable String stderr) {
  /** The reason of a {@code MISSING} for which nothing at all was handed in. */
  public static final String NO_FILE = "no_file";

  public Result {
    requireNonNull(caseId, "a result lacks its case");
    requireNonNull(verdict, "a result lacks its verdict");
  }

  public static Result of(String caseId, Judgement judgement, @Nullable String output) {
    return new Result(
        caseId,
        judgement.verdict(),
        judgement.reason(),
        judgement.line(),
        judgement.message(),
        judgement.score(),
        output,
        null,
        null,
        null);
  }

  /** This result with what a program's run showed. */
  public Result measured(long cpu, @Nullable Long peak, @Nullable String errors) {
    return new Result(caseId, verdict, reason, line, message, score, output, cpu, peak, errors);
  }

  /** Whether this counts against the contestant. A skipped case or an absent sample does not. */
  public boolean failed() {
    return verdict != Verdict.AC
        && verdict != Verdict.SKIPPED
        && !(verdict == Verdict.MISSING && NO_FILE.equals(reason) && Case.isSample(caseId));
  }
}
