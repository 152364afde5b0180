package jury.judge;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import jury.problem.Expectation;
import jury.problem.Group;
import jury.problem.Scored;
import jury.problem.Scoring;
import jury.result.Result;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The one walk over a scoring tree. It asks for each case when it needs it, and finds what each
 * group earns and loses. Its time is linear in the size of the tree.
 */
final class Evaluation {
  private static final BigDecimal ROUNDING = BigDecimal.valueOf(Expectation.ROUNDING);

  private final Scoring scoring;
  private final Skipping skipping;
  private final IntFunction<Result> judge;
  private final boolean onlySamples;
  private final @Nullable Result[] results;
  private final @Nullable String[] whySkipped;
  private final Map<Group, Outcome> outcomes = new LinkedHashMap<>();
  private final Map<Group, Group> unmetNeeds = new HashMap<>();
  private final List<Group> outOfRange = new ArrayList<>();
  private final Outcome whole;

  /** Walks the tree. The judge is asked at most once for a case. */
  Evaluation(Scoring scoring, Skipping skipping, IntFunction<Result> judge) {
    this.scoring = scoring;
    this.skipping = skipping;
    this.judge = judge;
    this.onlySamples = scoring.hasOnlySamples();
    this.results = new Result[scoring.caseIds().size()];
    this.whySkipped = new String[results.length];
    this.whole = evaluate(scoring.whole(), true);
  }

  /** Whether a failure can leave later cases out. */
  static boolean maySkip(Scoring scoring, Skipping skipping) {
    return switch (skipping) {
      case NONE -> false;
      case BY_RULES -> scoring.whole().groups().anyMatch(Evaluation::skipsByRule);
      case NEEDLESS ->
          needsAll(scoring.whole())
              || scoring
                  .whole()
                  .groups()
                  .anyMatch(each -> skipsByRule(each) || goesByItsWorst(each));
    };
  }

  static String nameOf(Group group) {
    return group.id().isEmpty() ? "the problem" : group.id();
  }

  Outcome whole() {
    return whole;
  }

  /** The score of each group that was reached, in a new map. */
  Map<Group, BigDecimal> scores() {
    Map<Group, BigDecimal> scores = new LinkedHashMap<>();
    outcomes.forEach((group, outcome) -> scores.put(group, outcome.score()));
    return scores;
  }

  /** The group whose failure cost a subtask its points; null if that is not the cause. */
  @Nullable Group unmetNeed(Group subtask) {
    return unmetNeeds.get(subtask);
  }

  /** The groups that came to a score which their rules forbid, and so count as nothing. */
  List<Group> outOfRange() {
    return outOfRange;
  }

  /** A result for each case. One that a group left out, and no other needed, is skipped. */
  List<Result> results() {
    return IntStream.range(0, results.length).mapToObj(this::resultOrSkipped).toList();
  }

  private Result resultOrSkipped(int index) {
    if (results[index] != null || whySkipped[index] == null) {
      return result(index);
    }
    return Result.of(
        scoring.caseIds().get(index),
        Judgement.rejected(
            Verdict.SKIPPED, Reason.SKIPPED, "not judged, because " + whySkipped[index]));
  }

  private Result result(int index) {
    Result result = results[index];
    if (result == null) {
      result = judge.apply(index);
      results[index] = result;
    }
    return result;
  }

  /** The flag says whether the group's score is lost anyway if the group does not pass. */
  private Outcome evaluate(Group group, boolean failureIsFatal) {
    Outcome outcome = heldBack(group);
    if (outcome == null) {
      outcome = combineMembers(group, failureIsFatal);
      if (!isInRange(group, outcome)) {
        outOfRange.add(group);
        outcome = Outcome.nothing(outcome.loss());
      }
    }
    outcomes.put(group, outcome);
    return outcome;
  }

  /** Null unless a group that it requires has failed. Its points are then charged to that one. */
  private @Nullable Outcome heldBack(Group group) {
    for (Group needed : group.requires()) {
      Outcome earlier = outcomes.get(needed);
      if (earlier != null && !earlier.passed()) {
        group.subtasks().forEach(subtask -> unmetNeeds.put(subtask, needed));
        skip(group, "it needs " + needed.id() + " to pass");
        return Outcome.nothing(
            earlier.loss().sharing(requireNonNullElse(group.best(), BigDecimal.ZERO)));
      }
    }
    return null;
  }

  private Outcome combineMembers(Group group, boolean failureIsFatal) {
    boolean anyFailureIsFatal =
        needsAll(group) && (failureIsFatal || group.rule().aggregation() == Group.Aggregation.ALL);
    List<Outcome> counted = new ArrayList<>();
    String whyStopped = null;
    for (Scored member : group.members()) {
      if (whyStopped != null) {
        skip(member, whyStopped);
        continue;
      }
      Outcome outcome =
          member instanceof Scored.Leaf leaf
              ? Outcome.of(leaf, result(leaf.index()), group, onlySamples)
              : evaluate((Group) member, anyFailureIsFatal && Group.counts(member));
      if (Group.counts(member)) {
        counted.add(outcome);
        if (!outcome.passed() && stopsAt(outcome, group, anyFailureIsFatal)) {
          whyStopped = "an earlier case of " + nameOf(group) + " failed";
        }
      }
    }
    return Outcome.of(group, counted);
  }

  private boolean stopsAt(Outcome failure, Group group, boolean isFatal) {
    return group.rule().stopsOnReject()
        || (skipping == Skipping.NEEDLESS
            && failure.attempted()
            && (isFatal || isTheMinimum(failure, group)));
  }

  /**
   * Whether a failure leaves a group that is scored by its minimum with nothing to lose or gain.
   */
  private static boolean isTheMinimum(Outcome failure, Group group) {
    return group.rule().aggregation() == Group.Aggregation.MIN
        && group.rule().acceptance() != Group.Acceptance.ANY
        && failure.score().signum() == 0
        && !group.mayBeNegative();
  }

  private static boolean isInRange(Group group, Outcome outcome) {
    BigDecimal highest = group.highest();
    BigDecimal lowest = group.lowest();
    boolean over = highest != null && outcome.score().compareTo(highest.add(ROUNDING)) > 0;
    boolean under =
        lowest != null
            && outcome.attempted()
            && outcome.passed()
            && outcome.score().compareTo(lowest.subtract(ROUNDING)) < 0;
    return !over && !under;
  }

  private void skip(Scored member, String why) {
    for (Scored.Leaf leaf : member.leaves()) {
      if (whySkipped[leaf.index()] == null) {
        whySkipped[leaf.index()] = why;
      }
    }
  }

  private static boolean skipsByRule(Group group) {
    return group.rule().stopsOnReject() || !group.requires().isEmpty();
  }

  /** Whether its worst member decides its score. */
  private static boolean goesByItsWorst(Group group) {
    return group.rule().aggregation() == Group.Aggregation.ALL
        || group.rule().aggregation() == Group.Aggregation.MIN;
  }

  private static boolean needsAll(Group group) {
    return switch (group.rule().acceptance()) {
      case ALL, ALL_IN_FULL, ALL_IN_PART -> true;
      case ANY, ALWAYS -> false;
    };
  }
}
