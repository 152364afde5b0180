package jury.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A graded contestant, with a result for every problem, in the problems' order.
 *
 * @param columns what else the layout says of them, such as their room; null if nothing
 * @param unusable why something that they handed in could not be graded; null if all could
 */
public record Contestant(
    String name,
    double score,
    @Nullable Map<String, String> columns,
    List<ProblemResult> problems,
    @Nullable List<String> unusable,
    List<Ignored> ignored) {
  public Contestant {
    requireNonNull(name, "a contestant lacks a name");
    requireNonNull(problems, "a contestant lacks problems");
    requireNonNull(ignored, "a contestant lacks the list of ignored files");
  }
}
