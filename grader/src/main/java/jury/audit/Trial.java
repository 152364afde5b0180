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
import org.jspecify.annotations.Nullable;

/**
 * What happened to one sample program.
 *
 * @param remark why it did not pass or, if it did, how narrowly; otherwise empty
 * @param sheet null if it was not judged
 * @param timeFactor how many times the problem's time limit its language gets
 */
public record Trial(
    SampleProgram program,
    Status status,
    String remark,
    @Nullable Scoresheet sheet,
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
  public List<Result> failures() {
    return results().stream().filter(Result::failed).toList();
  }

  public List<Result> results() {
    return sheet == null ? List.of() : sheet.results();
  }

  /** Whether it is a wrong program that every case accepted. */
  public boolean slippedThrough() {
    return status == Status.MISSED && failures().isEmpty() && program.isWrong();
  }

  /** Holds a program's results to what is expected of it. */
  static Trial of(SampleProgram program, Problem problem, Scoresheet sheet, double timeFactor) {
    Result decisive = ProblemResult.decisive(sheet.results());
    if (decisive != null
        && (decisive.reason() == Reason.NO_TOOLCHAIN
            || decisive.reason() == Reason.LANGUAGE_NOT_ALLOWED)) {
      return notRun(program, String.valueOf(decisive.message()));
    }
    if (decisive != null && decisive.verdict() == Verdict.JE) {
      return new Trial(program, Status.JUDGE_FAILED, String.valueOf(decisive.message()), null, 1);
    }
    for (Expectation expectation : program.expectations()) {
      String shortfall = Expectations.shortfall(expectation, problem, sheet);
      if (shortfall != null) {
        return new Trial(program, Status.MISSED, shortfall, sheet, timeFactor);
      }
    }
    return new Trial(program, Status.PASSED, "", sheet, timeFactor);
  }

  static Trial notRun(SampleProgram program, String why) {
    return new Trial(program, Status.NOT_RUN, why, null, 1);
  }
}
