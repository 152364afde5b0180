package jury.judge;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import jury.problem.Case;
import jury.problem.Group;
import jury.problem.Scored;
import jury.result.Result;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/**
 * What a case or a group comes to in the group above it.
 *
 * @param attempted whether there was an output or a program to judge; no rule gives points without
 */
record Outcome(boolean attempted, boolean passed, BigDecimal score, Loss loss) {
  /** It has neither passed nor earned anything. */
  static Outcome nothing(Loss loss) {
    return new Outcome(false, false, BigDecimal.ZERO, loss);
  }

  static Outcome of(Scored.Leaf leaf, Result result, Group parent, boolean onlySamples) {
    Loss loss = result.failed() ? new Loss.OfCase(leaf, result) : Loss.Sum.NONE;
    if (result.verdict() == Verdict.AC || result.fraction() != null || result.score() != null) {
      boolean passed =
          result.verdict() == Verdict.AC
              || parent.rule().acceptance() == Group.Acceptance.ALL_IN_PART
              || (result.score() != null
                  && parent.rule().acceptance() != Group.Acceptance.ALL_IN_FULL);
      return new Outcome(true, passed, earned(leaf, result), loss);
    }
    if (Case.isSample(result.caseId()) && !onlySamples && isAbsent(result)) {
      return new Outcome(false, true, BigDecimal.ZERO, loss);
    }
    return switch (result.verdict()) {
      case MISSING, CE, JE, SKIPPED -> nothing(loss);
      default -> new Outcome(true, false, leaf.rejected(), loss);
    };
  }

  /** Combines the outcomes of the members that count. */
  static Outcome of(Group group, List<Outcome> members) {
    boolean passed =
        switch (group.rule().acceptance()) {
          case ALL, ALL_IN_FULL, ALL_IN_PART -> members.stream().allMatch(Outcome::passed);
          case ANY -> members.stream().anyMatch(Outcome::passed);
          case ALWAYS -> true;
        };
    boolean attempted = members.stream().anyMatch(Outcome::attempted);
    BigDecimal score = attempted ? score(group, passed, members) : BigDecimal.ZERO;
    return new Outcome(attempted, passed, score, loss(group, score, members));
  }

  private static BigDecimal score(Group group, boolean passed, List<Outcome> members) {
    if (group.rule().aggregation() == Group.Aggregation.ALL) {
      return passed ? requireNonNull(group.highest()) : BigDecimal.ZERO;
    }
    return group.rule().aggregation().of(members.stream().map(Outcome::score).toList());
  }

  /** Where members add up, each costs its own. Elsewhere the failed cases share what is lost. */
  private static Loss loss(Group group, BigDecimal score, List<Outcome> members) {
    Loss sum =
        new Loss.Sum(
            members.stream().map(Outcome::loss).filter(loss -> loss != Loss.Sum.NONE).toList());
    BigDecimal best = group.best();
    if (group.rule().aggregation() == Group.Aggregation.SUM || best == null) {
      return sum;
    }
    return sum.sharing(best.subtract(score).max(BigDecimal.ZERO));
  }

  private static boolean isAbsent(Result result) {
    return result.reason() == Reason.NO_FILE || result.reason() == Reason.NO_SAMPLE_FILE;
  }

  private static BigDecimal earned(Scored.Leaf leaf, Result result) {
    if (result.score() != null && leaf.scoreFile().unbounded()) {
      return BigDecimal.valueOf(result.score());
    }
    if (result.fraction() != null) {
      return leaf.earnedBy(result.fraction());
    }
    return result.verdict() == Verdict.AC ? leaf.accepted() : BigDecimal.ZERO;
  }
}
