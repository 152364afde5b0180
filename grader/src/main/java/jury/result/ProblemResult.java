package jury.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One contestant's results on one problem: one for each case, in the cases' order.
 *
 * @param subtasks null if the problem has none
 * @param program the program that was graded, if it was not saved outputs
 */
public record ProblemResult(
    String problem,
    Verdict verdict,
    double score,
    @Nullable List<SubtaskResult> subtasks,
    @Nullable ProgramRecord program,
    List<CaseResult> results) {
  /**
   * A program that was graded.
   *
   * @param path its main file in the submissions
   * @param standard that of its language which it was built in
   * @param timeLimitMillis if its language has another than the problem's
   * @param compilerMessage if the compiler refused it
   */
  public record ProgramRecord(
      @Nullable String path,
      String language,
      @Nullable String standard,
      @Nullable Long timeLimitMillis,
      @Nullable String compilerMessage) {
    public ProgramRecord {
      requireNonNull(language, "a program lacks its language");
    }

    public ProgramRecord at(String otherPath) {
      return new ProgramRecord(otherPath, language, standard, timeLimitMillis, compilerMessage);
    }
  }

  public ProblemResult {
    requireNonNull(problem, "a contestant's problem lacks its id");
    requireNonNull(verdict, "a contestant's problem lacks its verdict");
    requireNonNull(results, "a contestant's problem lacks its results");
  }

  /**
   * The result that gives its verdict to a problem without full marks: the first JE, or else the
   * first failure.
   */
  public static @Nullable CaseResult decisive(List<CaseResult> results) {
    CaseResult first = null;
    for (CaseResult result : results) {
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
