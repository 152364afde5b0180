package jury.builtin.pots;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.solver.Jugs;
import jury.solver.Operation;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/** A table of the jugs after each step: the output's sequence beside the nearest shortest one. */
final class PotsReplay {
  private static final int MAX_WORD = 20;

  private PotsReplay() {}

  static String of(
      Jugs start, int target, Operations.Listed listed, List<List<Operation>> shortest) {
    List<Operation> given = listed.operations();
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
    Map<Integer, String> marks = new HashMap<>();
    int agreeing = Operations.stepsOnAShortestPath(given, shortest);
    if (!shortest.isEmpty() && agreeing < given.size()) {
      marks.put(agreeing, "first wrong step");
    } else if (!given.isEmpty() && given.size() < nearest.size() && listed.unknown() == null) {
      marks.put(given.size(), "the output stops too early");
    }
    if (listed.unknown() != null) {
      marks.put(left.size(), "not an operation");
      left.add(Text.excerpt(listed.unknown().getBytes(UTF_8), MAX_WORD));
    }
    int steps = Math.max(left.size(), right.size());

    if (steps > 0) {
      table.append(
          row("step", "this output", shortest.isEmpty() ? "" : "a shortest sequence", null));
    }
    for (int step = 0; step < steps; step++) {
      table.append(
          row(
              String.valueOf(step + 1),
              step < left.size() ? left.get(step) : "",
              step < right.size() ? right.get(step) : "",
              marks.get(step)));
    }
    if (listed.cut()) {
      table.append(
          "The output goes on; only its first " + Operations.MAX_LISTED + " steps are shown.\n");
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

  private static String row(String step, String left, String right, @Nullable String mark) {
    String row = padded(step, 6) + padded(left, 23) + padded(right, 22);
    return (mark == null ? row.stripTrailing() : row + "<- " + mark) + "\n";
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - text.length());
  }
}
