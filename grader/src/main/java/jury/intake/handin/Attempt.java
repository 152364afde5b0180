package jury.intake.handin;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/**
 * One try of a contestant's at a problem.
 *
 * @param problem its index among the contest's problems
 * @param turn larger for a later attempt at the problem, and equal for those that nothing orders
 * @param version equal for the attempts at the problem that have the same content
 * @param latePenalty the share of its score that it loses, up to 1; null if it is not late
 * @param chosen whether an adjustment says to use it
 */
public record Attempt(
    int problem,
    HandedWork handed,
    Stamp stamp,
    int turn,
    int version,
    @Nullable Double latePenalty,
    boolean chosen) {

  /** Stands for a problem for which nothing was handed in. */
  public static Attempt none(int problem, ProblemSubmission absence) {
    return new Attempt(problem, HandedWork.none(absence), Stamp.NONE, 0, 0, null, false);
  }

  public ProblemSubmission work() {
    return handed.submission();
  }

  public String path() {
    return handed.path();
  }

  public boolean isNone() {
    return path().isEmpty();
  }

  public double shareLost() {
    return requireNonNullElse(latePenalty, 0.0);
  }

  public boolean isTooLate() {
    return shareLost() >= 1;
  }
}
