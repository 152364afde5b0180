package jury.benchmark;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import jury.benchmark.ProgramTimes.CaseTime;

/**
 * Time against the size of the input. Both scales are logarithmic, so a program's slope is the
 * exponent of its growth.
 */
final class GrowthChart {
  private static final int LEFT = 90;
  private static final int WIDTH = 560;
  private static final int ROWS = 15;
  private static final int DOT = 5;

  /** A program's line has one point for the cases in each such part of a power of ten. */
  private static final int POINTS_PER_POWER = 5;

  private static final List<String> COLOURS =
      List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#4338ca", "black");
  private static final String GREY = "#c9cdd8";

  private final Svg svg;
  private final Axis x;
  private final Axis y;

  /** From one power of ten to another, between two places in the picture. */
  private record Axis(int least, int most, double start, double end) {
    static Axis around(
        List<CaseTime> cases, ToDoubleFunction<CaseTime> power, double start, double end) {
      DoubleSummaryStatistics all = cases.stream().mapToDouble(power).summaryStatistics();
      int least = (int) Math.floor(all.getMin());
      return new Axis(least, Math.max(least + 1, (int) Math.ceil(all.getMax())), start, end);
    }

    double place(double power) {
      return start + (power - least) * step();
    }

    double step() {
      return (end - start) / (most - least);
    }
  }

  private GrowthChart(Svg svg, List<CaseTime> cases) {
    this.svg = svg;
    int bottom = svg.addRows(ROWS);
    x = Axis.around(cases, GrowthChart::sizePower, LEFT, LEFT + WIDTH);
    y = Axis.around(cases, GrowthChart::timePower, bottom, bottom - (ROWS - 1) * Svg.ROW);
  }

  /** The programs come fastest first. If they are many, only those at both ends get a colour. */
  static void draw(Svg svg, String problem, List<ProgramTimes> programs) {
    String title = problem + ": CPU time on each case, by its input's size (logarithmic scales)";
    svg.text(Svg.GAP, svg.addRows(1), "start", title);
    GrowthChart chart =
        new GrowthChart(svg, programs.stream().flatMap(each -> each.cases().stream()).toList());
    chart.grid();
    int firstGrey = Math.min(programs.size(), COLOURS.size() / 2);
    int greys = Math.max(0, programs.size() - COLOURS.size());
    programs.subList(firstGrey, firstGrey + greys).forEach(each -> chart.plot(each, GREY));
    for (int at = 0; at < programs.size() - greys; at++) {
      ProgramTimes program = programs.get(at < firstGrey ? at : at + greys);
      chart.plot(program, COLOURS.get(at));
      chart.legend(at, program.name(), COLOURS.get(at));
    }
    if (greys > 0) {
      chart.legend(COLOURS.size(), "the " + greys + " in between", GREY);
    }
    chart.slopes();
  }

  private void grid() {
    int below = svg.addRows(1);
    for (int power = x.least(); power <= x.most(); power++) {
      svg.line(x.place(power), y.start(), x.place(power), y.end(), "#e6e8ee");
      String unit = List.of(" B", " kB", " MB", " GB").get(power / 3);
      svg.text(x.place(power), below - DOT, "middle", tenTo(power % 3) + unit);
    }
    for (int power = y.least(); power <= y.most(); power++) {
      svg.line(x.start(), y.place(power), x.end(), y.place(power), "#e6e8ee");
      svg.text(LEFT - Svg.GAP, y.place(power) + DOT, "end", tenTo(power) + " ms");
    }
  }

  private void plot(ProgramTimes program, String colour) {
    for (CaseTime each : program.cases()) {
      double left = x.place(sizePower(each)) - DOT / 2.0;
      svg.box(left, DOT, y.place(timePower(each)) - DOT / 2.0, DOT, colour);
    }
    Map<Long, List<CaseTime>> bySize =
        program.cases().stream()
            .collect(
                groupingBy(
                    each -> Math.round(POINTS_PER_POWER * sizePower(each)),
                    TreeMap::new,
                    toList()));
    List<List<CaseTime>> points = List.copyOf(bySize.values());
    for (int at = 1; at < points.size(); at++) {
      svg.line(
          x.place(mean(points.get(at - 1), GrowthChart::sizePower)),
          y.place(mean(points.get(at - 1), GrowthChart::timePower)),
          x.place(mean(points.get(at), GrowthChart::sizePower)),
          y.place(mean(points.get(at), GrowthChart::timePower)),
          colour);
    }
  }

  private void legend(int row, String name, String colour) {
    double baseline = y.end() + Svg.GAP + row * Svg.ROW;
    svg.box(x.end() + 2 * Svg.GAP, Svg.GAP, baseline - 2 * DOT, Svg.GAP, colour);
    svg.text(x.end() + 3.5 * Svg.GAP, baseline, "start", name);
  }

  /** Below the legend, the slopes to compare the programs' with. */
  private void slopes() {
    double left = x.end() + 2 * Svg.GAP;
    double length = 3.5 * Svg.ROW;
    for (int exponent = 1; exponent <= 2; exponent++) {
      double angle = Math.atan2(exponent * y.step(), x.step());
      double right = left + length * Math.cos(angle);
      double top = y.start() + length * Math.sin(angle);
      svg.line(left, y.start(), right, top, "gray");
      svg.text(right + DOT, top + DOT, "start", exponent == 1 ? "linear" : "quadratic");
    }
  }

  private static double mean(List<CaseTime> cases, ToDoubleFunction<CaseTime> value) {
    return cases.stream().mapToDouble(value).average().orElseThrow();
  }

  /** An empty input is drawn as one byte. */
  private static double sizePower(CaseTime time) {
    return Math.log10(Math.max(1, (double) time.inputBytes()));
  }

  /** The clock's step is a microsecond. */
  private static double timePower(CaseTime time) {
    return Math.log10(Math.max(0.001, time.millis()));
  }

  private static String tenTo(int power) {
    return BigDecimal.ONE.scaleByPowerOfTen(power).toPlainString();
  }
}
