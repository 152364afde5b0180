package jury.judge.checker;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.List;
import jury.problem.CaseGroup;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.verdict.Judgement;

/** {@code checker INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE}. */
final class LemonProtocol implements CheckerProtocol {
  private static final String SCORE = "score.txt";
  private static final String MESSAGE = "message.txt";

  @Override
  public Invocation call(CheckerCall check) {
    String full = fullScore(check).toPlainString();
    return check.withFiles(
        List.of(CheckerCall.INPUT, CheckerCall.OUTPUT, CheckerCall.ANSWER, full, SCORE, MESSAGE),
        List.of(SCORE, MESSAGE));
  }

  @Override
  public boolean isVerdict(Execution run) {
    return run.exitCode() == 0;
  }

  @Override
  public Judgement read(CheckerCall check, Execution run) {
    String score = CheckerCall.text(run, SCORE);
    if (!isVerdict(run) || score == null) {
      return check.failed(
          "ended with " + run.ending() + (score == null ? ", and wrote no score" : ""), run);
    }
    return check.numbered(
        CheckerCall.firstWord(score),
        fullScore(check),
        requireNonNullElse(CheckerCall.text(run, MESSAGE), ""));
  }

  /** These checkers read a whole number: the case's points if they are one, and otherwise 100. */
  private static BigDecimal fullScore(CheckerCall check) {
    BigDecimal points = check.leaf().accepted().stripTrailingZeros();
    return points.signum() > 0 && points.scale() <= 0 ? points : CaseGroup.POINTS;
  }
}
