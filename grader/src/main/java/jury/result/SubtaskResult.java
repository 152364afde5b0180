package jury.result;

import static java.util.Objects.requireNonNull;

import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One contestant's score on one subtask.
 *
 * @param maxScore null if there is no upper bound
 * @param needs the subtask whose failure cost this one its points, if that is the cause
 */
public record SubtaskResult(
    String id, double score, @Nullable Double maxScore, Verdict verdict, @Nullable String needs) {
  public SubtaskResult {
    requireNonNull(id, "a subtask lacks its id");
    requireNonNull(verdict, "a subtask lacks its verdict");
  }

  public SubtaskResult withScore(double other) {
    return new SubtaskResult(id, other, maxScore, verdict, needs);
  }
}
