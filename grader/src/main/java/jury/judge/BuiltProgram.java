package jury.judge;

import jury.problem.Case;
import jury.result.CaseResult;
import jury.result.ProblemResult;
import jury.verdict.Judgement;

/** A program that was built for a problem, and can be run on any of its cases. Thread-safe. */
public sealed interface BuiltProgram extends AutoCloseable
    permits BuiltProgram.FailedBuild, RunnableProgram {
  ProblemResult.ProgramRecord record();

  /** A failure of the judge's is a {@code JE}. */
  CaseResult run(Case testCase);

  /** Whether a result is a failure that would recur. A run just over the time limit may not. */
  default boolean failsReproducibly(CaseResult result) {
    return result.failed();
  }

  /** The CPU time of all its runs so far, with every pass, and without those from the cache. */
  default long cpuMicros() {
    return 0;
  }

  /** Gives up its idle sandboxes until its next run. */
  default void releaseSandboxes() {}

  @Override
  default void close() {}

  /** One that was not allowed, or could not be built, and so gets this on every case. */
  record FailedBuild(ProblemResult.ProgramRecord record, Judgement judgement)
      implements BuiltProgram {
    @Override
    public CaseResult run(Case testCase) {
      return CaseResult.of(testCase.id(), judgement);
    }
  }
}
