package jury.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import jury.problem.CaseGroup;
import jury.problem.Objective;
import jury.problem.ScoreNode;
import org.jspecify.annotations.Nullable;

/**
 * How a problem's results make its score, whole, so that a report can be scored again.
 *
 * @param scaledTo the points that the problem's own scores are scaled to, if they are
 * @param decimals those that its own score is rounded to, if it is
 * @param objective null unless it is an optimization problem
 */
public record ScoringRecord(
    @Nullable Double scaledTo,
    @Nullable Integer decimals,
    @Nullable Objective objective,
    Part whole) {
  /** No double has more. */
  private static final int MAX_DECIMALS = 400;

  public ScoringRecord {
    requireNonNull(whole, "a problem's scoring lacks its groups");
    if (decimals != null && (decimals < -MAX_DECIMALS || decimals > MAX_DECIMALS)) {
      throw new IllegalArgumentException("a problem's scoring has " + decimals + " decimals");
    }
  }

  /** Either a group with its members, or some cases. */
  public record Part(
      @Nullable GroupRules group, @Nullable List<Part> members, @Nullable Cases cases) {
    public Part {
      if ((cases == null) == (group == null) || (group == null) != (members == null)) {
        throw new IllegalArgumentException(
            "a part of a problem's scoring is neither a group nor cases");
      }
    }
  }

  /**
   * All of a {@link CaseGroup} but its members.
   *
   * @param requires ids, each of which stands for every earlier group that has it
   * @param requiredPlaces where the ids would stand for too many groups, the places of those that
   *     are meant: from 0, with each group after its members
   */
  public record GroupRules(
      String id,
      CaseGroup.Role role,
      CaseGroup.Rule rule,
      @Nullable List<String> requires,
      @Nullable List<Integer> requiredPlaces,
      @Nullable Double lowest,
      @Nullable Double highest) {
    public GroupRules {
      requireNonNull(id, "a group lacks its id");
      requireNonNull(role, "a group lacks its role");
      requireNonNull(rule, "a group lacks its rule");
      requireNonNull(rule.aggregation(), "a group's rule lacks its aggregation");
      requireNonNull(rule.acceptance(), "a group's rule lacks its acceptance");
    }
  }

  /**
   * Cases in a row that are each worth the same. The first is a place among the problem's, from 0.
   */
  public record Cases(
      int first,
      int count,
      double accepted,
      double rejected,
      ScoreNode.CheckerScorePolicy scoreFile) {
    public Cases {
      requireNonNull(scoreFile, "scored cases lack their scoreFile");
    }
  }
}
