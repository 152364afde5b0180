package jury.publish;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.judge.Scorer;
import jury.judge.ScoringRecords;
import jury.problem.Case;
import jury.problem.Scoring;
import jury.result.CaseResult;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.SubtaskResult;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Where the contestants lost their points on one problem: on which cases, and by which mistakes.
 */
final class LossStatistics {
  private final ProblemRecord problem;
  private final @Nullable Scorer scorer;
  private final Map<Mistake, MistakeTotal> byMistake = new LinkedHashMap<>();

  private final Map<String, Integer> heldBack = new HashMap<>();
  private int withoutHandIn;

  /** The case is an index into the problem's; null for a program that did not compile. */
  private record Mistake(@Nullable Integer caseIndex, Verdict verdict, @Nullable Reason reason) {}

  /** What one mistake on one case cost those who made it, together. */
  record MistakeTotal(
      @Nullable Integer caseIndex,
      Verdict verdict,
      @Nullable Reason reason,
      int contestants,
      double points) {}

  /**
   * The statistics as the page takes them.
   *
   * @param withoutHandIn those who handed in nothing, and are in none of the losses
   * @param heldBack by subtask, how many lost it because it needs another
   */
  record Figures(int withoutHandIn, List<MistakeTotal> losses, Map<String, Integer> heldBack) {}

  LossStatistics(ProblemRecord problem) {
    this.problem = problem;
    Scoring scoring = ScoringRecords.scoringOf(problem);
    this.scorer = scoring == null ? null : new Scorer(problem.id(), scoring);
  }

  void add(ProblemResult result) {
    List<CaseResult> results = result.results();
    if (results.stream().noneMatch(CaseResult::wasAttempted)) {
      withoutHandIn++;
      return;
    }

    for (SubtaskResult subtask : requireNonNullElse(result.subtasks(), List.<SubtaskResult>of())) {
      if (subtask.needs() != null) {

        heldBack.merge(subtask.id(), 1, Integer::sum);
      }
    }
    double lost = problem.maxScore() == null ? 0 : Math.max(0, problem.maxScore() - result.score());
    if (result.verdict() == Verdict.CE) {
      count(null, requireNonNull(ProblemResult.decisive(results)), lost);
      return;
    }
    double[] shares = new double[results.size()];
    if (scorer == null) {
      for (int index = 0; index < shares.length; index++) {
        CaseResult each = results.get(index);
        shares[index] = each.failed() && !Case.isSample(each.caseId()) ? 1 : 0;
      }
    } else if (lost > 0) {
      scorer.score(results).loss().byCase().forEach((index, share) -> shares[index] = share);
    }
    double whole = Arrays.stream(shares).sum();
    for (int index = 0; index < shares.length; index++) {
      if (results.get(index).failed()) {
        count(index, results.get(index), whole == 0 ? 0 : lost * shares[index] / whole);
      }
    }
  }

  Figures figures() {
    return new Figures(withoutHandIn, List.copyOf(byMistake.values()), heldBack);
  }

  private void count(@Nullable Integer caseIndex, CaseResult result, double points) {
    byMistake.merge(
        new Mistake(caseIndex, result.verdict(), result.reason()),
        new MistakeTotal(caseIndex, result.verdict(), result.reason(), 1, points),
        (sum, one) ->
            new MistakeTotal(
                caseIndex,
                sum.verdict(),
                sum.reason(),
                sum.contestants() + 1,
                sum.points() + points));
  }
}
