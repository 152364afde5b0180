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
import jury.problem.CaseGroup;
import jury.problem.Expectation;
import jury.problem.ScoreNode;
import jury.problem.Scoring;
import jury.result.CaseResult;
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
  private final SkipPolicy skipping;
  private final IntFunction<CaseResult> judge;
  private final boolean onlySamples;
  private final @Nullable CaseResult[] results;
  private final @Nullable String[] whySkipped;
  private final Map<CaseGroup, NodeScore> outcomes = new LinkedHashMap<>();
  private final Map<CaseGroup, CaseGroup> unmetNeeds = new HashMap<>();
  private final List<CaseGroup> outOfRange = new ArrayList<>();
  private final NodeScore whole;

  /** Walks the tree. The judge is asked at most once for a case. */
  Evaluation(Scoring scoring, SkipPolicy skipping, IntFunction<CaseResult> judge) {
    this.scoring = scoring;
    this.skipping = skipping;
    this.judge = judge;
    this.onlySamples = scoring.hasOnlySamples();
    this.results = new CaseResult[scoring.caseIds().size()];
    this.whySkipped = new String[results.length];
    this.whole = evaluate(scoring.whole(), true);
  }

  /** Whether a failure can leave later cases out. */
  static boolean maySkip(Scoring scoring, SkipPolicy skipping) {
    // A case that earns its owner nothing may still have the best value.
    if (scoring.isRelative()) {
      return false;
    }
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

  static String nameOf(CaseGroup group) {
    return group.id().isEmpty() ? "the problem" : group.id();
  }

  NodeScore whole() {
    return whole;
  }

  /** The score of each group that was reached, in a new map. */
  Map<CaseGroup, BigDecimal> scores() {
    Map<CaseGroup, BigDecimal> scores = new LinkedHashMap<>();
    outcomes.forEach((group, outcome) -> scores.put(group, outcome.score()));
    return scores;
  }

  /** The group whose failure cost a subtask its points; null if that is not the cause. */
  @Nullable CaseGroup unmetNeed(CaseGroup subtask) {
    return unmetNeeds.get(subtask);
  }

  /** The groups that came to a score which their rules forbid, and so count as nothing. */
  List<CaseGroup> outOfRange() {
    return outOfRange;
  }

  /** A result for each case. One that a group left out, and no other needed, is skipped. */
  List<CaseResult> results() {
    return IntStream.range(0, results.length).mapToObj(this::resultOrSkipped).toList();
  }

  private CaseResult resultOrSkipped(int index) {
    if (results[index] != null || whySkipped[index] == null) {
      return result(index);
    }
    return CaseResult.of(
        scoring.caseIds().get(index),
        Judgement.rejected(
            Verdict.SKIPPED, Reason.SKIPPED, "not judged, because " + whySkipped[index]));
  }

  private CaseResult result(int index) {
    CaseResult result = results[index];
    if (result == null) {
      result = judge.apply(index);
      results[index] = result;
    }
    return result;
  }

  /** The flag says whether the group's score is lost anyway if the group does not pass. */
  private NodeScore evaluate(CaseGroup group, boolean failureIsFatal) {
    NodeScore outcome = scoreIfRequirementFailed(group);
    if (outcome == null) {
      outcome = combineMembers(group, failureIsFatal);
      if (!isInRange(group, outcome)) {
        outOfRange.add(group);
        outcome = NodeScore.nothing(outcome.loss());
      }
    }
    outcomes.put(group, outcome);
    return outcome;
  }

  /** No points if a required group has failed, whose cases are blamed for the loss; else null. */
  private @Nullable NodeScore scoreIfRequirementFailed(CaseGroup group) {
    for (CaseGroup needed : group.requires()) {
      NodeScore earlier = outcomes.get(needed);
      if (earlier != null && !earlier.passed()) {
        group.subtasks().forEach(subtask -> unmetNeeds.put(subtask, needed));
        skip(group, "it needs " + needed.id() + " to pass");
        return NodeScore.nothing(
            earlier.loss().sharing(requireNonNullElse(group.best(), BigDecimal.ZERO)));
      }
    }
    return null;
  }

  private NodeScore combineMembers(CaseGroup group, boolean failureIsFatal) {
    boolean anyFailureIsFatal =
        needsAll(group)
            && (failureIsFatal || group.rule().aggregation() == CaseGroup.Aggregation.ALL);
    List<NodeScore> counted = new ArrayList<>();
    String whyStopped = null;
    for (ScoreNode member : group.members()) {
      if (whyStopped != null) {
        skip(member, whyStopped);
        continue;
      }
      NodeScore outcome =
          member instanceof ScoreNode.Leaf leaf
              ? NodeScore.of(leaf, result(leaf.index()), group, onlySamples)
              : evaluate((CaseGroup) member, anyFailureIsFatal && CaseGroup.counts(member));
      if (CaseGroup.counts(member)) {
        counted.add(outcome);
        if (!outcome.passed() && stopsAt(outcome, group, anyFailureIsFatal)) {
          whyStopped = "an earlier case of " + nameOf(group) + " failed";
        }
      }
    }
    return NodeScore.of(group, counted);
  }

  private boolean stopsAt(NodeScore failure, CaseGroup group, boolean isFatal) {
    return group.rule().stopsOnReject()
        || (skipping == SkipPolicy.NEEDLESS
            && failure.attempted()
            && (isFatal || isTheMinimum(failure, group)));
  }

  /**
   * Whether a failure leaves a group that is scored by its minimum with nothing to lose or gain.
   */
  private static boolean isTheMinimum(NodeScore failure, CaseGroup group) {
    return group.rule().aggregation() == CaseGroup.Aggregation.MIN
        && group.rule().acceptance() != CaseGroup.Acceptance.ANY
        && failure.score().signum() == 0
        && !group.mayBeNegative();
  }

  private static boolean isInRange(CaseGroup group, NodeScore outcome) {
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

  private void skip(ScoreNode member, String why) {
    for (ScoreNode.Leaf leaf : member.leaves()) {
      if (whySkipped[leaf.index()] == null) {
        whySkipped[leaf.index()] = why;
      }
    }
  }

  private static boolean skipsByRule(CaseGroup group) {
    return group.rule().stopsOnReject() || !group.requires().isEmpty();
  }

  /** Whether its worst member decides its score. */
  private static boolean goesByItsWorst(CaseGroup group) {
    return group.rule().aggregation() == CaseGroup.Aggregation.ALL
        || group.rule().aggregation() == CaseGroup.Aggregation.MIN;
  }

  private static boolean needsAll(CaseGroup group) {
    return switch (group.rule().acceptance()) {
      case ALL, ALL_IN_FULL, ALL_IN_PART -> true;
      case ANY, ALWAYS -> false;
    };
  }
}
