package jury.intake;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import jury.problem.Problem;
import jury.problem.Takes;

/**
 * How many contestants handed in which kind of work for one problem.
 *
 * @param testsOnly those whose only work may be the answers of a template's tests
 */
public record Census(int programsOnly, int outputsOnly, int both, int testsOnly) {
  static final Census NOBODY = new Census(0, 0, 0, 0);

  Census plus(Holdings held, int problem) {
    boolean program = held.hasProgram(problem);
    boolean outputs = held.hasOutputs(problem);
    boolean tests = held.mayOnlyCopyTests(problem);
    return new Census(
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
  public Takes decide(Problem problem) {
    if (problem.takes() != null || isEmpty()) {
      return requireNonNullElse(problem.takes(), Takes.EITHER);
    }
    if (outputsOnly + testsOnly == 0 && programsOnly > both) {
      return Takes.PROGRAMS;
    }
    if (programsOnly == 0 && outputsOnly > both + testsOnly) {
      return Takes.OUTPUTS;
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
            choice("programs alone", Takes.PROGRAMS),
            choice("saved outputs alone", Takes.OUTPUTS),
            choice("a program if there is one, and else outputs", Takes.EITHER)));
  }

  private static AmbiguityException.Choice choice(String meaning, Takes takes) {
    return new AmbiguityException.Choice(meaning, "--only " + takes, "takes: " + takes);
  }
}
