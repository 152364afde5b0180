package jury.judge;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jury.problem.Case;
import jury.problem.Group;
import jury.problem.Scored;
import jury.result.Result;
import jury.verdict.Verdict;

/** The twin of the scorer: each rule is a question of its own, and nothing is remembered. */
record SlowScorer(List<Result> results) {
  boolean passes(Group group) {
    if (failedNeed(group).isPresent()) {
      return false;
    }
    return switch (group.rule().acceptance()) {
      case ALWAYS -> true;
      case ANY -> reached(group).stream().anyMatch(member -> passes(member, group));
      default -> reached(group).stream().allMatch(member -> passes(member, group));
    };
  }

  private boolean passes(Scored member, Group parent) {
    if (member instanceof Group group) {
      return passes(group);
    }
    Result result = results.get(((Scored.Leaf) member).index());
    return switch (result.verdict()) {
      case AC -> true;
      case PARTIAL -> parent.rule().acceptance() == Group.Acceptance.ALL_IN_PART;
      case MISSING -> Case.isSample(result.caseId());
      default -> false;
    };
  }

  double score(Scored part) {
    if (!isAttempted(part)) {
      return 0;
    }
    if (part instanceof Scored.Leaf leaf) {
      return switch (results.get(leaf.index()).verdict()) {
        case AC -> leaf.accepted().doubleValue();
        case PARTIAL -> leaf.accepted().doubleValue() / 2;
        default -> leaf.rejected().doubleValue();
      };
    }
    Group group = (Group) part;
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
  Map<Integer, Double> lost(Scored part) {
    if (part instanceof Scored.Leaf leaf) {
      Result result = results.get(leaf.index());
      double share = result.verdict() == Verdict.PARTIAL ? 0.5 : 1;
      return result.failed()
          ? Map.of(leaf.index(), leaf.accepted().doubleValue() * share)
          : Map.of();
    }
    Group group = (Group) part;
    Optional<Group> need = failedNeed(group);
    Map<Integer, Double> lost = new HashMap<>();
    for (Scored cause : need.isPresent() ? List.of(need.get()) : reached(group)) {
      lost(cause).forEach((index, points) -> lost.merge(index, points, Double::sum));
    }
    if (need.isPresent() || group.rule().aggregation() != Group.Aggregation.SUM) {
      double points = Math.max(0, group.best().doubleValue() - score(group));
      lost.replaceAll((index, own) -> points / lost.size());
    }
    return lost;
  }

  private boolean isAttempted(Scored part) {
    if (part instanceof Group group) {
      return failedNeed(group).isEmpty() && reached(group).stream().anyMatch(this::isAttempted);
    }
    return results.get(((Scored.Leaf) part).index()).verdict() != Verdict.MISSING;
  }

  private Optional<Group> failedNeed(Group group) {
    return group.requires().stream().filter(needed -> !passes(needed)).findFirst();
  }

  /** The members that count, up to the one at which the group stops. */
  private List<Scored> reached(Group group) {
    List<Scored> reached = new ArrayList<>();
    for (Scored member : group.members().stream().filter(Group::counts).toList()) {
      reached.add(member);
      if (group.rule().stopsOnReject() && !passes(member, group)) {
        break;
      }
    }
    return reached;
  }
}
