package jury.intake.handin;

/**
 * One try of a contestant's at a problem.
 *
 * @param problem its index among the contest's problems
 */
public record Attempt(int problem, ProblemSubmission work) {}
