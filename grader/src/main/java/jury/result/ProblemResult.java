package jury.result;

import static java.util.Objects.requireNonNull;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.util.List;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One contestant's results on one problem: one for each case, in the cases' order.
 *
 * @param score that of the attempt that counts, as it was judged. {@link
 *     Adjustments#scoreOn(ProblemResult)} gives the final score
 * @param latePenalty the share of that score that is lost, up to 1; null if it is not late
 * @param attempts the oldest first; null if nothing was handed in, if they are withheld, or if the
 *     report is from a release in which everybody had one attempt
 * @param tries null unless the ranking is {@code icpc} and something was handed in
 * @param subtasks null if the problem has none
 * @param program the program that was graded, if it was not saved outputs
 */
@RecordBuilder
public record ProblemResult(
    String problem,
    Verdict verdict,
    double score,
    @Nullable Double latePenalty,
    @Nullable List<AttemptRecord> attempts,
    @Nullable Tries tries,
    @Nullable List<SubtaskResult> subtasks,
    @Nullable ProgramRecord program,
    List<CaseResult> results)
    implements ProblemResultBuilder.With {
  /**
   * A program that was graded.
   *
   * @param path its main file in the submissions
   * @param standard that of its language which it was built in
   * @param timeLimitMillis if its language has another than the problem's
   * @param compilerMessage if the compiler refused it
   * @param sources the contestant's own files, the main one first; null if they are withheld, or
   *     the report is from a release that kept none
   * @param warnings those of undefined behaviour; null if there is none, or no case failed
   */
  public record ProgramRecord(
      @Nullable String path,
      String language,
      @Nullable String standard,
      @Nullable Long timeLimitMillis,
      @Nullable String compilerMessage,
      @Nullable List<SourceRecord> sources,
      @Nullable List<WarningRecord> warnings) {
    public ProgramRecord {
      requireNonNull(language, "a program lacks its language");
    }

    public ProgramRecord at(String otherPath) {
      return new ProgramRecord(
          otherPath, language, standard, timeLimitMillis, compilerMessage, sources, warnings);
    }

    public ProgramRecord withoutWarnings() {
      return new ProgramRecord(
          path, language, standard, timeLimitMillis, compilerMessage, sources, null);
    }
  }

  public ProblemResult {
    requireNonNull(problem, "a contestant's problem lacks its id");
    requireNonNull(verdict, "a contestant's problem lacks its verdict");
    requireNonNull(results, "a contestant's problem lacks its results");
  }

  /** Whether there was any work to judge. */
  public boolean wasAttempted() {
    return results.stream().anyMatch(CaseResult::wasAttempted);
  }

  /** Whether there was work, and it failed a case or has less than full marks. */
  public boolean wasRejected() {
    return wasAttempted() && (verdict != Verdict.AC || decisive(results) != null);
  }

  /** Under icpc, the attempts that might have solved it earlier, had the judge not failed. */
  public List<AttemptRecord> unjudgedAttempts() {
    if (attempts == null) {
      return List.of();
    }
    return attempts.stream().filter(each -> each.why() == AttemptRecord.Why.UNJUDGED).toList();
  }

  /** What a late penalty leaves of a score. It never raises a negative one. */
  public static BigDecimal afterPenalty(BigDecimal score, @Nullable Double penalty) {
    if (penalty == null || score.signum() <= 0) {
      return score;
    }
    return score.multiply(BigDecimal.ONE.subtract(BigDecimal.valueOf(penalty)));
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
