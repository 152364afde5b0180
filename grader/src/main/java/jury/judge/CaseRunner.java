package jury.judge;

import java.util.Map;
import java.util.TreeMap;
import jury.language.Program;
import jury.language.ProgramRunner;
import jury.problem.Case;
import jury.problem.Interaction;
import jury.result.CaseResult;
import jury.sandbox.Invocation;
import jury.text.Content;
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
  CaseResult run(Case testCase);

  /** Closes any boxes of its own that are not in use. */
  default void releaseSandboxes() {}

  /** A program of several files finds them in its working folder too, since one may be data. */
  static CaseRunner of(PreparedProblem problem, Program program, ProgramRunner runner) {
    Map<String, Content> files =
        Invocation.contents(program.files().size() > 1 ? program.files() : Map.of());
    return problem
        .problem()
        .interaction()
        .<CaseRunner>match(
            batch -> new BatchRunner(problem, batch, runner, files),
            interactive -> new InteractiveRunner(problem, interactive, runner, files),
            multiPass -> new MultiPassRunner(problem, multiPass.passes(), runner, files));
  }

  /** What a program's working folder starts with. */
  static Map<String, Content> filesFor(Case testCase, Map<String, Content> ofProgram) {
    Map<String, Content> files = new TreeMap<>(ofProgram);
    files.putAll(testCase.arguments().files());
    return files;
  }
}
