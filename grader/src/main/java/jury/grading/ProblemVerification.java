package jury.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import jury.audit.FileAudit;
import jury.audit.SolutionVerification;
import jury.audit.Verifier;
import jury.judge.PreparedProblem;
import jury.problem.JurySolution;
import jury.problem.Problem;

/**
 * How a problem's own programs fared on it.
 *
 * @param problem with the time limit that they ran under
 * @param bestConstantScore see {@link Verifier#bestConstantScore}
 */
public record ProblemVerification(
    Problem problem, List<SolutionVerification> solutions, OptionalDouble bestConstantScore) {

  /** Checks the inputs, the answers and the checker, which comes before any solution is run. */
  public static FileAudit.Findings auditFiles(Workbench bench) {
    return FileAudit.of(bench.untimed(), bench.grader.juryPrograms, bench.grader.workers.count());
  }

  /**
   * Runs each of the problem's programs on every case.
   *
   * @param tellLimit is told of a time limit that had to be derived
   * @param onEach gets each outcome as it comes, and its number from 1
   */
  public static ProblemVerification run(
      Workbench bench, Consumer<String> tellLimit, ObjIntConsumer<SolutionVerification> onEach) {
    Grader grader = bench.grader;
    List<JurySolution> solutions = bench.problem().materials().jurySolutions();
    PreparedProblem prepared = solutions.isEmpty() ? bench.untimed() : bench.timed(tellLimit);
    Verifier verifier = new Verifier(prepared, grader.programs);
    List<SolutionVerification> outcomes = new ArrayList<>();
    try (Listener.Task task = grader.listener.start("Verifying", solutions.size())) {
      grader.workers.map(
          solutions,
          solutions.size(),
          verifier::attempt,
          outcome -> {
            outcomes.add(outcome);
            task.step();
            onEach.accept(outcome, outcomes.size());
          });
    }
    return new ProblemVerification(prepared.problem(), outcomes, verifier.bestConstantScore());
  }
}
