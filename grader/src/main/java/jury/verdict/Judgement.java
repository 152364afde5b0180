package jury.verdict;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.util.function.UnaryOperator;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A verdict and why it was given.
 *
 * @param line the output's line, from 1, that the message is about
 * @param message what went wrong, for the contestant; it may quote the case
 * @param teamMessage the part of the message that is meant for the team; null if all of it is
 * @param score the points that a package's validator gave an output that it accepted
 * @param fraction the share of the case's points that was earned, where it is less than all
 * @param value what the checker of an optimization problem gave a valid answer: a decimal number
 *     with no exponent and no needless zero, so that equal values are equal strings
 * @param difference null unless a comparison with the answer rejected the output
 */
@RecordBuilder
public record Judgement(
    Verdict verdict,
    @Nullable Reason reason,
    @Nullable Integer line,
    @Nullable String message,
    @Nullable String teamMessage,
    @Nullable Double score,
    @Nullable BigDecimal fraction,
    @Nullable String value,
    @Nullable Difference difference)
    implements JudgementBuilder.With {
  public static final Judgement ACCEPTED = accepted(null);

  public static Judgement accepted(@Nullable String message) {
    return new Judgement(Verdict.AC, null, null, message, null, null, null, null, null);
  }

  public static Judgement rejected(Verdict verdict, Reason reason, String message) {
    return new Judgement(verdict, reason, null, message, null, null, null, null, null);
  }

  /** For a share of the case's points between 0 and 1. The message may be empty. */
  public static Judgement partial(BigDecimal share, String message) {
    return new Judgement(
        Verdict.PARTIAL,
        Reason.PARTIAL_SCORE,
        null,
        "earns "
            + Text.number(100 * share.doubleValue())
            + "% of the case's points"
            + (message.isEmpty() ? "" : ": " + message),
        null,
        null,
        share,
        null,
        null);
  }

  public static Judgement wrong(Reason reason, String message) {
    return rejected(Verdict.WA, reason, message);
  }

  public static Judgement wrong(Reason reason, int line, String message) {
    return new Judgement(Verdict.WA, reason, line, message, null, null, null, null, null);
  }

  /** A rejection with its message reworded; an acceptance stays as it is. */
  public Judgement reworded(UnaryOperator<String> edit) {
    return accepted() ? this : withMessage(edit.apply(String.valueOf(message)));
  }

  public boolean accepted() {
    return verdict == Verdict.AC;
  }

  /** The verdict, reason, line and message as one sentence. */
  public String describe() {
    return verdict
        + (value == null ? "" : " with the value " + value)
        + (reason == null ? "" : " " + reason)
        + (line == null ? "" : ", line " + line)
        + (message == null ? "" : ": " + message);
  }
}
