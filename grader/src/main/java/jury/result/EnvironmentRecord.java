package jury.result;

import static java.util.Objects.requireNonNull;

import java.util.SortedMap;
import jury.problem.Limits;
import org.jspecify.annotations.Nullable;

/**
 * What the report says about how programs were run.
 *
 * @param confinement the kind that was used; null if none was, or the report is too old to say
 * @param limits by problem
 * @param toolchains their versions, by language
 */
public record EnvironmentRecord(
    boolean sandbox,
    @Nullable String confinement,
    SortedMap<String, Limits> limits,
    SortedMap<String, String> toolchains) {
  public EnvironmentRecord {
    requireNonNull(limits, "execution lacks its limits");
    requireNonNull(toolchains, "execution lacks its toolchains");
  }
}
