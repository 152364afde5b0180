package jury.judge;

import jury.language.Program;
import jury.language.ProgramRunner;
import jury.problem.Interaction;
import jury.result.Result;
import jury.verdict.JudgeFailure;

/**
 * Lets one built program meet a problem's cases. There is one kind for each {@link Interaction}.
 */
interface CaseRunner {
  /**
   * Runs a case, and judges what came of it. Thread-safe.
   *
   * @throws JudgeFailure if the machine, not the program, is at fault
   */
  Result run(int index);

  static CaseRunner of(PreparedProblem problem, Program program, ProgramRunner runner) {
    return new BatchRunner(
        problem, (Interaction.Batch) problem.problem().interaction(), program, runner);
  }
}
