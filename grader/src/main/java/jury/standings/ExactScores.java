package jury.standings;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.judge.Scorer;
import jury.judge.ScoringRecords;
import jury.problem.Objective;
import jury.result.Adjustments;
import jury.result.ContestantResult;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.RoundIds;

/**
 * Works final scores out from the values again where the objective is {@code total}, since the
 * doubles of a report cannot tell 10^18 from 10^18 + 1.
 */
final class ExactScores {
  /** Stands for the whole contest among the ids of rounds and problems. */
  static final String TOTAL = "";

  private final Map<String, Scorer> scorers = new HashMap<>();

  /** Whether other problems' shares of points, such as thirds, are added to the values. */
  private final boolean withShares;

  ExactScores(List<ProblemRecord> problems) {
    withShares = problems.stream().anyMatch(each -> each.objective() != Objective.TOTAL);
    if (problems.stream().anyMatch(each -> each.objective() == Objective.TOTAL)) {
      for (ProblemRecord each : problems) {
        if (each.objective() != null) {
          scorers.put(
              each.id(), new Scorer(each.id(), requireNonNull(ScoringRecords.scoringOf(each))));
        }
      }
    }
  }

  /** By problem, by round and under {@link #TOTAL}; empty if no problem adds values up. */
  Map<String, BigDecimal> of(ContestantResult contestant) {
    if (scorers.isEmpty()) {
      return Map.of();
    }
    Adjustments adjustments = contestant.adjustmentsOrNone();
    Map<String, BigDecimal> scores = new HashMap<>();
    Map<String, BigDecimal> byRound = new HashMap<>();
    for (ProblemResult work : contestant.problems()) {
      BigDecimal score =
          adjustments.scoreOn(
              work.problem(), ProblemResult.afterPenalty(judged(work), work.latePenalty()));
      scores.put(work.problem(), score);
      byRound.merge(RoundIds.roundOf(work.problem()), score, BigDecimal::add);
    }
    byRound.replaceAll(adjustments::subtotal);
    scores.putAll(byRound);
    scores.put(
        TOTAL,
        adjustments.total(byRound.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add)));
    if (withShares) {
      scores.replaceAll(
          (unused, score) -> score.setScale(RelativeScores.DECIMALS, RoundingMode.HALF_EVEN));
    }
    return scores;
  }

  private BigDecimal judged(ProblemResult work) {
    Scorer scorer = scorers.get(work.problem());
    return scorer == null ? BigDecimal.valueOf(work.score()) : scorer.score(work.results()).score();
  }
}
