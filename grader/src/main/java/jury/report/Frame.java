package jury.report;

import java.util.List;
import jury.model.Ignored;
import jury.model.ProblemRecord;
import jury.model.RunRecord;
import org.jspecify.annotations.Nullable;

/**
 * All of a report but its contestants.
 *
 * @param redacted whether secrets were left out
 * @param shard null if the report covers the whole contest
 * @param ignored the files that belong to no contestant
 */
public record Frame(
    boolean redacted,
    @Nullable Shard shard,
    List<ProblemRecord> problems,
    List<Ignored> ignored,
    @Nullable RunRecord execution) {
  public Frame withExecution(@Nullable RunRecord known) {
    return new Frame(redacted, shard, problems, ignored, known);
  }
}
