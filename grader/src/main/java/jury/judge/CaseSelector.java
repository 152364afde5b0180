package jury.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import jury.problem.Group;
import jury.problem.Problem;
import jury.problem.Scored;
import jury.result.Result;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** Goes through a problem's cases in the order of its scoring, and judges those that are needed. */
public final class CaseSelector {
  private final Problem problem;
  private final Skipping skipping;
  private final IntFunction<Result> judge;
  private final boolean onlySamples;
  private final @Nullable Result[] results;
  private final Map<Integer, String> whySkipped = new HashMap<>();
  private final Set<String> failedGroups = new HashSet<>();

  /** Which cases are left out. */
  public enum Skipping {
    NONE,
    /** Those that the problem's rules leave out. */
    BY_RULES,
    /** Also those that can no longer change the score. */
    NEEDLESS
  }

  private CaseSelector(Problem problem, Skipping skipping, IntFunction<Result> judge) {
    this.problem = problem;
    this.skipping = skipping;
    this.judge = judge;
    this.onlySamples = problem.hasOnlySamples();
    this.results = new Result[problem.cases().size()];
  }

  /**
   * A result for each case. The judge is asked at most once for a case, and the rest are skipped.
   */
  public static List<Result> judge(Problem problem, Skipping skipping, IntFunction<Result> judge) {
    CaseSelector selector = new CaseSelector(problem, skipping, judge);
    if (skipping != Skipping.NONE && maySkip(problem.scoring(), skipping)) {
      selector.walk(problem.scoring(), true);
    }
    return IntStream.range(0, problem.cases().size()).mapToObj(selector::finalResult).toList();
  }

  /** The cases in the order in which they are asked for, if all are. */
  static List<Integer> order(Problem problem, Skipping skipping) {
    return maySkip(problem.scoring(), skipping)
        ? problem.scoring().leaves().stream().map(Scored.Leaf::index).distinct().toList()
        : IntStream.range(0, problem.cases().size()).boxed().toList();
  }

  /** Whether a failure can leave later cases out. */
  static boolean maySkip(Group group, Skipping skipping) {
    boolean settles =
        group.rule().aggregation() == Group.Aggregation.ALL
            || group.rule().aggregation() == Group.Aggregation.MIN
            || (group.id().isEmpty() && needsAll(group));
    return skipping != Skipping.NONE
        && (group.rule().stopsOnReject()
            || !group.requires().isEmpty()
            || (skipping == Skipping.NEEDLESS && settles)
            || group.members().stream()
                .anyMatch(member -> member instanceof Group inner && maySkip(inner, skipping)));
  }

  private Result finalResult(int index) {
    String why = whySkipped.get(index);
    return results[index] != null || why == null
        ? result(index)
        : Result.of(
            problem.cases().get(index).id(),
            Judgement.rejected(Verdict.SKIPPED, Reason.SKIPPED, "not judged, because " + why));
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
  private Outcome walk(Group group, boolean failureIsFatal) {
    Optional<String> unmet = group.requires().stream().filter(failedGroups::contains).findFirst();
    unmet.ifPresent(needed -> skip(group, "it needs " + needed + " to pass"));
    Outcome outcome = unmet.isPresent() ? Outcome.NOTHING : walkMembers(group, failureIsFatal);
    if (!outcome.passed()) {
      failedGroups.add(group.id());
    }
    return outcome;
  }

  private Outcome walkMembers(Group group, boolean failureIsFatal) {
    boolean anyFailureIsFatal =
        needsAll(group) && (failureIsFatal || group.rule().aggregation() == Group.Aggregation.ALL);
    List<Outcome> outcomes = new ArrayList<>();
    boolean settled = false;
    for (Scored member : group.members()) {
      if (settled) {
        skip(
            member,
            "an earlier case of "
                + (group.id().isEmpty() ? "the problem" : group.id())
                + " failed");
        continue;
      }
      Outcome outcome =
          member instanceof Scored.Leaf leaf
              ? Outcome.of(leaf, result(leaf.index()), group, onlySamples)
              : walk((Group) member, anyFailureIsFatal && Group.counts(member));
      if (Group.counts(member)) {
        outcomes.add(outcome);
        settled =
            !outcome.passed()
                && (group.rule().stopsOnReject()
                    || (skipping == Skipping.NEEDLESS
                        && outcome.attempted()
                        && (anyFailureIsFatal || isTheMinimum(outcome, group))));
      }
    }
    return Outcome.of(group, outcomes);
  }

  private static boolean needsAll(Group group) {
    return switch (group.rule().acceptance()) {
      case ALL, ALL_IN_FULL, ALL_IN_PART -> true;
      case ANY, ALWAYS -> false;
    };
  }

  /**
   * Whether a failure leaves a group that is scored by its minimum with nothing to lose or gain.
   */
  private static boolean isTheMinimum(Outcome failure, Group group) {
    return group.rule().aggregation() == Group.Aggregation.MIN
        && group.rule().acceptance() != Group.Acceptance.ANY
        && failure.score().signum() == 0
        && group.leaves().stream()
            .noneMatch(
                leaf ->
                    leaf.scoreFile().signed()
                        || leaf.accepted().signum() < 0
                        || leaf.rejected().signum() < 0);
  }

  private void skip(Scored member, String why) {
    member.leaves().forEach(leaf -> whySkipped.putIfAbsent(leaf.index(), why));
  }
}
