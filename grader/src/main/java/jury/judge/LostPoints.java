package jury.judge;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.problem.ScoreNode;
import jury.result.CaseResult;

/** The points that a case or a group did not earn, and the failed cases that are the cause. */
public sealed interface LostPoints {
  /** A failed case costs what it would have earned. */
  record OfCase(ScoreNode.Leaf leaf, CaseResult result) implements LostPoints {
    double points() {
      double kept = result.fraction() == null ? 0 : result.fraction().doubleValue();
      return leaf.accepted().doubleValue() * (1 - kept);
    }
  }

  /** Where scores add up, so do losses. It equals only itself, so that it is quick to look up. */
  final class Sum implements LostPoints {
    static final Sum NONE = new Sum(List.of());

    private final List<LostPoints> parts;

    Sum(List<LostPoints> parts) {
      this.parts = parts;
    }
  }

  /** Lost points that are split equally among the failed cases of the cause. */
  record Shared(LostPoints cause, BigDecimal points) implements LostPoints {}

  /** Charges points to the cases that caused this loss. */
  default LostPoints sharing(BigDecimal points) {
    return new Shared(this instanceof Shared shared ? shared.cause() : this, points);
  }

  /** The points in the problem's own scale, by the place of the case. */
  default Map<Integer, Double> byCase() {
    Map<Integer, Double> byCase = new HashMap<>();
    Map<LostPoints, BigDecimal> byCause = new LinkedHashMap<>();
    charge(this, byCase, byCause);
    byCause.forEach(
        (cause, points) -> {
          Set<Integer> cases = new HashSet<>();
          collectCases(cause, cases, new HashSet<>());
          double each = points.doubleValue() / cases.size();
          cases.forEach(index -> byCase.merge(index, each, Double::sum));
        });
    return byCase;
  }

  /** Many groups may be lost for one cause. Their points are added up before they are shared. */
  private static void charge(
      LostPoints loss, Map<Integer, Double> byCase, Map<LostPoints, BigDecimal> byCause) {
    if (loss instanceof OfCase failed) {
      byCase.merge(failed.leaf().index(), failed.points(), Double::sum);
    } else if (loss instanceof Shared shared) {
      byCause.merge(shared.cause(), shared.points(), BigDecimal::add);
    } else {
      ((Sum) loss).parts.forEach(part -> charge(part, byCase, byCause));
    }
  }

  private static void collectCases(LostPoints loss, Set<Integer> cases, Set<LostPoints> seen) {
    if (loss instanceof OfCase failed) {
      cases.add(failed.leaf().index());
    } else if (loss instanceof Shared shared) {
      collectCases(shared.cause(), cases, seen);
    } else if (seen.add(loss)) {
      ((Sum) loss).parts.forEach(part -> collectCases(part, cases, seen));
    }
  }
}
