package jury.result;

import static java.util.Objects.requireNonNull;

import java.util.SortedMap;
import jury.problem.Limits;

/**
 * What the report says about how programs were run.
 *
 * @param limits by problem
 * @param toolchains their versions, by language
 */
public record RunRecord(
    boolean sandbox, SortedMap<String, Limits> limits, SortedMap<String, String> toolchains) {
  public RunRecord {
    requireNonNull(limits, "execution lacks its limits");
    requireNonNull(toolchains, "execution lacks its toolchains");
  }
}
