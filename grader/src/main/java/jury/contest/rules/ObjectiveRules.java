package jury.contest.rules;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import jury.config.Keys;
import jury.config.Setting;
import jury.config.Values;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Checker;
import jury.problem.Objective;
import jury.problem.Problem;
import jury.problem.ScoreNode;

/** Makes an optimization problem of one for which an {@code objective} is stated. */
final class ObjectiveRules {
  private ObjectiveRules() {}

  /** The problem has all its other rules already. */
  static Problem applyTo(Problem problem, Objective objective, Values values) {
    for (Case each : problem.cases()) {
      if (!(each.checker() instanceof Checker.External external)
          || external.programs().size() != 1) {
        throw values.fault(
            Keys.OBJECTIVE,
            "needs one checker that gives each answer a number, but "
                + problem.id()
                + " is judged by "
                + each.checker().describe()
                + "; give it such a checker");
      }
    }
    Problem valued = problem.withScoring(problem.scoring().withObjective(objective));
    if (objective.isRelative()) {
      return canEarnShares(problem.scoring().whole())
          ? valued
          : rescored(valued, CaseGroup.equalShares(problem.cases()));
    }
    for (Setting<?> setting : List.of(Keys.POINTS, Keys.SUBTASKS)) {
      if (values.has(setting)) {
        throw values.fault(
            setting,
            "cannot go with the objective total, under which each case earns its value; remove it, or take maximize");
      }
    }
    return rescored(valued, sumOfValues(problem.cases()));
  }

  /** Whether the cases have points of their own, of which any share may be earned. */
  private static boolean canEarnShares(CaseGroup whole) {
    return whole.rule().aggregation() != CaseGroup.Aggregation.ALL
        && whole.leaves().stream().noneMatch(leaf -> leaf.scorePolicy().unbounded())
        && whole.groups().allMatch(group -> group.lowest() == null || group.lowest().signum() <= 0);
  }

  private static Problem rescored(Problem problem, CaseGroup whole) {
    return problem.withScoring(problem.scoring().withDecimals(null)).scoredBy(whole);
  }

  private static CaseGroup sumOfValues(List<Case> cases) {
    List<ScoreNode> leaves = new ArrayList<>();
    for (Case each : cases) {
      ScoreNode.CheckerScorePolicy policy =
          each.sample()
              ? ScoreNode.CheckerScorePolicy.IGNORED
              : ScoreNode.CheckerScorePolicy.REQUIRED_SIGNED;
      leaves.add(new ScoreNode.Leaf(leaves.size(), BigDecimal.ZERO, BigDecimal.ZERO, policy));
    }
    return CaseGroup.total(leaves, null);
  }
}
