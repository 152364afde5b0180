package jury.solver;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Finds the shortest ways to measure a target with two jugs, by breadth-first search over arrays.
 * Time and memory are O(a + b). Nothing is allocated once the arrays fit, and no query uses the
 * work of an earlier one. Not thread-safe.
 *
 * <p>The search skips the moves that cannot help. After a pour one jug is empty or full. Of the six
 * operations, two then change nothing, one leads back, and two leave both jugs empty or full, which
 * is no further than the start. What remains is to fill the empty jug or drop the full one, and
 * after that only another pour is new. So the search's nodes are the states after pours, two
 * operations apart. Such a state is fixed by its total litres and the jug that was poured into: it
 * is numbered {@code 2 * total} for jug 1, and {@code 2 * total + 1} for jug 2.
 */
public final class PotsSolver {
  /** The count of a target that cannot be measured. */
  public static final int IMPOSSIBLE = -1;

  /** The largest capacity whose states can be numbered in an array. */
  public static final int MAX_CAPACITY = 1 << 28;

  private static final int START = -1;
  private static final int NO_TARGET = -1;

  /** By step code: a fill, a drop and a pour, each for pouring into jug 1 and into jug 2. */
  private static final Operation[] STEPS = {
    Operation.FILL_2,
    Operation.FILL_1,
    Operation.DROP_1,
    Operation.DROP_2,
    Operation.POUR_2_1,
    Operation.POUR_1_2
  };

  private static final int FILL = 0;
  private static final int DROP = 2;
  private static final int POUR = 4;

  // The queue, which is also the search tree: for each node its state, parent node and depth.
  private int[] states = new int[0];
  private int[] parents = new int[0];
  private int[] depths = new int[0];
  private int size;

  // A total is visited when it carries the current search's mark, so nothing needs clearing.
  private int[] marks = new int[0];
  private int mark;

  private byte[] sequence = new byte[0];
  private int length;

  /**
   * Returns the least number of operations after which a jug holds {@code target} litres, or {@link
   * #IMPOSSIBLE}. Until the next query, {@link #operation} gives that sequence.
   *
   * @throws IllegalArgumentException if a capacity is outside 1 to {@link #MAX_CAPACITY}, or the
   *     target is not positive
   */
  public int solve(int a, int b, int target) {
    if (target < 1) {
      throw new IllegalArgumentException("the target must be positive: " + target);
    }
    begin(a, b);
    if (target == a || target == b) {
      sequence[0] = (byte) (FILL + (target == a ? 1 : 0));
      length = 1;
      return length;
    }
    return target > Math.max(a, b) || target % Numbers.gcd(a, b) != 0
        ? IMPOSSIBLE
        : trace(search(a, b, target));
  }

  /** Returns one step, counted from 0, of the sequence that {@link #solve} last found. */
  public Operation operation(int step) {
    return STEPS[sequence[Objects.checkIndex(step, length)]];
  }

  /**
   * Returns every shortest sequence: none, one, or two that begin by filling different jugs. The
   * first is the one that {@link #solve} finds.
   */
  public List<List<Operation>> shortestSequences(int a, int b, int target) {
    int least = solve(a, b, target);
    if (least == IMPOSSIBLE) {
      return List.of();
    }
    List<Operation> first = operations();
    // A node has at most one child, so the search stopped with at most two nodes of the goal's
    // depth.
    for (int node = Math.max(0, size - 2); node < size; node++) {
      if (depths[node] == least && measured(a, b, states[node]) == target) {
        trace(node);
      }
    }
    List<Operation> last = least == 1 && a == b ? List.of(Operation.FILL_2) : operations();
    return last.equals(first) ? List.of(first) : List.of(first, last);
  }

  /**
   * Sets {@code counts[target]} to the least count, or {@link #IMPOSSIBLE}, for every index of the
   * array, with a single search.
   */
  public void leastCounts(int a, int b, int[] counts) {
    begin(a, b);
    search(a, b, NO_TARGET);
    Arrays.fill(counts, IMPOSSIBLE);
    // Deepest first, so that the count which remains is the least.
    for (int node = size - 1; node >= 0; node--) {
      setIfWanted(counts, measured(a, b, states[node]), depths[node]);
    }
    setIfWanted(counts, a, 1);
    setIfWanted(counts, b, 1);
    setIfWanted(counts, 0, 0);
  }

  private static void setIfWanted(int[] counts, int litres, int count) {
    if (litres < counts.length) {
      counts[litres] = count;
    }
  }

  private void begin(int a, int b) {
    if (Math.min(a, b) < 1 || Math.max(a, b) > MAX_CAPACITY) {
      throw new IllegalArgumentException("capacities out of range: " + a + " and " + b);
    }
    size = 0;
    length = 0;
    int totals = a + b + 1;
    if (marks.length < totals || mark == Integer.MAX_VALUE) {
      states = new int[totals];
      parents = new int[totals];
      depths = new int[totals];
      marks = new int[totals];
      sequence = new byte[2 * totals];
      mark = 0;
    }
    mark++;
  }

  /** Returns the first node that holds the target; all nodes of its depth are then in the queue. */
  private int search(int a, int b, int target) {
    marks[0] = mark;
    int end = visit(2 * a + 1, START, 2, 0);
    end = visit(2 * b, START, 2, end);
    int node = 0;
    for (; node < end; node++) {
      int state = states[node];
      if (measured(a, b, state) == target) {
        break;
      }
      end = visit(next(a, b, state), node, depths[node] + 2, end);
    }
    size = end;
    return node;
  }

  /** Adds a state at the queue's end unless its total is visited, and returns the new end. */
  private int visit(int state, int parent, int depth, int end) {
    if (marks[total(state)] == mark) {
      return end;
    }
    marks[total(state)] = mark;
    states[end] = state;
    parents[end] = parent;
    depths[end] = depth;
    return end + 1;
  }

  /** Drops the receiving jug if it is full, or else fills the other, and pours again. */
  private static int next(int a, int b, int state) {
    int room = receiverCapacity(a, b, state);
    int ifNotFull = (total(state) - room) >> 31; // a mask: the choice is too irregular for a branch
    return state + 2 * (((a + b) & ifNotFull) - room);
  }

  /** The litres in the jug that is neither empty nor full; if there is none, in the full one. */
  private static int measured(int a, int b, int state) {
    int room = receiverCapacity(a, b, state);
    return total(state) - (room & ((room - total(state)) >> 31));
  }

  private static int receiverCapacity(int a, int b, int state) {
    return a + (state & 1) * (b - a);
  }

  private static int total(int state) {
    return state >> 1;
  }

  /** Follows the parent links from a node, and returns the length of its sequence. */
  private int trace(int goal) {
    int receiver = states[goal] & 1;
    length = depths[goal];
    for (int node = goal, step = length - 2; step >= 0; node = parents[node], step -= 2) {
      int change = step == 0 ? 0 : states[node] - states[parents[node]];
      sequence[step] = (byte) (FILL + (DROP & (change >> 31)) + receiver);
      sequence[step + 1] = (byte) (POUR + receiver);
    }
    return length;
  }

  private List<Operation> operations() {
    Operation[] operations = new Operation[length];
    for (int step = 0; step < length; step++) {
      operations[step] = operation(step);
    }
    return List.of(operations);
  }
}
