package jury.benchmark;

import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The times of several programs for one piece of work, on a logarithmic scale. */
public record BarChart(String title, List<Bar> bars) {
  private static final int BAR_WIDTH = 380;

  /** The label stands before the bar, and the caption after it. */
  public record Bar(String label, Estimate time, String caption, boolean highlighted) {}

  /** The length of a time's bar, from 0 to 1. The scale starts at half the least time above 0. */
  public double share(double time) {
    if (time <= 0) {
      return 0;
    }
    DoubleSummaryStatistics all =
        bars.stream()
            .mapToDouble(bar -> bar.time().value())
            .filter(value -> value > 0)
            .summaryStatistics();
    double share = Math.log(2 * time / all.getMin()) / Math.log(2 * all.getMax() / all.getMin());
    return Math.max(0, Math.min(1, share));
  }

  /** Draws it below what the picture has. */
  public void addTo(Svg svg) {
    double left = Svg.columnFor(bars.stream().map(Bar::label));
    svg.text(Svg.GAP, svg.addRows(1), "start", title + " (logarithmic scale; shorter is faster)");
    for (Bar bar : bars) {
      int y = svg.addRows(1);
      svg.text(left - Svg.GAP, y, "end", bar.label());
      svg.bar(
          left,
          bar.time(),
          time -> left + BAR_WIDTH * share(time),
          y,
          bar.highlighted() ? "#4338ca" : "#9aa1b5");
      svg.text(left + BAR_WIDTH + Svg.GAP, y, "start", bar.caption());
    }
  }
}
