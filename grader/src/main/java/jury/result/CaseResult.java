package jury.result;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import jury.problem.Case;
import jury.verdict.Difference;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One contestant's result on one case. See {@link Judgement} for the components from the verdict to
 * the difference.
 *
 * @param output the start of a rejected output, or of what a run wrote before it crashed
 * @param stderr the end of the standard error of a run that is not accepted
 * @param transcript the start and the end of its conversation, or of its passes
 * @param judgeStopped true if the interactor had its verdict, and stopped reading, while the
 *     program was still there; so no error of the program's caused the rejection
 */
@RecordBuilder
public record CaseResult(
    @JsonProperty("case") String caseId,
    Verdict verdict,
    @Nullable Reason reason,
    @Nullable Integer line,
    @Nullable String message,
    @Nullable String teamMessage,
    @Nullable Double score,
    @Nullable BigDecimal fraction,
    @Nullable String value,
    @Nullable Difference difference,
    @Nullable String output,
    @Nullable Long cpuMillis,
    @Nullable Long peakKiB,
    @Nullable String stderr,
    @Nullable String transcript,
    @Nullable Boolean judgeStopped)
    implements CaseResultBuilder.With {
  public CaseResult {
    requireNonNull(caseId, "a result lacks its case");
    requireNonNull(verdict, "a result lacks its verdict");
  }

  public static CaseResult of(String caseId, Judgement judgement) {
    return of(caseId, judgement, null);
  }

  public static CaseResult of(String caseId, Judgement judgement, @Nullable String output) {
    return new CaseResult(
        caseId,
        judgement.verdict(),
        judgement.reason(),
        judgement.line(),
        judgement.message(),
        judgement.teamMessage(),
        judgement.score(),
        judgement.fraction(),
        judgement.value(),
        judgement.difference(),
        output,
        null,
        null,
        null,
        null,
        null);
  }

  public Judgement judgement() {
    return new Judgement(
        verdict, reason, line, message, teamMessage, score, fraction, value, difference);
  }

  /** Whether it says nothing but that a saved output is accepted. */
  public boolean isBare() {
    return verdict == Verdict.AC
        && cpuMillis == null
        && message == null
        && score == null
        && value == null
        && output == null
        && stderr == null;
  }

  /** Whether something was handed in for its case, and was not skipped. */
  public boolean wasAttempted() {
    return reason != Reason.SKIPPED && reason != Reason.NO_FILE && reason != Reason.NO_SAMPLE_FILE;
  }

  /**
   * Whether this counts against the contestant. A skipped case does not, nor does an absent sample,
   * unless the reason says that it was demanded.
   */
  public boolean failed() {
    return verdict != Verdict.AC
        && verdict != Verdict.SKIPPED
        && !(reason == Reason.NO_FILE && Case.isSample(caseId));
  }
}
