package jury.audit;

import java.util.List;
import jury.judge.Scorer;
import jury.model.Expectation;
import jury.model.ProblemResult;
import jury.model.Result;
import jury.model.SampleProgram;
import jury.model.Verdict;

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
  static Trial of(SampleProgram program, Scorer.Tally tally) {
    List<Result> results = tally.results();
    List<Result> failures = results.stream().filter(Result::failed).toList();
    Result decisive = ProblemResult.decisive(results);
    if (decisive != null && decisive.verdict() == Verdict.JE) {
      return new Trial(
          program,
          "no_toolchain".equals(decisive.reason()) ? Status.NOT_RUN : Status.JUDGE_FAILED,
          String.valueOf(decisive.message()),
          List.of());
    }
    if (decisive != null && "language_not_allowed".equals(decisive.reason())) {
      return notRun(program, String.valueOf(decisive.message()));
    }
    for (Expectation expectation : program.expectations()) {
      String shortfall = expectation.shortfall(results, tally.groups());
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
