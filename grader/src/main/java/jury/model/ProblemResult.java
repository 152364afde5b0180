package jury.model;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One contestant's results on one problem: one for each case, in the cases' order.
 *
 * @param program the program that was graded, if it was not saved outputs
 */
public record ProblemResult(
    String problem,
    Verdict verdict,
    double score,
    @Nullable ProgramRecord program,
    List<Result> results) {
  /** A program's main file in the submissions, and the compiler's message if it refused it. */
  public record ProgramRecord(
      @Nullable String path, String language, @Nullable String compilerMessage) {}

  public ProblemResult {
    requireNonNull(problem, "a contestant's problem lacks its id");
    requireNonNull(verdict, "a contestant's problem lacks its verdict");
    requireNonNull(results, "a contestant's problem lacks its results");
  }

  /** The result that gives a problem its verdict: the first JE, or else the first failure. */
  public static @Nullable Result decisive(List<Result> results) {
    Result first = null;
    for (Result result : results) {
      if (result.verdict() == Verdict.JE) {
        return result;
      }
      if (first == null && result.failed()) {
        first = result;
      }
    }
    return first;
  }
}
