package jury.standings;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.judge.ProblemScore;
import jury.judge.Scorer;
import jury.judge.ScoringRecords;
import jury.problem.Objective;
import jury.result.AttemptRecord;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.SubtaskResult;
import org.jspecify.annotations.Nullable;

/** Scores each contestant's values against the bests. It changes no verdict. */
public final class RelativeScores {
  /**
   * Rounding to these makes scores equal that are equal as fractions, such as 3 × 100/3 and 100.
   */
  static final int DECIMALS = 9;

  private final List<ProblemRecord> problems;

  /** By the place of the problem, for those with a relative objective. */
  private final Map<Integer, Scorer> scorers = new HashMap<>();

  /** The problems have their bests. */
  public RelativeScores(List<ProblemRecord> problems) {
    this.problems = problems;
    for (int index = 0; index < problems.size(); index++) {
      ProblemRecord problem = problems.get(index);
      if (problem.isRelative()) {
        scorers.put(
            index, new Scorer(problem.id(), requireNonNull(ScoringRecords.scoringOf(problem))));
      }
    }
  }

  /** The share of a case's points that a value earns; null if that is all of them. */
  public static @Nullable BigDecimal fraction(
      Objective objective, String value, @Nullable String best) {
    BigDecimal share =
        objective.share(new BigDecimal(value), best == null ? null : new BigDecimal(best));
    return share.compareTo(BigDecimal.ONE) == 0 ? null : share;
  }

  public ContestantResult of(ContestantResult judged) {
    if (scorers.isEmpty()) {
      return judged;
    }
    List<ProblemResult> exact = new ArrayList<>(judged.problems());
    List<ProblemResult> rounded = new ArrayList<>(judged.problems());
    scorers.forEach(
        (index, scorer) -> {
          ProblemResult work = judged.problems().get(index);
          ProblemScore scored = scorer.score(withFractions(problems.get(index), work.results()));
          exact.set(index, work.withScore(scored.score().doubleValue()));
          rounded.set(index, rescored(work, scored));
        });
    double total = Tally.total(judged.withProblems(exact));
    return judged.withProblems(rounded).withScore(rounded(total));
  }

  private static List<CaseResult> withFractions(ProblemRecord problem, List<CaseResult> judged) {
    Objective objective = requireNonNull(problem.objective());
    List<CaseResult> results = new ArrayList<>();
    for (CaseResult result : judged) {
      String value = result.value();
      String best = problem.cases().get(results.size()).best();
      results.add(value == null ? result : result.withFraction(fraction(objective, value, best)));
    }
    return results;
  }

  private static ProblemResult rescored(ProblemResult work, ProblemScore scored) {
    double score = rounded(scored.score().doubleValue());
    List<SubtaskResult> subtasks =
        scored.subtasks().stream().map(each -> each.withScore(rounded(each.score()))).toList();
    ProblemResult result =
        work.withScore(score)
            .withSubtasks(subtasks.isEmpty() ? null : subtasks)
            .withResults(scored.results());
    if (work.attempts() == null) {
      return result;
    }
    // The only attempts with a score are the one that counts and those that are the same.
    List<AttemptRecord> attempts =
        work.attempts().stream()
            .map(each -> each.score() == null ? each : each.withScore(score))
            .toList();
    return result.withAttempts(attempts);
  }

  private static double rounded(double score) {
    return BigDecimal.valueOf(score).setScale(DECIMALS, RoundingMode.HALF_EVEN).doubleValue();
  }
}
