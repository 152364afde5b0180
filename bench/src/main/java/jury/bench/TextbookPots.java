package jury.bench;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The usual published Pots solution: a queue of pairs, and each state's path as a string. */
final class TextbookPots {
  private record State(int first, int second) {}

  private final @Nullable String[][] paths = new String[101][101];
  private final Deque<State> queue = new ArrayDeque<>();

  private TextbookPots() {}

  /** Returns the sequence, one digit for each operation, or null if there is none. */
  static @Nullable String solve(int a, int b, int target) {
    TextbookPots search = new TextbookPots();
    search.visit(0, 0, "", "");
    while (!search.queue.isEmpty()) {
      State state = search.queue.remove();
      int x = state.first();
      int y = state.second();
      String path = requireNonNull(search.paths[x][y]);
      if (x == target || y == target) {
        return path;
      }
      int right = Math.min(x, b - y);
      int left = Math.min(y, a - x);
      search.visit(a, y, path, "0");
      search.visit(x, b, path, "1");
      search.visit(0, y, path, "2");
      search.visit(x, 0, path, "3");
      search.visit(x - right, y + right, path, "4");
      search.visit(x + left, y - left, path, "5");
    }
    return null;
  }

  private void visit(int first, int second, String path, String operation) {
    if (paths[first][second] == null) {
      paths[first][second] = path.concat(operation);
      queue.add(new State(first, second));
    }
  }
}
