package jury.bench.tuning;

import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jury.benchmark.Measurement;

/** The comparisons that mean something within one run. */
final class Ratios {
  private static final List<List<String>> PAIRS =
      List.of(
          List.of("PotsBenchmark.allByPlainArrays", "PotsBenchmark.allByQuery"),
          List.of("PotsBenchmark.allByPairPlainArrays", "PotsBenchmark.allByPair"),
          List.of("TtwoBenchmark.visitedStates density=0.05", "TtwoBenchmark.solver density=0.05"),
          List.of("TtwoBenchmark.visitedStates density=0.15", "TtwoBenchmark.solver density=0.15"),
          List.of("TtwoBenchmark.visitedStates density=0.3", "TtwoBenchmark.solver density=0.3"),
          List.of("PotsBenchmark.allTextbook", "PotsBenchmark.allByQuery"),
          List.of("TtwoBenchmark.plainLoop density=0.05", "TtwoBenchmark.solver density=0.05"),
          List.of("TtwoBenchmark.plainLoop density=0.15", "TtwoBenchmark.solver density=0.15"),
          List.of("TtwoBenchmark.plainLoop density=0.3", "TtwoBenchmark.solver density=0.3"),
          List.of("GrowthBenchmark.pots litres=1000", "GrowthBenchmark.pots litres=100"),
          List.of("GrowthBenchmark.ttwo side=100", "GrowthBenchmark.ttwo side=10"));

  private Ratios() {}

  static void print(List<Measurement> measurements, PrintStream out) {
    Map<String, Measurement> timings = new TreeMap<>();
    measurements.forEach(each -> timings.put(each.name(), each));
    timings.values().forEach(timing -> out.printf("%-42s %22s%n", timing.name(), timing.shown()));
    out.println();
    for (List<String> pair : PAIRS) {
      Measurement above = timings.get(pair.get(0));
      Measurement below = timings.get(pair.get(1));
      if (above != null && below != null) {
        out.printf(
            "%-78s %16s%n", above.name() + " / " + below.name(), above.timeOver(below).shown("×"));
      }
    }
  }
}
