package jury.solver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The obvious twin of {@link PotsSolver}: all six operations, on plain pairs, level by level. */
final class SlowPots {
  private static final List<String> NAMES =
      List.of("FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)");

  private SlowPots() {}

  /** Every shortest sequence, in the order of the operations, for each target that has one. */
  static Map<Integer, List<String>> shortestSequences(int a, int b) {
    Map<Integer, List<String>> byTarget = new HashMap<>();
    Set<List<Integer>> seen = new HashSet<>();
    Map<String, List<Integer>> level = Map.of("", List.of(0, 0));
    while (!level.isEmpty()) {
      seen.addAll(level.values());
      Set<Integer> solved = Set.copyOf(byTarget.keySet());
      Map<String, List<Integer>> next = new LinkedHashMap<>();
      level.forEach(
          (sequence, jugs) -> {
            for (int litres : Set.copyOf(jugs)) {
              if (!solved.contains(litres)) {
                byTarget.computeIfAbsent(litres, unused -> new ArrayList<>()).add(sequence);
              }
            }
            List<List<Integer>> moves = moves(a, b, jugs.get(0), jugs.get(1));
            for (int move = 0; move < moves.size(); move++) {
              if (!seen.contains(moves.get(move))) {
                next.put(sequence + move, moves.get(move));
              }
            }
          });
      level = next;
    }
    return byTarget;
  }

  /** A sequence in the form used above: one digit for each operation. */
  static String digits(List<Operation> sequence) {
    StringBuilder digits = new StringBuilder();
    sequence.forEach(operation -> digits.append(NAMES.indexOf(operation.toString())));
    return digits.toString();
  }

  private static List<List<Integer>> moves(int a, int b, int x, int y) {
    int right = Math.min(x, b - y);
    int left = Math.min(y, a - x);
    return List.of(
        List.of(a, y),
        List.of(x, b),
        List.of(0, y),
        List.of(x, 0),
        List.of(x - right, y + right),
        List.of(x + left, y - left));
  }
}
