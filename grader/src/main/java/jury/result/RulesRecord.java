package jury.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import jury.problem.SubmissionKind;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a problem was judged by, as the organizer is told them. Those for programs are
 * null where it takes none.
 *
 * @param io in words, and the checker likewise
 * @param interactive true, or else null
 * @param languages null if all are allowed
 */
public record RulesRecord(
    SubmissionKind takes,
    @Nullable Long timeMillis,
    @Nullable Integer memoryMiB,
    int outputMiB,
    @Nullable String io,
    @Nullable Boolean interactive,
    String checker,
    @Nullable List<String> languages,
    @Nullable List<SubtaskRecord> subtasks) {
  public RulesRecord {
    requireNonNull(takes, "a problem's rules lack what it takes");
    requireNonNull(checker, "a problem's rules lack its checker");
  }

  /** A subtask's rules. Its scoring is all, sum, min, max or avg. */
  public record SubtaskRecord(
      String id,
      @Nullable Double maxScore,
      String scoring,
      @Nullable List<String> requires,
      List<String> cases) {
    public SubtaskRecord {
      requireNonNull(id, "a subtask lacks its id");
      requireNonNull(scoring, "a subtask lacks its scoring");
      requireNonNull(cases, "a subtask lacks its cases");
    }
  }
}
