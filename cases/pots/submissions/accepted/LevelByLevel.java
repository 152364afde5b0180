import java.util.*;

/** Expands all the states of one depth at a time. A state is 101 * first + second. */
public class LevelByLevel {
  static final String[] NAMES = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int a = in.nextInt(), b = in.nextInt(), c = in.nextInt();
    String[] paths = new String[101 * 101];
    paths[0] = "";
    List<Integer> level = List.of(0);
    for (int depth = 0; !level.isEmpty(); depth++) {
      List<Integer> next = new ArrayList<>();
      for (int state : level) {
        int x = state / 101, y = state % 101;
        if (x == c || y == c) {
          System.out.println(String.valueOf(depth).concat(paths[state]));
          return;
        }
        int[] moves = {101 * a + y, 101 * x + b, y, 101 * x, state - 100 * Math.min(x, b - y), state + 100 * Math.min(y, a - x)};
        for (int move = 0; move < 6; move++) {
          if (paths[moves[move]] == null) {
            paths[moves[move]] = String.join("\n", paths[state], NAMES[move]);
            next.add(moves[move]);
          }
        }
      }
      level = next;
    }
    System.out.println("impossible");
  }
}
