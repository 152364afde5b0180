package jury.judge;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jury.problem.Expectation;
import jury.problem.Group;
import jury.problem.Problem;
import jury.problem.Scored;
import jury.result.ProblemResult;
import jury.result.Result;
import jury.result.SubtaskResult;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** Works out scores from a problem's rules and a result for each case, and from nothing else. */
public final class Scorer {
  private static final BigDecimal ROUNDING = BigDecimal.valueOf(Expectation.ROUNDING);

  /** Shares that add up to the whole miss it by less than this. */
  private static final BigDecimal SUMMING_ERROR = new BigDecimal("1e-12");

  private final Problem problem;
  private final boolean onlySamples;
  private final BitSet demanded;
  private final @Nullable BigDecimal best;
  private final List<Group> subtasks;

  public Scorer(Problem problem) {
    this.problem = problem;
    this.onlySamples = problem.hasOnlySamples();
    this.demanded = problem.demandedCases();
    this.best = problem.ownBest();
    this.subtasks = problem.scoring().subtasks();
  }

  /** A case that the rules leave out may have any result; it changes nothing. */
  public Scoresheet score(List<Result> results) {
    Walk walk = new Walk(results);
    Outcome whole = walk.score(problem.scoring());
    BigDecimal score = problem.rounded(whole.passed() ? whole.score() : BigDecimal.ZERO);
    walk.scores.put("", score);
    return new Scoresheet(
        verdict(score, walk.results),
        problem.scaled(score),
        subtasks.stream().map(walk::subtaskResult).toList(),
        walk.results,
        walk.scores);
  }

  private Verdict verdict(BigDecimal score, List<Result> results) {
    return isSolved(score, best, demanded.stream().mapToObj(results::get))
        ? Verdict.AC
        : shortfall(results);
  }

  /** Full marks or, where there are none to be had, no failure among the scored cases. */
  private static boolean isSolved(
      BigDecimal score, @Nullable BigDecimal best, Stream<Result> scored) {
    if (best == null || best.signum() <= 0) {
      return scored.allMatch(result -> result.verdict() == Verdict.AC);
    }
    return score.add(SUMMING_ERROR).compareTo(best) >= 0;
  }

  private static Verdict shortfall(List<Result> results) {
    Result decisive = ProblemResult.decisive(results);
    if (decisive != null) {
      return decisive.verdict();
    }
    return results.stream().anyMatch(result -> result.verdict() == Verdict.SKIPPED)
        ? Verdict.SKIPPED
        : Verdict.PARTIAL;
  }

  /** One pass over the scoring tree. */
  private final class Walk {
    private final List<Result> results;
    private final Map<String, BigDecimal> scores = new HashMap<>();
    private final Set<String> failedGroups = new HashSet<>();
    private final Map<String, String> unmetNeeds = new HashMap<>();

    Walk(List<Result> results) {
      this.results = new ArrayList<>(results);
    }

    Outcome score(Group group) {
      Optional<String> unmet = group.requires().stream().filter(failedGroups::contains).findFirst();
      unmet.ifPresent(
          needed -> group.subtasks().forEach(subtask -> unmetNeeds.put(subtask.id(), needed)));
      Outcome outcome = unmet.isPresent() ? Outcome.NOTHING : withinRange(group, combine(group));
      scores.put(group.id(), outcome.score());
      if (!outcome.passed()) {
        failedGroups.add(group.id());
      }
      return outcome;
    }

    private Outcome combine(Group group) {
      List<Outcome> outcomes = new ArrayList<>();
      for (Scored member : group.members()) {
        Outcome outcome =
            member instanceof Scored.Leaf leaf
                ? Outcome.of(leaf, results.get(leaf.index()), group, onlySamples)
                : score((Group) member);
        if (Group.counts(member)) {
          outcomes.add(outcome);
          if (group.rule().stopsOnReject() && !outcome.passed()) {
            break;
          }
        }
      }
      return Outcome.of(group, outcomes);
    }

    /**
     * A score that the problem itself rules out is the judge's failure, shown on the first case.
     */
    private Outcome withinRange(Group group, Outcome outcome) {
      boolean over =
          group.highest() != null && outcome.score().compareTo(group.highest().add(ROUNDING)) > 0;
      boolean under =
          group.lowest() != null
              && outcome.passed()
              && outcome.score().compareTo(group.lowest().subtract(ROUNDING)) < 0
              && outcome.attempted();
      if (!over && !under) {
        return outcome;
      }
      int first = group.leaves().get(0).index();
      results.set(
          first,
          Result.of(
              results.get(first).caseId(),
              Judgement.rejected(
                  Verdict.JE,
                  Reason.SCORE_OUT_OF_RANGE,
                  problem.id()
                      + ": the score of "
                      + (group.id().isEmpty() ? "the problem" : group.id())
                      + " is outside the range that the problem gives it; mend its scoring")));
      return Outcome.NOTHING;
    }

    SubtaskResult subtaskResult(Group subtask) {
      BigDecimal score = scores.getOrDefault(subtask.id(), BigDecimal.ZERO);
      BigDecimal full = subtask.best();
      List<Result> own = subtask.leaves().stream().map(leaf -> results.get(leaf.index())).toList();
      boolean scored = scores.containsKey(subtask.id()) && !unmetNeeds.containsKey(subtask.id());
      boolean solved = isSolved(score, full, own.stream());
      return new SubtaskResult(
          subtask.id(),
          problem.scaled(score).doubleValue(),
          full == null ? null : problem.scaled(full).doubleValue(),
          !scored ? Verdict.SKIPPED : solved ? Verdict.AC : shortfall(own),
          unmetNeeds.get(subtask.id()));
    }
  }
}
