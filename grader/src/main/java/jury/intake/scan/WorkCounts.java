package jury.intake.scan;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.text.AmbiguityException;

/**
 * How many contestants handed in which kind of work for one problem.
 *
 * @param testsOnly those whose only work may be the answers of a template's tests
 */
public record WorkCounts(int programsOnly, int outputsOnly, int both, int testsOnly) {
  public static final WorkCounts NOBODY = new WorkCounts(0, 0, 0, 0);

  public WorkCounts plus(WorkScan held, int problem) {
    boolean program = held.hasProgram(problem);
    boolean outputs = held.hasOutputs(problem);
    boolean tests = held.outputsMayBeCopiedAnswers(problem);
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
   * What the problem takes. If nobody has said, the hand-ins that hold only one kind decide, if
   * they all agree and are more than half of those that hold anything.
   *
   * @throws AmbiguityException if they do not
   */
  public SubmissionKind decide(Problem problem) {
    if (problem.takes() != null || isEmpty()) {
      return requireNonNullElse(problem.takes(), SubmissionKind.EITHER);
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
        List.of(
            choice("programs alone", SubmissionKind.PROGRAMS),
            choice("saved outputs alone", SubmissionKind.OUTPUTS),
            choice("a program if there is one, and else outputs", SubmissionKind.EITHER)));
  }

  private static AmbiguityException.Resolution choice(String meaning, SubmissionKind takes) {
    return new AmbiguityException.Resolution(meaning, "--only " + takes, "takes: " + takes);
  }
}
