package jury.builtin.pots;

import java.util.ArrayList;
import java.util.List;
import jury.solver.Jugs;
import jury.solver.Operation;

/** A table of the jugs after each step: the output's sequence beside the nearest shortest one. */
final class PotsReplay {
  private PotsReplay() {}

  static String of(Jugs start, int target, List<Operation> given, List<List<Operation>> shortest) {
    StringBuilder table = new StringBuilder();
    table.append(
        "Jugs of " + start.a() + " and " + start.b() + " litres; the target is " + target + ".\n");
    if (shortest.isEmpty()) {
      table.append("No sequence reaches it.\n");
    }
    List<Operation> nearest = List.of();
    for (List<Operation> sequence : shortest) {
      if (nearest.isEmpty() || (!given.isEmpty() && given.get(0) == sequence.get(0))) {
        nearest = sequence;
      }
    }
    List<String> left = column(start, given);
    List<String> right = column(start, nearest);
    int steps = Math.max(left.size(), right.size());
    int firstWrong = shortest.isEmpty() ? -1 : Operations.stepsOnAShortestPath(given, shortest);
    if (steps > 0) {
      table.append(
          row("step", "this output", shortest.isEmpty() ? "" : "a shortest sequence", false));
    }
    for (int step = 0; step < steps; step++) {
      table.append(
          row(
              String.valueOf(step + 1),
              step < left.size() ? left.get(step) : "",
              step < right.size() ? right.get(step) : "",
              step == firstWrong && step < left.size()));
    }
    return table.toString();
  }

  private static List<String> column(Jugs start, List<Operation> operations) {
    List<String> cells = new ArrayList<>();
    Jugs jugs = start;
    for (Operation operation : operations) {
      jugs = jugs.after(operation);
      cells.add(padded(operation.toString(), 10) + "(" + jugs.first() + ", " + jugs.second() + ")");
    }
    return cells;
  }

  private static String row(String step, String left, String right, boolean firstWrong) {
    String row = padded(step, 6) + padded(left, 23) + padded(right, 22);
    return (firstWrong ? row + "<- first wrong step" : row.stripTrailing()) + "\n";
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - text.length());
  }
}
