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
 * @param ignored the files that belong to no contestant
 */
public record Frame(
    boolean redacted,
    List<ProblemRecord> problems,
    List<Ignored> ignored,
    @Nullable RunRecord execution) {
  public Frame withExecution(@Nullable RunRecord known) {
    return new Frame(redacted, problems, ignored, known);
  }
}
