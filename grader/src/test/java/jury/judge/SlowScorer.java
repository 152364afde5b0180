package jury.judge;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.ScoreNode;
import jury.result.CaseResult;
import jury.verdict.Verdict;

/** The twin of the scorer: each rule is a question of its own, and nothing is remembered. */
record SlowScorer(List<CaseResult> results) {
  boolean passes(CaseGroup group) {
    if (failedNeed(group).isPresent()) {
      return false;
    }
    return switch (group.rule().acceptance()) {
      case ALWAYS -> true;
      case ANY -> reached(group).stream().anyMatch(member -> passes(member, group));
      default -> reached(group).stream().allMatch(member -> passes(member, group));
    };
  }

  private boolean passes(ScoreNode member, CaseGroup parent) {
    if (member instanceof CaseGroup group) {
      return passes(group);
    }
    CaseResult result = results.get(((ScoreNode.Leaf) member).index());
    return switch (result.verdict()) {
      case AC -> true;
      case PARTIAL -> parent.rule().acceptance() == CaseGroup.Acceptance.ALL_IN_PART;
      case MISSING -> Case.isSample(result.caseId());
      default -> false;
    };
  }

  double score(ScoreNode part) {
    if (!isAttempted(part)) {
      return 0;
    }
    if (part instanceof ScoreNode.Leaf leaf) {
      return switch (results.get(leaf.index()).verdict()) {
        case AC -> leaf.accepted().doubleValue();
        case PARTIAL -> leaf.accepted().doubleValue() / 2;
        default -> leaf.rejected().doubleValue();
      };
    }
    CaseGroup group = (CaseGroup) part;
    DoubleSummaryStatistics scores =
        reached(group).stream().mapToDouble(this::score).summaryStatistics();
    return switch (group.rule().aggregation()) {
      case SUM -> scores.getSum();
      case AVG -> scores.getAverage();
      case MIN -> scores.getMin();
      case MAX -> scores.getMax();
      case ALL -> passes(group) ? group.highest().doubleValue() : 0;
    };
  }

  /** The lost points by the place of the case. */
  Map<Integer, Double> lost(ScoreNode part) {
    if (part instanceof ScoreNode.Leaf leaf) {
      CaseResult result = results.get(leaf.index());
      double share = result.verdict() == Verdict.PARTIAL ? 0.5 : 1;
      return result.failed()
          ? Map.of(leaf.index(), leaf.accepted().doubleValue() * share)
          : Map.of();
    }
    CaseGroup group = (CaseGroup) part;
    Optional<CaseGroup> need = failedNeed(group);
    Map<Integer, Double> lost = new HashMap<>();
    for (ScoreNode cause : need.isPresent() ? List.of(need.get()) : reached(group)) {
      lost(cause).forEach((index, points) -> lost.merge(index, points, Double::sum));
    }
    if (need.isPresent() || group.rule().aggregation() != CaseGroup.Aggregation.SUM) {
      double points = Math.max(0, group.best().doubleValue() - score(group));
      lost.replaceAll((index, own) -> points / lost.size());
    }
    return lost;
  }

  private boolean isAttempted(ScoreNode part) {
    if (part instanceof CaseGroup group) {
      return failedNeed(group).isEmpty() && reached(group).stream().anyMatch(this::isAttempted);
    }
    return results.get(((ScoreNode.Leaf) part).index()).verdict() != Verdict.MISSING;
  }

  private Optional<CaseGroup> failedNeed(CaseGroup group) {
    return group.requires().stream().filter(needed -> !passes(needed)).findFirst();
  }

  /** The members that count, up to the one at which the group stops. */
  private List<ScoreNode> reached(CaseGroup group) {
    List<ScoreNode> reached = new ArrayList<>();
    for (ScoreNode member : group.members().stream().filter(CaseGroup::counts).toList()) {
      reached.add(member);
      if (group.rule().stopsOnReject() && !passes(member, group)) {
        break;
      }
    }
    return reached;
  }
}
