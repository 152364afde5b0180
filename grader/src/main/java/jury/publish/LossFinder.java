package jury.publish;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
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
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cases on which a contestant lost their judged points on one problem. The page adds
 * these up for whichever group its reader chooses.
 */
final class LossFinder {
  private final ProblemRecord problem;
  private final @Nullable Scorer scorer;

  /** Each of these cases, given by their places, cost that many points. */
  record Charge(double points, List<Integer> cases) {}

  /**
   * What one contestant lost. Whoever handed in nothing has no losses.
   *
   * @param charges every failed case is in one, even if it cost nothing; of a program that did not
   *     compile, only the first
   * @param heldBack the subtasks that were lost because they need another
   */
  record Losses(List<Charge> charges, List<String> heldBack) {}

  LossFinder(ProblemRecord problem) {
    this.problem = problem;
    Scoring scoring = ScoringRecords.scoringOf(problem);
    this.scorer = scoring == null ? null : new Scorer(problem.id(), scoring);
  }

  Losses of(ProblemResult result) {
    if (result.results().stream().noneMatch(CaseResult::wasAttempted)) {
      return new Losses(List.of(), List.of());
    }
    List<String> heldBack =
        requireNonNullElse(result.subtasks(), List.<SubtaskResult>of()).stream()
            .filter(subtask -> subtask.needs() != null)
            .map(SubtaskResult::id)
            .toList();
    return new Losses(charges(result), heldBack);
  }

  private List<Charge> charges(ProblemResult result) {
    List<CaseResult> results = result.results();
    double lost = problem.maxScore() == null ? 0 : Math.max(0, problem.maxScore() - result.score());
    if (result.verdict() == Verdict.CE) {
      int first = results.indexOf(requireNonNull(ProblemResult.decisive(results)));
      return List.of(new Charge(lost, List.of(first)));
    }
    double[] shares = lost > 0 ? sharesOfLoss(results) : new double[results.size()];
    double whole = Arrays.stream(shares).sum();
    Map<Double, List<Integer>> casesByCost = new LinkedHashMap<>();
    for (int index = 0; index < shares.length; index++) {
      if (results.get(index).failed() || shares[index] > 0) {
        double cost = whole == 0 ? 0 : lost * shares[index] / whole;
        casesByCost.computeIfAbsent(cost, unused -> new ArrayList<>()).add(index);
      }
    }
    return casesByCost.entrySet().stream()
        .map(entry -> new Charge(entry.getKey(), entry.getValue()))
        .toList();
  }

  /** Where a report does not state the scoring, the failed secret cases share the loss equally. */
  private double[] sharesOfLoss(List<CaseResult> results) {
    if (scorer == null) {
      return results.stream()
          .mapToDouble(each -> each.failed() && !Case.isSample(each.caseId()) ? 1 : 0)
          .toArray();
    }
    double[] shares = new double[results.size()];
    scorer.score(results).loss().byCase().forEach((index, share) -> shares[index] = share);
    return shares;
  }
}
