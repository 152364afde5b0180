package jury.report;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import jury.judge.Scorer;
import jury.judge.Scoresheet;
import jury.judge.ScoringRecords;
import jury.problem.Expectation;
import jury.problem.Scoring;
import jury.result.Adjustments;
import jury.result.Contestant;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.SubtaskResult;
import jury.text.Names;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/** Scores a stored report's results again, to see that its scores follow from them. */
public final class Recount {
  private final StoredReport report;

  /** Null for a problem whose scoring the report does not record. */
  private final List<@Nullable Scorer> scorers = new ArrayList<>();

  public Recount(StoredReport report) {
    this.report = report;
    for (ProblemRecord record : report.metadata().problems()) {
      Scoring scoring = ScoringRecords.scoringOf(record);
      scorers.add(scoring == null ? null : new Scorer(record.id(), scoring));
    }
  }

  /**
   * Checks one contestant's scores.
   *
   * @throws UsageException if one is not what the results and the adjustments come to
   */
  public void check(Contestant contestant) {
    BigDecimal sum = BigDecimal.ZERO;
    Adjustments adjustments = contestant.adjusting();
    for (int index = 0; index < scorers.size(); index++) {
      ProblemResult problem = contestant.problems().get(index);
      Scorer scorer = scorers.get(index);
      // A score out of its range leaves a JE in place of the result that gave it.
      if (scorer != null
          && problem.results().stream()
              .noneMatch(result -> result.reason() == Reason.SCORE_OUT_OF_RANGE)) {
        check(contestant, problem, scorer.score(problem.results()));
      }
      sum = sum.add(adjustments.scoreOn(problem.problem(), BigDecimal.valueOf(problem.score())));
    }
    require(contestant, "total", contestant.score(), adjustments.total(sum).doubleValue());
  }

  private void check(Contestant contestant, ProblemResult problem, Scoresheet sheet) {
    require(
        contestant, "score for " + problem.problem(), problem.score(), sheet.score().doubleValue());
    List<SubtaskResult> stated = requireNonNullElse(problem.subtasks(), List.of());
    for (int index = 0; index < Math.min(stated.size(), sheet.subtasks().size()); index++) {
      SubtaskResult subtask = stated.get(index);
      require(
          contestant,
          "score for subtask " + subtask.id() + " of " + problem.problem(),
          subtask.score(),
          sheet.subtasks().get(index).score());
    }
  }

  private void require(Contestant contestant, String what, double stated, double counted) {
    if (!(Math.abs(stated - counted) <= Expectation.ROUNDING * Math.max(1, Math.abs(counted)))) {
      throw new UsageException(
          Names.of(report.file())
              + " gives "
              + contestant.name()
              + " "
              + Text.exact(stated)
              + " as the "
              + what
              + ", but the results come to "
              + Text.number(counted)
              + ". To change a score, add it under adjustments in the contest file, and grade again");
    }
  }
}
