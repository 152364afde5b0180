package jury.report;

import static java.util.Objects.requireNonNullElse;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import jury.result.AttemptRulesRecord;
import jury.result.ColumnRecord;
import jury.result.EnvironmentRecord;
import jury.result.IgnoredFile;
import jury.result.ProblemRecord;
import jury.result.RankingRules;
import org.jspecify.annotations.Nullable;

/**
 * All of a report but its contestants.
 *
 * @param redacted whether secrets were left out
 * @param shard null if the report covers the whole contest
 * @param attemptRules null if none is stated
 * @param ignored the files that belong to no contestant
 */
@RecordBuilder
public record ReportMetadata(
    boolean redacted,
    @Nullable Shard shard,
    @Nullable String title,
    @Nullable AttemptRulesRecord attemptRules,
    RankingRules ranking,
    List<ColumnRecord> columns,
    List<ProblemRecord> problems,
    List<IgnoredFile> ignored,
    @Nullable EnvironmentRecord execution)
    implements ReportMetadataBuilder.With {
  /** A report leaves out the rules of its standings if they are the default ones. */
  public ReportMetadata {
    ranking = requireNonNullElse(ranking, RankingRules.DEFAULT);
  }
}
