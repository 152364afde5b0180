package jury.result;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A graded contestant, with a result for every problem, in the problems' order.
 *
 * @param score what they are ranked by: the sum of the problems' scores, after any adjustments
 * @param columns what else the roster and the layout say of them, such as their room; null if
 *     nothing
 * @param roster null if they are on it and handed something in, or if there is none
 * @param missedRounds the ids of those in which they handed nothing in; null if there is none
 * @param adjustments null if there are none
 * @param problems as they were judged, whatever the adjustments
 * @param unusable why something that they handed in could not be graded; null if all could
 */
@RecordBuilder
public record ContestantResult(
    String name,
    double score,
    @Nullable Map<String, String> columns,
    @Nullable RosterStatus roster,
    @Nullable List<String> missedRounds,
    @Nullable Account account,
    @Nullable List<Adjustment> adjustments,
    List<ProblemResult> problems,
    @Nullable List<String> unusable,
    List<IgnoredFile> ignored)
    implements ContestantResultBuilder.With {

  public ContestantResult {
    requireNonNull(name, "a contestant lacks a name");
    requireNonNull(problems, "a contestant lacks problems");
    requireNonNull(ignored, "a contestant lacks the list of ignored files");
  }

  public Adjustments adjustmentsOrNone() {
    return new Adjustments(requireNonNullElse(adjustments, List.of()));
  }
}
