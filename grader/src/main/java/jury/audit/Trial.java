package jury.audit;

import java.util.List;
import jury.judge.Expectations;
import jury.judge.Scoresheet;
import jury.problem.Expectation;
import jury.problem.Problem;
import jury.problem.SampleProgram;
import jury.result.ProblemResult;
import jury.result.Result;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/**
 * What happened to one sample program.
 *
 * @param remark why it did not pass or, if it did, how narrowly; otherwise empty
 * @param failures its results on the cases that rejected it
 */
public record Trial(SampleProgram program, Status status, String remark, List<Result> failures) {
  public enum Status {
    PASSED,
    /** It did not get its expected verdict. */
    MISSED,
    /** Its language is not installed, or nothing is expected of it. */
    NOT_RUN,
    JUDGE_FAILED
  }

  /** Whether it is a wrong program that every case accepted. */
  public boolean slippedThrough() {
    return status == Status.MISSED && failures.isEmpty() && program.isWrong();
  }

  /** Holds a program's results to what is expected of it. */
  static Trial of(SampleProgram program, Problem problem, Scoresheet sheet) {
    List<Result> results = sheet.results();
    List<Result> failures = results.stream().filter(Result::failed).toList();
    Result decisive = ProblemResult.decisive(results);
    if (decisive != null && decisive.verdict() == Verdict.JE) {
      return new Trial(
          program,
          (decisive.reason() == Reason.NO_TOOLCHAIN) ? Status.NOT_RUN : Status.JUDGE_FAILED,
          String.valueOf(decisive.message()),
          List.of());
    }
    if (decisive != null && (decisive.reason() == Reason.LANGUAGE_NOT_ALLOWED)) {
      return notRun(program, String.valueOf(decisive.message()));
    }
    for (Expectation expectation : program.expectations()) {
      String shortfall = Expectations.shortfall(expectation, problem, sheet);
      if (shortfall != null) {
        return new Trial(program, Status.MISSED, shortfall, failures);
      }
    }
    return new Trial(program, Status.PASSED, "", failures);
  }

  static Trial notRun(SampleProgram program, String why) {
    return new Trial(program, Status.NOT_RUN, why, List.of());
  }
}
