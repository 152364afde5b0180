package jury.judge;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.ScoreNode;
import jury.result.CaseResult;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/**
 * What a case or a group comes to in the group above it.
 *
 * @param attempted whether anything was handed in; if not, the score is 0 under every rule
 */
record NodeScore(boolean attempted, boolean passed, BigDecimal score, LostPoints loss) {
  /** It has neither passed nor earned anything. */
  static NodeScore nothing(LostPoints loss) {
    return new NodeScore(false, false, BigDecimal.ZERO, loss);
  }

  static NodeScore of(
      ScoreNode.Leaf leaf, CaseResult result, CaseGroup parent, boolean onlySamples) {
    // Under an objective, an accepted answer may earn only a fraction.
    boolean costly = result.failed() || result.fraction() != null;
    LostPoints loss = costly ? new LostPoints.OfCase(leaf, result) : LostPoints.Sum.NONE;
    if (result.verdict() == Verdict.AC || result.fraction() != null || result.score() != null) {
      boolean passed =
          result.verdict() == Verdict.AC
              || parent.rule().acceptance() == CaseGroup.Acceptance.ALL_IN_PART
              || (result.score() != null
                  && parent.rule().acceptance() != CaseGroup.Acceptance.ALL_IN_FULL);
      return new NodeScore(true, passed, earned(leaf, result), loss);
    }
    if (Case.isSample(result.caseId()) && !onlySamples && isAbsent(result)) {
      return new NodeScore(false, true, BigDecimal.ZERO, loss);
    }
    return switch (result.verdict()) {
      case MISSING, CE, JE, SKIPPED -> nothing(loss);
      default -> new NodeScore(true, false, leaf.rejected(), loss);
    };
  }

  /** Combines the outcomes of the members that count. */
  static NodeScore of(CaseGroup group, List<NodeScore> members) {
    boolean passed =
        switch (group.rule().acceptance()) {
          case ALL, ALL_IN_FULL, ALL_IN_PART -> members.stream().allMatch(NodeScore::passed);
          case ANY -> members.stream().anyMatch(NodeScore::passed);
          case ALWAYS -> true;
        };
    boolean attempted = members.stream().anyMatch(NodeScore::attempted);
    BigDecimal score = attempted ? score(group, passed, members) : BigDecimal.ZERO;
    return new NodeScore(attempted, passed, score, loss(group, score, members));
  }

  private static BigDecimal score(CaseGroup group, boolean passed, List<NodeScore> members) {
    if (group.rule().aggregation() == CaseGroup.Aggregation.ALL) {
      return passed ? requireNonNull(group.highest()) : BigDecimal.ZERO;
    }
    return group.rule().aggregation().of(members.stream().map(NodeScore::score).toList());
  }

  /** Where members add up, each costs its own. Elsewhere the failed cases share what is lost. */
  private static LostPoints loss(CaseGroup group, BigDecimal score, List<NodeScore> members) {
    LostPoints sum =
        new LostPoints.Sum(
            members.stream()
                .map(NodeScore::loss)
                .filter(loss -> loss != LostPoints.Sum.NONE)
                .toList());
    BigDecimal best = group.best();
    if (group.rule().aggregation() == CaseGroup.Aggregation.SUM || best == null) {
      return sum;
    }
    return sum.sharing(best.subtract(score).max(BigDecimal.ZERO));
  }

  private static boolean isAbsent(CaseResult result) {
    return result.reason() == Reason.NO_FILE || result.reason() == Reason.NO_SAMPLE_FILE;
  }

  private static BigDecimal earned(ScoreNode.Leaf leaf, CaseResult result) {
    if (result.value() != null && leaf.scorePolicy().unbounded()) {
      return new BigDecimal(result.value());
    }
    if (result.score() != null && leaf.scorePolicy().unbounded()) {
      return BigDecimal.valueOf(result.score());
    }
    if (result.fraction() != null) {
      return leaf.earnedBy(result.fraction());
    }
    return result.verdict() == Verdict.AC ? leaf.accepted() : BigDecimal.ZERO;
  }
}
