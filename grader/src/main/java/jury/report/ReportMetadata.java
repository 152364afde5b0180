package jury.report;

import java.util.List;
import jury.result.AttemptRulesRecord;
import jury.result.ColumnRecord;
import jury.result.EnvironmentRecord;
import jury.result.IgnoredFile;
import jury.result.ProblemRecord;
import jury.standings.PointsRanking;
import jury.standings.Ranking;
import org.jspecify.annotations.Nullable;

/**
 * All of a report but its contestants.
 *
 * @param redacted whether secrets were left out
 * @param shard null if the report covers the whole contest
 * @param attemptRules null if none is stated
 * @param ignored the files that belong to no contestant
 */
public record ReportMetadata(
    boolean redacted,
    @Nullable Shard shard,
    @Nullable String title,
    @Nullable AttemptRulesRecord attemptRules,
    List<ColumnRecord> columns,
    List<ProblemRecord> problems,
    List<IgnoredFile> ignored,
    @Nullable EnvironmentRecord execution) {
  /** How the contest is ranked, wherever its standings are shown. */
  public Ranking ranking() {
    return new PointsRanking();
  }

  public ReportMetadata withExecution(@Nullable EnvironmentRecord known) {
    return new ReportMetadata(
        redacted, shard, title, attemptRules, columns, problems, ignored, known);
  }
}
