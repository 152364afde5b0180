package jury.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A contestant's line in a report's standings. What does not apply to them is null.
 *
 * @param penalty in minutes
 * @param rounds the subtotals, in the order of the rounds
 */
public record Placing(
    @Nullable Integer rank,
    String name,
    double score,
    @Nullable Long penalty,
    @Nullable List<Double> rounds,
    @Nullable String division,
    @Nullable Integer divisionRank,
    @Nullable String award) {
  public Placing {
    requireNonNull(name, "a line of the standings lacks its name");
  }
}
