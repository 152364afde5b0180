package jury.judge;

import java.util.List;
import jury.parallel.Listener;
import jury.parallel.Workers;
import jury.problem.Problem;
import jury.result.CaseResult;
import jury.text.UsageException;
import jury.verdict.Judgement;

/**
 * A problem that has all its test data, and whose checkers are built. All judging needs one, and
 * outside this package the first comes only from {@link #of}.
 */
public record PreparedProblem(Problem problem, OutputJudge outputJudge) {
  /**
   * Makes the test data that is lacking, and builds the checkers.
   *
   * @throws UsageException naming every problem for which that fails
   */
  public static List<PreparedProblem> of(
      List<Problem> problems, JuryProgramBuilder juryPrograms, Workers workers, Listener listener) {
    return UsageException.collect(
        UsageException.collect(
            problems,
            each -> TestDataGenerator.make(each, any -> true, juryPrograms, workers, listener)),
        each -> new PreparedProblem(each, new OutputJudge(each, juryPrograms)));
  }

  public PreparedProblem withCheckersBuiltBy(JuryProgramBuilder juryPrograms) {
    return new PreparedProblem(problem, new OutputJudge(problem, juryPrograms));
  }

  public PreparedProblem withTimeLimit(long millis) {
    return new PreparedProblem(problem.withTimeLimit(millis), outputJudge);
  }

  /** The same judgement for every case. */
  List<CaseResult> everyCase(Judgement judgement) {
    return problem.cases().stream().map(each -> CaseResult.of(each.id(), judgement)).toList();
  }
}
