package jury.problem;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cases and groups that are scored together. A group equals only itself, and its id is only for
 * people: several may have the same.
 */
public final class CaseGroup implements ScoreNode {
  public static final BigDecimal POINTS = BigDecimal.valueOf(100);

  private final String id;
  private final Role role;
  private final List<ScoreNode> members;
  private final Rule rule;
  private final List<CaseGroup> requires;
  private final @Nullable BigDecimal lowest;
  private final @Nullable BigDecimal highest;
  private final @Nullable BigDecimal best;
  private final List<Leaf> leaves;
  private final boolean mayBeNegative;

  /**
   * Makes a group.
   *
   * @param id such as {@code secret/subtask1}; empty for the whole problem
   * @param requires the groups that must pass for this one to score. Each is an earlier member of a
   *     group that this one is in
   * @param lowest the lowest legal score, if bounded
   * @param highest the highest legal score, if bounded
   */
  public CaseGroup(
      String id,
      Role role,
      List<ScoreNode> members,
      Rule rule,
      List<CaseGroup> requires,
      @Nullable BigDecimal lowest,
      @Nullable BigDecimal highest) {
    this.id = id;
    this.role = role;
    this.members = members;
    this.rule = rule;
    this.requires = requires;
    this.lowest = lowest;
    this.highest = highest;
    this.best = best(members, rule.aggregation, highest);
    this.leaves = members.stream().flatMap(member -> member.leaves().stream()).toList();
    this.mayBeNegative = leaves.stream().anyMatch(Leaf::mayBeNegative);
  }

  /** A group that requires no other, and whose score has no bounds. */
  public CaseGroup(String id, Role role, List<ScoreNode> members, Rule rule) {
    this(id, role, members, rule, List.of(), null, null);
  }

  public enum Role {
    PART,
    /** A part whose score the report gives. */
    SUBTASK,
    /** It is run, but its parent takes no notice of it. Samples often are. */
    UNCOUNTED
  }

  /** How the members' outcomes make the group's. */
  public record Rule(Aggregation aggregation, Acceptance acceptance, boolean stopsOnReject) {
    public static final Rule TOTAL = new Rule(Aggregation.SUM, Acceptance.ALWAYS, false);

    /** The least that a case earns. The group passes if each earns anything. */
    public static final Rule LEAST_OF_ANY_PARTS =
        new Rule(Aggregation.MIN, Acceptance.ALL_IN_PART, false);

    public static Rule of(Aggregation aggregation) {
      return new Rule(aggregation, Acceptance.ALL_IN_FULL, false);
    }
  }

  public enum Aggregation {
    SUM,
    AVG,
    MIN,
    MAX,
    /** The highest score if the group passes, and otherwise 0. */
    ALL;

    /** Of no scores it is 0. A group that is scored by {@link #ALL} does not use this. */
    public BigDecimal of(List<BigDecimal> scores) {
      return switch (this) {
        case MIN -> scores.stream().reduce(BigDecimal::min).orElse(BigDecimal.ZERO);
        case MAX -> scores.stream().reduce(BigDecimal::max).orElse(BigDecimal.ZERO);
        case AVG -> share(sum(scores), scores.size());
        case SUM, ALL -> sum(scores);
      };
    }

    /** Equal shares have many digits, so each run of them is multiplied, not added up. */
    private static BigDecimal sum(List<BigDecimal> scores) {
      BigDecimal sum = BigDecimal.ZERO;
      int start = 0;
      for (int end = 1; end <= scores.size(); end++) {
        if (end == scores.size() || scores.get(end).compareTo(scores.get(start)) != 0) {
          sum = sum.add(scores.get(start).multiply(BigDecimal.valueOf(end - start)));
          start = end;
        }
      }
      return sum;
    }

    /** The word of the contest file. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Which members must pass for the group to. A whole problem that does not pass scores 0. */
  public enum Acceptance {
    /** All, and a case only with all its points. */
    ALL_IN_FULL,
    /** All, and a case with any score that its validator gives. */
    ALL,
    /** All, and a case with any part of its points. */
    ALL_IN_PART,
    ANY,
    ALWAYS
  }

  /** A whole problem that scores the sum of its parts. */
  public static CaseGroup total(List<ScoreNode> parts, @Nullable BigDecimal highest) {
    return new CaseGroup("", Role.PART, parts, Rule.TOTAL, List.of(), null, highest);
  }

