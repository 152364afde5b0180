package jury.report;

import java.util.List;
import jury.result.ColumnRecord;
import jury.result.Ignored;
import jury.result.ProblemRecord;
import jury.result.RunRecord;
import org.jspecify.annotations.Nullable;

/**
 * All of a report but its contestants.
 *
 * @param redacted whether secrets were left out
 * @param shard null if the report covers the whole contest
 * @param ignored the files that belong to no contestant
 */
public record ReportMetadata(
    boolean redacted,
    @Nullable Shard shard,
    @Nullable String title,
    List<ColumnRecord> columns,
    List<ProblemRecord> problems,
    List<Ignored> ignored,
    @Nullable RunRecord execution) {
  public ReportMetadata withExecution(@Nullable RunRecord known) {
    return new ReportMetadata(redacted, shard, title, columns, problems, ignored, known);
  }
}
