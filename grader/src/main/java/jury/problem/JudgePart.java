package jury.problem;

import java.util.Locale;

/** A program of the organizer's that judging needs, and that contestants get only on request. */
public enum JudgePart {
  CHECKER,
  INTERACTOR,
  GRADER;

  public boolean isIn(Problem problem) {
    return switch (this) {
      case CHECKER ->
          problem.cases().stream().anyMatch(each -> each.checker() instanceof Checker.External)
              && checkerOf(problem) == CHECKER;
      case INTERACTOR -> problem.interaction() instanceof Interaction.Interactive;
      case GRADER -> !problem.programRules().included().isEmpty();
    };
  }

  /** What the program that gives a problem's verdicts is to its organizer. */
  public static JudgePart checkerOf(Problem problem) {
    return problem.interaction() instanceof Interaction.Interactive interactive
            && interactive.separateInteractor() == null
        ? INTERACTOR
        : CHECKER;
  }

  /** The word of the contest file. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