  /** 100 points, shared equally among the cases that are not samples. */
  public static CaseGroup equalShares(List<Case> cases) {
    BigDecimal share = share(POINTS, (int) cases.stream().filter(each -> !each.sample()).count());
    List<ScoreNode> leaves = new ArrayList<>();
    for (Case each : cases) {
      leaves.add(Leaf.worth(leaves.size(), each.sample() ? BigDecimal.ZERO : share));
    }
    return total(leaves, POINTS);
  }

  /** Some cases that are worth these points together. */
  public static CaseGroup subtask(
      String id,
      List<Integer> cases,
      Aggregation aggregation,
      BigDecimal points,
      List<CaseGroup> requires) {
    BigDecimal each = aggregation == Aggregation.SUM ? share(points, cases.size()) : points;
    return new CaseGroup(
        id,
        Role.SUBTASK,
        cases.stream().<ScoreNode>map(index -> Leaf.worth(index, each)).toList(),
        Rule.of(aggregation),
        requires,
        null,
        points);
  }

  /** A part that earns these points if all its members pass, and otherwise none. */
  public static CaseGroup allOrNothing(
      String id, List<ScoreNode> members, @Nullable BigDecimal points) {
    return new CaseGroup(id, Role.PART, members, Rule.of(Aggregation.ALL), List.of(), null, points);
  }

  /** The samples, which are run and earn nothing. */
  public static CaseGroup samples(List<Integer> cases) {
    List<ScoreNode> leaves =
        cases.stream().<ScoreNode>map(index -> Leaf.worth(index, BigDecimal.ZERO)).toList();
    return new CaseGroup("sample", Role.UNCOUNTED, leaves, Rule.of(Aggregation.SUM));
  }

  public static BigDecimal share(BigDecimal points, int count) {
    return points.divide(BigDecimal.valueOf(Math.max(1, count)), PRECISION);
  }

  public static boolean counts(ScoreNode member) {
    return !(member instanceof CaseGroup group && group.role == Role.UNCOUNTED);
  }

  public String id() {
    return id;
  }

  public Role role() {
    return role;
  }

  public List<ScoreNode> members() {
    return members;
  }

  public Rule rule() {
    return rule;
  }

  public List<CaseGroup> requires() {
    return requires;
  }

  public @Nullable BigDecimal lowest() {
    return lowest;
  }

  public @Nullable BigDecimal highest() {
    return highest;
  }

  /** Whether a case in it can score less than nothing. */
  public boolean mayBeNegative() {
    return mayBeNegative;
  }

  public List<String> requiredIds() {
    return requires.stream().map(CaseGroup::id).toList();
  }

  /** A group like this one, which requires these. */
  public CaseGroup requiring(List<CaseGroup> others) {
    return new CaseGroup(id, role, members, rule, others, lowest, highest);
  }

  @Override
  public @Nullable BigDecimal best() {
    return best;
  }

  private static @Nullable BigDecimal best(
      List<ScoreNode> members, Aggregation aggregation, @Nullable BigDecimal highest) {
    if (aggregation == Aggregation.ALL) {
      return highest;
    }
    List<BigDecimal> bests = new ArrayList<>();
    for (ScoreNode member : members) {
      if (counts(member)) {
        BigDecimal best = member.best();
        if (best == null) {
          return highest;
        }
        bests.add(best);
      }
    }
    BigDecimal attainable = aggregation.of(bests);
    return highest == null ? attainable : attainable.min(highest);
  }

  @Override
  public List<Leaf> leaves() {
    return leaves;
  }

  /** The cases whose outcomes reach this group's. */
  List<Leaf> countedLeaves() {
    return members.stream()
        .filter(CaseGroup::counts)
        .flatMap(
            member ->
                (member instanceof CaseGroup group ? group.countedLeaves() : member.leaves())
                    .stream())
        .toList();
  }

  /** The groups in it and then itself, in the order in which they are scored. */
  public Stream<CaseGroup> groups() {
    return Stream.concat(
        members.stream()
            .flatMap(member -> member instanceof CaseGroup group ? group.groups() : Stream.of()),
        Stream.of(this));
  }

  /** The subtasks in it, in order. */
  public List<CaseGroup> subtasks() {
    return role == Role.SUBTASK
        ? List.of(this)
        : members.stream()
            .flatMap(
                member ->
                    member instanceof CaseGroup group ? group.subtasks().stream() : Stream.of())
            .toList();
  }
}
