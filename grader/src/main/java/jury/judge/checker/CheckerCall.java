package jury.judge.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import jury.language.Language;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.ExactValue;
import jury.problem.Expectation;
import jury.problem.Objective;
import jury.problem.PointsUnit;
import jury.problem.ScoreNode;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;
import jury.text.Text;
import jury.text.Tokens;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One output put to one of the organizer's checkers, and the verdicts that any protocol can give.
 *
 * @param checker its name in messages
 * @param leaf what the case is worth
 * @param unit that of the points which a testlib checker gives
 * @param objective null unless it is to give a valid answer a value
 * @param rules its arguments, and how its verdict is read
 * @param feedback the files that the checker left in an earlier pass
 */
@RecordBuilder
public record CheckerCall(
    String checker,
    Language language,
    Case testCase,
    ScoreNode.Leaf leaf,
    PointsUnit unit,
    @Nullable Objective objective,
    Checker.External rules,
    Content output,
    Map<String, Content> feedback)
    implements CheckerCallBuilder.With {
  static final String INPUT = "case.in";
  static final String OUTPUT = "case.out";
  static final String ANSWER = "case.ans";
  static final int MESSAGE_BYTES = 2000;

  /** A checker may quote an output whole, and spell each of its bytes with several. */
  private static final int QUOTED_BYTES_PER_BYTE = 8;

  /** A call with the input, the output and the answer as files. */
  Invocation withFiles(List<String> ofProtocol, List<String> wanted) {
    return call(ofProtocol, Content.EMPTY, Map.of(OUTPUT, output), wanted);
  }

  /** A call with the input and the answer as files, besides these. */
  Invocation call(
      List<String> ofProtocol,
      Content standardInput,
      Map<String, Content> more,
      List<String> wanted) {
    Map<String, Content> files = new TreeMap<>(more);
    files.putAll(feedback);
    files.put(INPUT, testCase.input());
    files.put(ANSWER, testCase.answer());
    return new Invocation(
            Stream.concat(ofProtocol.stream(), rules.arguments().stream()).toList(),
            standardInput,
            files,
            wanted)
        .withExtraOutput(QUOTED_BYTES_PER_BYTE * output.size());
  }

  /** The JE for a checker that broke its protocol. Only the first line is fit for a public log. */
  public Judgement failed(String what, Execution run) {
    return Judgement.rejected(
        Verdict.JE,
        Reason.VALIDATOR_FAILED,
        (checker + " " + what + "\n" + run.errorTail(500)).strip());
  }

  static Judgement rejected(String message) {
    return Judgement.wrong(
        Reason.REJECTED,
        message.isEmpty() ? "the checker rejected the output, and gave no reason" : message);
  }

  /** The verdict for a score that the checker wrote, out of the given full marks. */
  Judgement scored(String written, BigDecimal outOf, String message) {
    double score = Text.decimal(written);
    BigDecimal share =
        Double.isNaN(score) ? null : BigDecimal.valueOf(score).divide(outOf, ScoreNode.PRECISION);
    if (share == null || share.signum() < 0 || share.doubleValue() > 1 + Expectation.ROUNDING) {
      return outOfRange(written, "a number from 0 to " + Text.exact(outOf.doubleValue()));
    }
    if (share.doubleValue() > 1 - Expectation.ROUNDING / 1000) {
      return Judgement.accepted(message.isEmpty() ? null : message);
    }
    BigDecimal earned =
        leaf.scorePolicy() == ScoreNode.CheckerScorePolicy.ROUNDED_DOWN
            ? leaf.earnedBy(share).divide(leaf.accepted(), ScoreNode.PRECISION)
            : share;
    return earned.signum() == 0
        ? Judgement.wrong(
            Reason.NO_POINTS, message.isEmpty() ? "the checker gave the output no points" : message)
        : Judgement.partial(earned, message);
  }

  /** The verdict for a score that the checker wrote for a case with no full marks. */
  Judgement scoredWithoutBound(String written, String message) {
    double score = Text.decimal(written);
    boolean signed = leaf.scorePolicy().signed();
    if (Double.isNaN(score) || (score < 0 && !signed)) {
      return outOfRange(written, signed ? "a number" : "a number from 0 up");
    }
    return scored(score == 0 && !testCase.sample() ? "0" : "1", BigDecimal.ONE, message)
        .withScore(score);
  }

  /** The verdict for the value that the checker wrote for an answer, under an objective. */
  Judgement valued(String written, String message) {
    String value = ExactValue.of(written);
    if (value == null) {
      return outOfRange(
          written,
          "a number with at most " + ExactValue.MAX_DIGITS + " digits on either side of the point");
    }
    if (!requireNonNull(objective).allows(value)) {
      return outOfRange(
          written, "a number from 0 up, since " + objective + " divides one value by another");
    }
    return Judgement.accepted(message.isEmpty() ? null : message).withValue(value);
  }

  /** The verdict for a protocol whose one number is a score or a value, and rejects by being 0. */
  Judgement numbered(String written, BigDecimal outOf, String message) {
    return objective == null || "0".equals(ExactValue.of(written))
        ? scored(written, outOf, message)
        : valued(written, message);
  }

  /** What is not a number may be a piece of the case, so it stays off the first line. */
  Judgement outOfRange(String written, String expected) {
    String shown = Text.excerpt(written.getBytes(UTF_8), Tokens.MAX_QUOTED);
    String fault =
        Double.isNaN(Text.decimal(written))
            ? " wrote a score that is no number; expected "
                + expected
                + "\nit wrote \""
                + shown
                + "\""
            : " wrote the score " + shown + "; expected " + expected;
    return Judgement.rejected(Verdict.JE, Reason.SCORE_OUT_OF_RANGE, checker + fault);
  }

  /** The text of a file that the checker left; null if it left none. */
  static @Nullable String text(Execution run, String file) {
    Content content = run.files().get(file);
    return content == null ? null : content.excerpt(MESSAGE_BYTES).strip();
  }

  /** The start of the checker's standard error. */
  static String said(Execution run) {
    return Text.excerpt(run.stderr(), MESSAGE_BYTES).strip();
  }

  static String firstWord(String text) {
    return text.strip().split("\\s", 2)[0];
  }
}
