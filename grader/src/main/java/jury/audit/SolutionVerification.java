package jury.audit;

import java.util.List;
import jury.judge.ExpectationChecker;
import jury.judge.ProblemScore;
import jury.problem.Expectation;
import jury.problem.JurySolution;
import jury.problem.Problem;
import jury.result.CaseResult;
import jury.result.ProblemResult;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What happened to one jury solution.
 *
 * @param remark why it did not pass or, if it did, how narrowly; otherwise empty
 * @param scored null if it was not judged
 * @param timeFactor how many times the problem's time limit its language gets
 */
public record SolutionVerification(
    JurySolution program,
    Status status,
    String remark,
    @Nullable ProblemScore scored,
    double timeFactor) {
  public enum Status {
    PASSED,
    /** It did not get its expected verdict. */
    MISSED,
    /** Its language is not installed, or nothing is expected of it. */
    NOT_RUN,
    JUDGE_FAILED
  }

  /** Its results on the cases that rejected it. */
  public List<CaseResult> failures() {
    return results().stream().filter(CaseResult::failed).toList();
  }

  public List<CaseResult> results() {
    return scored == null ? List.of() : scored.results();
  }

  /** Whether it is a wrong program that every case accepted. */
  public boolean slippedThrough() {
    return status == Status.MISSED && failures().isEmpty() && program.isWrong();
  }

  /** Holds a program's results to what is expected of it. */
  static SolutionVerification of(
      JurySolution program, Problem problem, ProblemScore scored, double timeFactor) {
    CaseResult decisive = ProblemResult.decisive(scored.results());
    if (decisive != null
        && (decisive.reason() == Reason.NO_TOOLCHAIN
            || decisive.reason() == Reason.LANGUAGE_NOT_ALLOWED)) {
      return notRun(program, String.valueOf(decisive.message()));
    }
    if (decisive != null && decisive.verdict() == Verdict.JE) {
      return new SolutionVerification(
          program, Status.JUDGE_FAILED, String.valueOf(decisive.message()), null, 1);
    }
    for (Expectation expectation : program.expectations()) {
      String mismatch = ExpectationChecker.describeMismatch(expectation, problem, scored);
      if (mismatch != null) {
        return new SolutionVerification(program, Status.MISSED, mismatch, scored, timeFactor);
      }
    }
    return new SolutionVerification(program, Status.PASSED, "", scored, timeFactor);
  }

  static SolutionVerification notRun(JurySolution program, String why) {
    return new SolutionVerification(program, Status.NOT_RUN, why, null, 1);
  }
}
