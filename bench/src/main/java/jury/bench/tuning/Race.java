package jury.bench.tuning;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jury.benchmark.BarChart;
import jury.benchmark.Measurement;
import jury.benchmark.Svg;
import jury.text.Text;

/**
 * The user's own solver beside Jury's and the baselines, on the same work. The scale is
 * logarithmic.
 */
record Race(List<BarChart> heats) {
  private static final int BAR_LETTERS = 24;

  /** The benchmarks of a race, by their labels in it. */
  static Map<String, String> entrants(OwnSolver own) {
    Map<String, String> entrants = new LinkedHashMap<>();
    entrants.put(
        own.className() + " (yours)",
        own.pots() ? "OwnSolverBenchmark.pots" : "OwnSolverBenchmark.ttwo");
    entrants.put("Jury", own.pots() ? "PotsBenchmark.allByQuery" : "TtwoBenchmark.solver");
    entrants.put(
        "Fair baseline",
        own.pots() ? "PotsBenchmark.allByPlainArrays" : "TtwoBenchmark.visitedStates");
    entrants.put(
        "Naive baseline", own.pots() ? "PotsBenchmark.allTextbook" : "TtwoBenchmark.plainLoop");
    return entrants;
  }

  static Race of(OwnSolver own, List<Measurement> timings) {
    Map<String, Map<String, Measurement>> byWork = new TreeMap<>();
    for (Map.Entry<String, String> entrant : entrants(own).entrySet()) {
      for (Measurement timing : timings) {
        if ((timing.name() + " ").startsWith(entrant.getValue() + " ")) {
          String parameters = timing.name().substring(entrant.getValue().length());
          byWork
              .computeIfAbsent(parameters, unused -> new LinkedHashMap<>())
              .put(entrant.getKey(), timing);
        }
      }
    }
    String work =
        own.pots() ? "All 1,000,000 triples, with their sequences" : "1,000 random grids,";
    return new Race(
        byWork.entrySet().stream()
            .map(each -> heat(work + each.getKey(), each.getValue()))
            .toList());
  }

  /** Of one piece of work. The timings are by label, and the first is the user's. */
  private static BarChart heat(String title, Map<String, Measurement> timings) {
    Measurement own = timings.values().iterator().next();
    List<BarChart.Bar> bars = new ArrayList<>();
    timings.forEach(
        (label, timing) -> {
          boolean isOwn = timing.equals(own);
          String ratio = isOwn ? "" : ", " + timing.timeOver(own).shown("×") + " yours";
          bars.add(new BarChart.Bar(label, timing.score(), timing.shown() + ratio, isOwn));
        });
    return new BarChart(title, bars);
  }

  void print(PrintStream out) {
    for (BarChart heat : heats) {
      out.println(heat.title() + " (logarithmic bars)");
      for (BarChart.Bar bar : heat.bars()) {
        String blocks = "█".repeat((int) Math.ceil(BAR_LETTERS * heat.share(bar.time().value())));
        out.printf("  %-28s %-24s  %s%n", Text.visible(bar.label()), blocks, bar.caption());
      }
    }
  }

  Svg chart() {
    Svg svg = new Svg();
    heats.forEach(heat -> heat.addTo(svg));
    return svg;
  }
}
