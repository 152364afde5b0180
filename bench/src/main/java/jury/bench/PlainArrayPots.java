package jury.bench;

import java.util.Arrays;
import jury.solver.Operation;
import jury.solver.PotsSolver;

/**
 * Pots as a good contestant writes it: a gcd test for impossible targets, then a search over all
 * pairs of litres with the six operations, an {@code int} queue, parents, and marks that need no
 * clearing. It allocates nothing.
 */
final class PlainArrayPots implements PotsAlgorithm {
  /** A state is {@code first << BITS | second}, for jugs of up to 127 litres. */
  private static final int BITS = 7;

  private static final int STATES = 1 << (2 * BITS);
  private static final int NO_TARGET = -1;
  private static final Operation[] OPERATIONS = Operation.values();

  private final int[] marks = new int[STATES];
  private int mark;

  // By place in the queue.
  private final int[] queue = new int[STATES];
  private final int[] parents = new int[STATES];
  private final int[] depths = new int[STATES];
  private final byte[] operations = new byte[STATES];
  private int size;

  private final byte[] sequence = new byte[STATES];

  @Override
  public int solve(int a, int b, int target) {
    if (target > Math.max(a, b) || target % gcd(a, b) != 0) {
      return PotsSolver.IMPOSSIBLE;
    }
    int goal = search(a, b, target);
    for (int node = goal, step = depths[goal] - 1; step >= 0; node = parents[node], step--) {
      sequence[step] = operations[node];
    }
    return depths[goal];
  }

  @Override
  public Operation operation(int step) {
    return OPERATIONS[sequence[step]];
  }

  /** As {@link PotsSolver#leastCounts}, for an array that has room for both jugs. */
  void leastCounts(int a, int b, int[] counts) {
    search(a, b, NO_TARGET);
    Arrays.fill(counts, PotsSolver.IMPOSSIBLE);
    for (int node = size - 1; node >= 0; node--) {
      counts[queue[node] >> BITS] = depths[node];
      counts[queue[node] & (1 << BITS) - 1] = depths[node];
    }
  }

  private static int gcd(int a, int b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  /** Returns the first node that holds the target, or the queue's size. */
  private int search(int a, int b, int target) {
    mark++;
    int end = visit(0, 0, 0, 0, 0, 0);
    int node = 0;
    for (; node < end; node++) {
      int first = queue[node] >> BITS;
      int second = queue[node] & (1 << BITS) - 1;
      if (first == target || second == target) {
        break;
      }
      int depth = depths[node] + 1;
      int right = Math.min(first, b - second);
      int left = Math.min(second, a - first);
      end = visit(a, second, node, 0, depth, end);
      end = visit(first, b, node, 1, depth, end);
      end = visit(0, second, node, 2, depth, end);
      end = visit(first, 0, node, 3, depth, end);
      end = visit(first - right, second + right, node, 4, depth, end);
      end = visit(first + left, second - left, node, 5, depth, end);
    }
    size = end;
    return node;
  }

  private int visit(int first, int second, int parent, int operation, int depth, int end) {
    int state = first << BITS | second;
    if (marks[state] == mark) {
      return end;
    }
    marks[state] = mark;
    queue[end] = state;
    parents[end] = parent;
    depths[end] = depth;
    operations[end] = (byte) operation;
    return end + 1;
  }
}
