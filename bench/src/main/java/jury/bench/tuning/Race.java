package jury.bench.tuning;

import java.io.PrintStream;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import jury.text.Text;

/**
 * The user's own solver beside Jury's and the baselines, on the same work. The scale is
 * logarithmic.
 */
record Race(List<Heat> heats) {
  private static final int LEFT = 300;
  private static final int BAR_WIDTH = 380;
  private static final int BAR_LETTERS = 24;

  /** Timings of one piece of work, by label. The first is the user's. */
  record Heat(String title, Map<String, Timing> timings) {
    Timing own() {
      return timings.values().iterator().next();
    }

    /** From 0 to 1. The scale starts at half the least time. */
    double share(double score) {
      DoubleSummaryStatistics all =
          timings.values().stream().mapToDouble(Timing::score).summaryStatistics();
      double least = all.getMin();
      double share =
          Math.log(2 * Math.max(1e-12, score) / least) / Math.log(2 * all.getMax() / least);
      return Math.max(0, Math.min(1, share));
    }

    String caption(Timing timing) {
      return timing.shown()
          + (timing.equals(own()) ? "" : ", " + timing.over(own()).shown() + " yours");
    }
  }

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

  static Race of(OwnSolver own, Map<String, Timing> timings) {
    Map<String, Map<String, Timing>> byWork = new TreeMap<>();
    for (Map.Entry<String, String> entrant : entrants(own).entrySet()) {
      for (Timing timing : timings.values()) {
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
            .map(each -> new Heat(work + each.getKey(), each.getValue()))
            .toList());
  }

  void print(PrintStream out) {
    for (Heat heat : heats) {
      out.println(heat.title() + " (logarithmic bars)");
      for (Map.Entry<String, Timing> each : heat.timings().entrySet()) {
        Timing timing = each.getValue();
        String bar = "█".repeat((int) Math.ceil(BAR_LETTERS * heat.share(timing.score())));
        out.printf("  %-28s %-24s  %s%n", Text.visible(each.getKey()), bar, heat.caption(timing));
      }
    }
  }

  Svg chart() {
    Svg svg =
        new Svg(Svg.ROW * (1 + heats.stream().mapToInt(heat -> heat.timings().size() + 1).sum()));
    int y = 0;
    for (Heat heat : heats) {
      y += Svg.ROW;
      svg.text(12, y, "start", heat.title() + " (logarithmic scale; shorter is faster)");
      DoubleUnaryOperator place = score -> LEFT + BAR_WIDTH * heat.share(score);
      for (Map.Entry<String, Timing> each : heat.timings().entrySet()) {
        Timing timing = each.getValue();
        y += Svg.ROW;
        svg.text(LEFT - 12, y, "end", each.getKey());
        svg.bar(LEFT, timing, place, y, timing.equals(heat.own()) ? "#4338ca" : "#9aa1b5");
        svg.text(LEFT + BAR_WIDTH + 12, y, "start", heat.caption(timing));
      }
    }
    return svg;
  }
}
