package jury.benchmark;

import java.util.Map;
import java.util.Optional;

/**
 * A time for each operation, such as "ms/op", or a throughput, such as "ops/s".
 *
 * @param nanos the length of the unit of time in its name
 */
public record Unit(String name, double nanos, boolean isThroughput) {
  public static final Unit MILLISECONDS = new Unit("ms/op", 1e6, false);

  /** JMH's spellings, and "sec", which kotlinx-benchmark writes. */
  private static final Map<String, Double> NANOS =
      Map.of(
          "ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "sec", 1e9, "min", 6e10, "hr", 3.6e12, "day",
          8.64e13);

  static Optional<Unit> named(String name) {
    return Optional.ofNullable(NANOS.get(name.replaceFirst("^ops/|/op$", "")))
        .map(nanos -> new Unit(name, nanos, name.startsWith("ops/")));
  }

  /** A score in this unit, in another of the same kind. */
  Estimate convert(Estimate score, Unit to) {
    return score.times(isThroughput ? to.nanos / nanos : nanos / to.nanos);
  }
}
