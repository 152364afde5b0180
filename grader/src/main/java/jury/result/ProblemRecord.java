package jury.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the report says about a problem.
 *
 * @param kind the built-in problem that it is
 * @param fingerprint a digest of all that decides verdicts, equal for equal case sets
 * @param rules null in a report that was written before rules were recorded, and the scoring
 *     likewise
 */
public record ProblemRecord(
    String id,
    @Nullable String title,
    @Nullable String kind,
    String fingerprint,
    @Nullable Double maxScore,
    @Nullable String seed,
    @Nullable RulesRecord rules,
    @Nullable ScoringRecord scoring,
    List<CaseRecord> cases) {
  public ProblemRecord {
    requireNonNull(id, "a problem lacks its id");

    requireNonNull(fingerprint, "a problem lacks its fingerprint");
    requireNonNull(cases, "a problem lacks its cases");
  }

  /**
   * What the report says about a case. It has limits only where they are below the problem's.
   *
   * @param input its start, followed by an ellipsis if there is more; and the answer likewise
   */
  public record CaseRecord(
      String id,
      @Nullable String description,
      @Nullable String input,
      @Nullable String answer,
      @Nullable Long timeMillis,
      @Nullable Integer memoryMiB) {
    public CaseRecord {
      requireNonNull(id, "a case lacks its id");
    }
  }
}
