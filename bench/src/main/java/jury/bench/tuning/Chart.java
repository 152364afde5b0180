package jury.bench.tuning;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** Draws changes as bars from "no change", on a logarithmic scale, with their errors. */
final class Chart {

  private static final int MIDDLE = 560;
  private static final int HALF_WIDTH = 200;
  private static final Map<Change.Kind, String> COLOURS =
      Map.of(
          Change.Kind.SLOWER,
          "#c62f3e",
          Change.Kind.FASTER,
          "#1c8a4f",
          Change.Kind.SAME,
          "#9aa1b5",
          Change.Kind.UNCLEAR,
          "#d9a23a");

  private Chart() {}

  static Svg of(List<Change> changes) {
    double span =
        changes.stream()
            .mapToDouble(change -> Math.abs(Math.log(change.ratio().score())))
            .reduce(Math.log(1.5), Math::max);
    DoubleUnaryOperator place =
        ratio ->
            MIDDLE + HALF_WIDTH * Math.max(-1, Math.min(1, Math.log(Math.max(1e-9, ratio)) / span));
    int height = Svg.ROW * (changes.size() + 2);
    Svg svg = new Svg(height);
    svg.text(MIDDLE - 12, Svg.ROW, "end", "← faster");
    svg.text(MIDDLE + 12, Svg.ROW, "start", "slower →");
    int y = Svg.ROW;
    for (Change change : changes) {
      y += Svg.ROW;
      Timing ratio = change.ratio();
      svg.text(12, y, "start", ratio.name());
      svg.bar(MIDDLE, ratio, place, y, requireNonNull(COLOURS.get(change.kind())));
      svg.text(MIDDLE + HALF_WIDTH + 12, y, "start", ratio.shown() + " " + change.verdict());
    }
    svg.line(MIDDLE, 12, MIDDLE, height - 12, "gray");
    return svg;
  }

  /** The same bar in characters: it fills its side when the time halves or doubles. */
  static String bar(Change change) {
    int length =
        (int)
            Math.min(10, Math.round(10 * Math.abs(Math.log(change.ratio().score())) / Math.log(2)));
    return change.ratio().score() < 1
        ? " ".repeat(10 - length) + "█".repeat(length) + "┊" + " ".repeat(10)
        : " ".repeat(10) + "┊" + "█".repeat(length) + " ".repeat(10 - length);
  }
}
