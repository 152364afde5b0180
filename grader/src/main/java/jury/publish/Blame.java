package jury.publish;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.problem.Group;
import jury.problem.Scored;
import jury.result.Result;

/**
 * Shares the points that one contestant lost among the cases that they failed. Where cases add up,
 * each costs its own. Where one failure costs a whole group, its failed cases share that. A group
 * that is lost because it needs another is charged to that other's cases.
 *
 * @param groups by their ids
 * @param needs by a subtask's id, the group whose failure cost it its points
 */
record Blame(Map<String, Group> groups, Map<String, String> needs, List<Result> results) {

  /** The points by the place of the case, in the problem's own scale. */
  Map<Integer, Double> on(Scored part) {
    if (part instanceof Scored.Leaf leaf) {
      Result result = results.get(leaf.index());
      double kept = result.fraction() == null ? 0 : result.fraction().doubleValue();
      return result.failed()
          ? Map.of(leaf.index(), leaf.accepted().doubleValue() * (1 - kept))
          : Map.of();
    }
    Group group = (Group) part;
    double worth = requireNonNullElse(group.best(), BigDecimal.ZERO).doubleValue();
    Group needed = groups.get(needs.get(group.id()));
    if (needed != null) {
      return shared(on(needed).keySet(), worth);
    }
    Map<Integer, Double> own = new HashMap<>();
    group.members().stream()
        .filter(Group::counts)
        .forEach(
            member -> on(member).forEach((index, points) -> own.merge(index, points, Double::sum)));
    return switch (group.rule().aggregation()) {
      case SUM -> own;
      case ALL -> shared(own.keySet(), worth);
      case MIN -> shared(own.keySet(), own.values().stream().reduce(0.0, Math::max));
      case AVG ->
          shared(
              own.keySet(),
              own.values().stream().reduce(0.0, Double::sum) / group.members().size());
      case MAX ->
          shared(
              own.keySet(),
              own.size() < group.leaves().size()
                  ? 0
                  : own.values().stream().reduce(worth, Math::min));
    };
  }

  private static Map<Integer, Double> shared(Set<Integer> cases, double points) {
    return cases.stream().collect(toMap(index -> index, index -> points / cases.size()));
  }
}
