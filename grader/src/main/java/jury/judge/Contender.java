package jury.judge;

import jury.problem.Case;
import jury.result.ProblemResult;
import jury.result.Result;
import jury.verdict.Judgement;

/** A program that has been put to a problem, and can meet any case of it. Thread-safe. */
public sealed interface Contender extends AutoCloseable permits Contender.Unbuilt, CaseRunners {
  ProblemResult.ProgramRecord record();

  /** A failure of the judge's is a {@code JE}. */
  Result run(Case testCase);

  /**
   * Whether a result is a failure that would be one on another day too. A run just over the time
   * limit is not.
   */
  default boolean clearlyFails(Result result) {
    return result.failed();
  }

  /** Gives up its idle sandboxes until its next run. */
  default void rest() {}

  @Override
  default void close() {}

  /** One that was not allowed, or could not be built, and so gets this on every case. */
  record Unbuilt(ProblemResult.ProgramRecord record, Judgement judgement) implements Contender {
    @Override
    public Result run(Case testCase) {
      return Result.of(testCase.id(), judgement);
    }
  }
}
