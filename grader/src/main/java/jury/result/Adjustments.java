package jury.result;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What one contestant's adjustments make of their judged scores. */
public record Adjustments(List<Adjustment> all) {

  public boolean disqualify() {
    return all.stream().anyMatch(each -> Boolean.TRUE.equals(each.disqualified()));
  }

  /**
   * The score that counts for a problem. Points are added after a score is set, whatever their
   * order.
   */
  public BigDecimal scoreOn(String problem, BigDecimal judged) {
    BigDecimal score = judged;
    for (Adjustment each : all) {
      if (problem.equals(each.problem()) && each.score() != null) {
        score = BigDecimal.valueOf(each.score());
      }
    }
    return plusAdded(score, each -> problem.equals(each.problem()));
  }

  /** A problem's final score: the judged one, less its late penalty, and then adjusted. */
  public double scoreOn(ProblemResult judged) {
    if (all.isEmpty() && judged.latePenalty() == null) {
      return judged.score();
    }
    BigDecimal score = BigDecimal.valueOf(judged.score());
    return scoreOn(judged.problem(), ProblemResult.afterPenalty(score, judged.latePenalty()))
        .doubleValue();
  }

  /** Those that overrule a score. The rest only bear on which attempt counts, and as how late. */
  public List<Adjustment> ofScores() {
    return all.stream().filter(each -> each.deadline() == null && each.use() == null).toList();
  }

  /** The share of its judged score that a problem loses; 0 where an adjustment sets the score. */
  public double latePenaltyOn(ProblemResult judged) {
    boolean set =
        all.stream()
            .anyMatch(each -> judged.problem().equals(each.problem()) && each.score() != null);
    return set || judged.latePenalty() == null ? 0 : judged.latePenalty();
  }

  /** The contestant's own deadline: that for the problem, or else that for all; null if none. */
  public @Nullable String deadlineOn(String problem) {
    String general = null;
    for (Adjustment each : all) {
      if (each.deadline() != null && problem.equals(each.problem())) {
        return each.deadline();
      }
      if (each.deadline() != null && each.problem() == null) {
        general = each.deadline();
      }
    }
    return general;
  }

  /** The path of what is to be graded for a problem; null if the rules decide. */
  public @Nullable String useFor(String problem) {
    for (Adjustment each : all) {
      if (each.use() != null && problem.equals(each.problem())) {
        return each.use();
      }
    }
    return null;
  }

  /** A round's subtotal, from the sum of the scores that count for its problems. */
  public BigDecimal subtotal(String round, BigDecimal ofProblems) {
    return plusAdded(ofProblems, each -> each.problem() == null && round.equals(each.round()));
  }

  /** The total, from the sum of the rounds' subtotals, or else of the problems' scores. */
  public BigDecimal total(BigDecimal sum) {
    if (disqualify()) {
      return BigDecimal.ZERO;
    }
    return plusAdded(sum, each -> each.problem() == null && each.round() == null);
  }

  /** Taking points away never takes a score below 0. */
  private BigDecimal plusAdded(BigDecimal score, Predicate<Adjustment> applies) {
    BigDecimal sum = score;
    for (Adjustment each : all) {
      if (applies.test(each) && each.add() != null) {
        sum = sum.add(BigDecimal.valueOf(each.add()));
      }
    }
    return sum.max(score.min(BigDecimal.ZERO));
  }
}
