package jury.benchmark;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Draws changes as bars from "no change", on a logarithmic scale, with their errors. */
final class ChangeChart {
  private static final int HALF_WIDTH = 200;
  private static final int HALF_LETTERS = 10;

  private ChangeChart() {}

  static Svg of(List<Change> changes) {
    double span =
        changes.stream()
            .mapToDouble(change -> Math.abs(Math.log(change.ratio().value())))
            .filter(Double::isFinite)
            .reduce(Math.log(1.5), Math::max);
    double middle = Svg.columnFor(changes.stream().map(Change::label)) + HALF_WIDTH;
    DoubleUnaryOperator place =
        ratio ->
            middle + HALF_WIDTH * Math.max(-1, Math.min(1, Math.log(Math.max(0, ratio)) / span));
    Svg svg = new Svg();
    int y = svg.addRows(1);
    svg.text(Svg.GAP, y, "start", "New time / old time, on a logarithmic scale");
    y = svg.addRows(1);
    svg.text(middle - Svg.GAP, y, "end", "← faster");
    svg.text(middle + Svg.GAP, y, "start", "slower →");
    for (Change change : changes) {
      y = svg.addRows(1);
      svg.text(middle - HALF_WIDTH - Svg.GAP, y, "end", change.label());
      svg.bar(middle, change.ratio(), place, y, colour(change.kind()));
      svg.text(
          middle + HALF_WIDTH + Svg.GAP,
          y,
          "start",
          change.ratio().shown("×") + " " + change.verdict());
    }
    svg.line(middle, Svg.ROW + Svg.GAP, middle, y + Svg.GAP, "gray");
    return svg;
  }

  /** The same bar in characters: it fills its side when the time halves or doubles. */
  static String bar(Change change) {
    double doublings = Math.log(change.ratio().value()) / Math.log(2);
    int length = (int) Math.round(HALF_LETTERS * Math.min(1, Math.abs(doublings)));
    String blocks = "█".repeat(length);
    String rest = " ".repeat(HALF_LETTERS - length);
    String empty = " ".repeat(HALF_LETTERS);
    return doublings < 0 ? rest + blocks + "┊" + empty : empty + "┊" + blocks + rest;
  }

  private static String colour(Change.Kind kind) {
    return switch (kind) {
      case SLOWER -> "#c62f3e";
      case FASTER -> "#1c8a4f";
      case SAME -> "#9aa1b5";
      case UNCLEAR -> "#d9a23a";
    };
  }
}
