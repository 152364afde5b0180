package jury.result;

import static java.util.Objects.requireNonNull;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import jury.problem.Objective;
import org.jspecify.annotations.Nullable;

/**
 * What the report says about a problem.
 *
 * @param kind the built-in problem that it is
 * @param fingerprint a digest of all that decides verdicts, equal for equal case sets
 * @param rules null in a report that was written before rules were recorded, and the scoring
 *     likewise
 */
@RecordBuilder
public record ProblemRecord(
    String id,
    @Nullable String title,
    @Nullable String kind,
    String fingerprint,
    @Nullable Double maxScore,
    @Nullable String seed,
    @Nullable RulesRecord rules,
    @Nullable ScoringRecord scoring,
    List<CaseRecord> cases)
    implements ProblemRecordBuilder.With {
  public ProblemRecord {
    requireNonNull(id, "a problem lacks its id");

    requireNonNull(fingerprint, "a problem lacks its fingerprint");
    requireNonNull(cases, "a problem lacks its cases");
  }

  /** Null unless it is an optimization problem. */
  public @Nullable Objective objective() {
    return scoring == null ? null : scoring.objective();
  }

  /** Whether one contestant's score depends on the others' answers. */
  public boolean isRelative() {
    Objective objective = objective();
    return objective != null && objective.isRelative();
  }

  /**
   * What the report says about a case. It has limits only where they are below the problem's.
   *
   * @param input its start, followed by an ellipsis if there is more; and the answer likewise
   * @param best the field's best value under an objective; null if nobody has one, and in a shard
   */
  public record CaseRecord(
      String id,
      @Nullable String description,
      @Nullable String input,
      @Nullable String answer,
      @Nullable Long timeMillis,
      @Nullable Integer memoryMiB,
      @Nullable String best) {
    public CaseRecord {
      requireNonNull(id, "a case lacks its id");
    }

    public CaseRecord withBest(@Nullable String value) {
      return new CaseRecord(id, description, input, answer, timeMillis, memoryMiB, value);
    }
  }
}
