package jury.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cases and groups that are scored together.
 *
 * @param id such as {@code secret/subtask1}; empty for the whole problem
 * @param counted whether its parent takes notice of it; samples are run, but often not counted
 * @param requires the earlier groups that must pass for this one to be run
 * @param least the lowest legal score, if bounded
 * @param most the highest legal score, if bounded
 */
public record Group(
    String id,
    List<Scored> members,
    Rule rule,
    boolean counted,
    List<String> requires,
    @Nullable BigDecimal least,
    @Nullable BigDecimal most)
    implements Scored {
  public static final BigDecimal POINTS = BigDecimal.valueOf(100);

  /** How the members' outcomes make the group's. */
  public record Rule(Aggregation aggregation, Acceptance acceptance, boolean stopsOnReject) {
    public static Rule of(Aggregation aggregation) {
      return new Rule(aggregation, Acceptance.ALL, false);
    }
  }

  public enum Aggregation {
    SUM,
    AVG,
    MIN,
    MAX,
    /** The highest score if the group is accepted, and otherwise 0. */
    PASS_FAIL
  }

  /** Which members must be accepted for the group to be. A whole problem that is not scores 0. */
  public enum Acceptance {
    ALL,
    ANY,
    ALWAYS
  }

  /** 100 points, shared equally among the cases that are not samples. */
  public static Group equalShares(List<Case> cases) {
    long scored = cases.stream().filter(each -> !each.sample()).count();
    BigDecimal share = POINTS.divide(BigDecimal.valueOf(Math.max(1, scored)), PRECISION);
    List<Scored> leaves = new ArrayList<>();
    for (Case each : cases) {
      leaves.add(
          new Leaf(
              leaves.size(),
              each.sample() ? BigDecimal.ZERO : share,
              BigDecimal.ZERO,
              ScoreFile.IGNORED));
    }
    return new Group(
        "",
        leaves,
        new Rule(Aggregation.SUM, Acceptance.ALWAYS, false),
        true,
        List.of(),
        null,
        POINTS);
  }

  /** Whether a failure can leave later cases out. */
  public boolean maySkip() {
    return rule.stopsOnReject()
        || !requires.isEmpty()
        || members.stream().anyMatch(member -> member instanceof Group group && group.maySkip());
  }

  public Stream<Leaf> leaves() {
    return members.stream()
        .flatMap(
            member -> member instanceof Group group ? group.leaves() : Stream.of((Leaf) member));
  }
}
