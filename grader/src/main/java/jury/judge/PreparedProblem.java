package jury.judge;

import java.util.List;
import jury.problem.Problem;
import jury.result.CaseResult;
import jury.text.UsageException;
import jury.verdict.Judgement;

/** A problem whose checkers are built. */
public record PreparedProblem(Problem problem, OutputJudge outputJudge) {
  /**
   * Prepares every problem.
   *
   * @throws UsageException naming every checker that cannot be used
   */
  public static List<PreparedProblem> of(List<Problem> problems, JuryProgramBuilder juryPrograms) {
    return UsageException.collect(
        problems, problem -> new PreparedProblem(problem, new OutputJudge(problem, juryPrograms)));
  }

  public PreparedProblem withTimeLimit(long millis) {
    return new PreparedProblem(problem.withTimeLimit(millis), outputJudge);
  }

  /** The same judgement for every case. */
  List<CaseResult> everyCase(Judgement judgement) {
    return problem.cases().stream().map(each -> CaseResult.of(each.id(), judgement)).toList();
  }
}
