package jury.intake.scan;

import static java.util.Objects.requireNonNullElse;

import jury.config.Keys;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.text.AmbiguityException;

/**
 * How many contestants handed in which kind of work for one problem.
 *
 * @param testsOnly contestants whose only outputs may be answers copied from the starter code's
 *     tests
 */
public record WorkCounts(int programsOnly, int outputsOnly, int both, int testsOnly) {
  public static final WorkCounts NOBODY = new WorkCounts(0, 0, 0, 0);

  public WorkCounts plus(WorkScan scan, int problem) {
    boolean program = scan.hasProgram(problem);
    boolean outputs = scan.hasOutputs(problem);
    boolean tests = scan.outputsMayBeCopiedAnswers(problem);
    return new WorkCounts(
        programsOnly + (program && !outputs ? 1 : 0),
        outputsOnly + (outputs && !program && !tests ? 1 : 0),
        both + (program && outputs ? 1 : 0),
        testsOnly + (tests && !program ? 1 : 0));
  }

  public boolean hasPrograms() {
    return programsOnly + both > 0;
  }

  public boolean isEmpty() {
    return programsOnly + outputsOnly + both + testsOnly == 0;
  }

  /**
   * Whether the problem takes programs or outputs. If that is not stated, it is inferred when all
   * hand-ins of a single kind are of the same kind, and are most of those that hold anything.
   *
   * @throws AmbiguityException if it cannot be inferred
   */
  public SubmissionKind decide(Problem problem) {
    if (problem.statedKind() != null || isEmpty()) {
      return requireNonNullElse(problem.statedKind(), SubmissionKind.EITHER);
    }
    if (outputsOnly + testsOnly == 0 && programsOnly > both) {
      return SubmissionKind.PROGRAMS;
    }
    if (programsOnly == 0 && outputsOnly > both + testsOnly) {
      return SubmissionKind.OUTPUTS;
    }
    throw new AmbiguityException(
        "does "
            + problem.id()
            + " take programs or outputs? Of its hand-ins, "
            + programsOnly
            + " hold a program, "
            + (outputsOnly + testsOnly)
            + " saved outputs"
            + (testsOnly == 0 ? "" : " (" + testsOnly + " only what may be a copy of the tests)")
            + ", and "
            + both
            + " both:",
        Keys.TAKES.remedy("for programs alone", SubmissionKind.PROGRAMS),
        Keys.TAKES.remedy("for saved outputs alone", SubmissionKind.OUTPUTS),
        Keys.TAKES.remedy(
            "for a program if there is one, and else outputs", SubmissionKind.EITHER));
  }
}
