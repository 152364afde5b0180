package jury.benchmark;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jury.text.Text;

/** The right programs of one problem, the fastest first. There is at least one. */
public record SpeedRanking(String problem, List<Row> rows) {
  /** If even the steadiest program has this spread, the machine is taken to be the cause. */
  private static final double NOISY_SPREAD = 0.05;

  public record Row(int rank, ProgramTimes program) {}

  /**
   * A new rank begins only where every interval above lies wholly below every interval beneath. So
   * programs share a rank also if a chain of overlaps joins them, and no order is claimed in doubt.
   */
  public static SpeedRanking of(String problem, List<ProgramTimes> programs) {
    List<ProgramTimes> sorted =
        programs.stream().sorted(comparingDouble(each -> each.time().value())).toList();
    List<Estimate> times = sorted.stream().map(ProgramTimes::time).toList();
    List<Row> rows = new ArrayList<>();
    int rank = 1;
    double highestAbove = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < sorted.size(); at++) {
      double lowestFromHere =
          times.stream().skip(at).mapToDouble(Estimate::low).min().orElseThrow();
      if (highestAbove < lowestFromHere) {
        rank = at + 1;
      }
      rows.add(new Row(rank, sorted.get(at)));
      highestAbove = Math.max(highestAbove, times.get(at).high());
    }
    return new SpeedRanking(problem, rows);
  }

  public ProgramTimes fastest() {
    return rows.get(0).program();
  }

  /** The ratio to the fastest, such as "1.10 ± 0.02 ×". */
  public String shownRatio(Row row) {
    return row.equals(rows.get(0)) ? "1 ×" : row.program().time().over(fastest().time()).shown("×");
  }

  /** Why some interval is not narrow; empty if all are. */
  public Optional<String> doubt() {
    List<String> wide =
        programs().stream()
            .filter(each -> !StoppingRule.isNarrow(each.samples()))
            .map(ProgramTimes::name)
            .toList();
    if (wide.isEmpty()) {
      return Optional.empty();
    }
    double steadiest = programs().stream().mapToDouble(ProgramTimes::spread).min().orElseThrow();
    if (steadiest > NOISY_SPREAD) {
      return Optional.of(
          "The machine was too noisy: even the steadiest program's time varied by "
              + Math.round(100 * steadiest)
              + "% between rounds, so a shared rank may hide a difference.");
    }
    return Optional.of(
        "The rounds ended before these intervals were within "
            + Math.round(100 * StoppingRule.NARROW)
            + "%: "
            + Text.abbreviatedList(wide)
            + ".");
  }

  /** A program is a parameter, since viewers would split its name at the dots. */
  public List<Measurement> measurements() {
    return programs().stream()
        .map(
            each ->
                Measurement.ofRuns(
                    "jury." + problem + ".cpuTime",
                    Map.of("program", each.name()),
                    each.samples(),
                    StoppingRule.CONFIDENCE))
        .toList();
  }

  /** Draws the bars, and below them time against the size of the input. */
  public void addTo(Svg svg) {
    List<BarChart.Bar> bars = new ArrayList<>();
    for (Row row : rows) {
      Estimate time = row.program().time();
      String caption = time.shown("ms") + ", rank " + row.rank();
      bars.add(new BarChart.Bar(row.program().name(), time, caption, row.rank() == 1));
    }
    new BarChart(problem + ": CPU time on all cases", bars).addTo(svg);
    svg.addRows(1);
    GrowthChart.draw(svg, problem, programs());
  }

  private List<ProgramTimes> programs() {
    return rows.stream().map(Row::program).toList();
  }
}
