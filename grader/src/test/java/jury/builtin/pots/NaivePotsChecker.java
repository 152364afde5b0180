package jury.builtin.pots;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.testing.Edits;

/** The rules of Pots, written as plainly as possible and with no code of the product's. */
final class NaivePotsChecker {
  private static final List<String> OPERATIONS =
      List.of("FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)");

  private NaivePotsChecker() {}

  /** The reason code, followed for not_shortest by the first wrong step; null if accepted. */
  static String reason(int a, int b, int c, String output) {
    List<String> tokens = Edits.tokens(output);
    if (tokens.isEmpty()) {
      return "empty";
    }
    int least = distance(a, b, c, List.of(0, 0));
    List<String> steps = tokens.subList(1, tokens.size());
    if (tokens.get(0).equals("IMPOSSIBLE")) {
      return !steps.isEmpty() ? "extra_output" : least >= 0 ? "false_impossible" : null;
    }
    if (!tokens.get(0).matches("0|[1-9][0-9]*") || !OPERATIONS.containsAll(steps)) {
      return "malformed";
    }
    if (!tokens.get(0).equals(String.valueOf(steps.size()))) {
      return "count_mismatch";
    }
    List<Integer> jugs = List.of(0, 0);
    int firstWrong = 0;
    for (int step = 1; step <= steps.size(); step++) {
      jugs = after(a, b, jugs, steps.get(step - 1));
      if (firstWrong == 0 && step + distance(a, b, c, jugs) > least) {
        firstWrong = step;
      }
    }
    return !jugs.contains(c)
        ? "target_not_reached"
        : steps.size() > least ? "not_shortest " + firstWrong : null;
  }

  private static int distance(int a, int b, int c, List<Integer> start) {
    Map<List<Integer>, Integer> distances = new HashMap<>(Map.of(start, 0));
    Deque<List<Integer>> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      List<Integer> jugs = queue.remove();
      if (jugs.contains(c)) {
        return distances.get(jugs);
      }
      for (String operation : OPERATIONS) {
        List<Integer> next = after(a, b, jugs, operation);
        if (distances.putIfAbsent(next, distances.get(jugs) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return -1;
  }

  private static List<Integer> after(int a, int b, List<Integer> jugs, String operation) {
    int x = jugs.get(0);
    int y = jugs.get(1);
    int moved = operation.equals("POUR(1,2)") ? Math.min(x, b - y) : -Math.min(y, a - x);
    return switch (operation) {
      case "FILL(1)" -> List.of(a, y);
      case "FILL(2)" -> List.of(x, b);
      case "DROP(1)" -> List.of(0, y);
      case "DROP(2)" -> List.of(x, 0);
      default -> List.of(x - moved, y + moved);
    };
  }
}
