package jury.standings;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import jury.intake.handin.Attempt;
import jury.judge.JudgedAttempt;
import jury.result.AttemptRecord.Why;
import jury.result.ProblemResult;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The attempt with the highest score after its late penalty counts, and of equals the first. One on
 * which the judge failed may be better still. Then it counts, so that the failure is seen.
 */
public final class BestAttempt implements AttemptRule {
  @Override
  public @Nullable Counted counted(List<Attempt> open, Map<Integer, JudgedAttempt> judged) {
    if (!open.stream().allMatch(each -> judged.containsKey(each.version()))) {
      return null;
    }
    Attempt best = open.get(0);
    for (Attempt each : open) {
      if (score(each, judged).compareTo(score(best, judged)) > 0) {
        best = each;
      }
    }
    for (Attempt each : open) {
      boolean cannotBeBetter =
          outcome(best, judged).fullMarks() && best.shareLost() <= each.shareLost();
      if (outcome(each, judged).result().verdict() == Verdict.JE && !cannotBeBetter) {
        return new Counted(each, Why.JUDGE_FAILED);
      }
    }
    return new Counted(best, Why.BEST);
  }

  private static BigDecimal score(Attempt attempt, Map<Integer, JudgedAttempt> judged) {
    return ProblemResult.afterPenalty(outcome(attempt, judged).exactScore(), attempt.latePenalty());
  }

  private static JudgedAttempt outcome(Attempt attempt, Map<Integer, JudgedAttempt> judged) {
    return requireNonNull(judged.get(attempt.version()));
  }

  @Override
  public List<Attempt> needed(List<Attempt> open, Map<Integer, JudgedAttempt> judged) {
    return open;
  }

  @Override
  public List<Attempt> undecidable(List<Attempt> open) {
    return List.of();
  }

  @Override
  public Why whyNot(Attempt attempt, Counted counted, Map<Integer, JudgedAttempt> judged) {
    return counted.whyNot(attempt, Why.NOT_BEST);
  }

  @Override
  public String toString() {
    return "best";
  }
}
