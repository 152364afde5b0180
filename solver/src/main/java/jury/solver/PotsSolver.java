package jury.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Finds the shortest ways to measure a target with two jugs, by breadth-first search over arrays.
 * Time and memory are O(a + b). Nothing is allocated once the arrays fit, and no query uses the
 * work of an earlier one. Not thread-safe.
 *
 * <p>After any operation one jug is empty or full, so a state is fixed by its total litres and the
 * jug that the water leans to: it is numbered {@code 2 * total} when POUR(2,1) would change
 * nothing, and {@code 2 * total + 1} when POUR(1,2) would. Of the six operations, two change
 * nothing and two lead to a state with both jugs empty or full, which is never progress after the
 * first step. That leaves pouring, and filling the empty jug or dropping the full one.
 */
public final class PotsSolver {
  /** The count of a target that cannot be measured. */
  public static final int IMPOSSIBLE = -1;

  /** The largest capacity whose states can be numbered in an array. */
  public static final int MAX_CAPACITY = 1 << 28;

  private static final int START = -1;
  private static final int NO_TARGET = -1;

  private int a;
  private int b;

  // The queue, which is also the search tree: for each node its state, parent node and depth.
  private int[] states = new int[0];
  private int[] parents = new int[0];
  private int[] depths = new int[0];
  private int size;

  // A state is visited when it carries the current search's mark, so nothing needs clearing.
  private int[] marks = new int[0];
  private int mark;

  private int[] path = new int[0];
  private int pathLength;

  /**
   * Returns the least number of operations after which a jug holds {@code target} litres, or {@link
   * #IMPOSSIBLE}. Until the next query, {@link #operation} gives that sequence.
   *
   * @throws IllegalArgumentException if a capacity is outside 1 to {@link #MAX_CAPACITY}, or the
   *     target is not positive
   */
  public int solve(int a, int b, int target) {
    int goal = findGoal(a, b, target);
    return goal == IMPOSSIBLE ? IMPOSSIBLE : tracePath(goal);
  }

  /** Returns one step, counted from 0, of the sequence that {@link #solve} last found. */
  public Operation operation(int step) {
    Objects.checkIndex(step, pathLength);
    int state = path[step];
    int added = total(state) - (step == 0 ? 0 : total(path[step - 1]));
    boolean toFirst = leansToFirst(state);
    if (added == 0) {
      return toFirst ? Operation.POUR_2_1 : Operation.POUR_1_2;
    }
    if (added > 0) {
      return toFirst ? Operation.FILL_1 : Operation.FILL_2;
    }
    return toFirst ? Operation.DROP_2 : Operation.DROP_1;
  }

  /**
   * Returns every shortest sequence: none, one, or two that begin by filling different jugs. The
   * first is the one that {@link #solve} finds.
   */
  public List<List<Operation>> shortestSequences(int a, int b, int target) {
    int goal = findGoal(a, b, target);
    List<List<Operation>> sequences = new ArrayList<>();
    for (int node = goal; node >= 0 && node < size && depths[node] == depths[goal]; node++) {
      if (holds(states[node], target)) {
        sequences.add(IntStream.range(0, tracePath(node)).mapToObj(this::operation).toList());
      }
    }
    return List.copyOf(sequences);
  }

  /**
   * Sets {@code counts[target]} to the least count, or {@link #IMPOSSIBLE}, for every index of the
   * array, with a single search.
   */
  public void leastCounts(int a, int b, int[] counts) {
    begin(a, b);
    search(NO_TARGET);
    Arrays.fill(counts, IMPOSSIBLE);
    // Deepest first, so that the count which remains is the least.
    for (int node = size - 1; node >= 0; node--) {
      int litres = measured(states[node]);
      if (litres < counts.length) {
        counts[litres] = depths[node];
      }
    }
    if (counts.length > 0) {
      counts[0] = 0;
    }
  }

  private int findGoal(int a, int b, int target) {
    if (target < 1) {
      throw new IllegalArgumentException("the target must be positive: " + target);
    }
    begin(a, b);
    return target > Math.max(a, b) || target % Numbers.gcd(a, b) != 0 ? IMPOSSIBLE : search(target);
  }

  private void begin(int a, int b) {
    if (Math.min(a, b) < 1 || Math.max(a, b) > MAX_CAPACITY) {
      throw new IllegalArgumentException("capacities out of range: " + a + " and " + b);
    }
    this.a = a;
    this.b = b;
    size = 0;
    pathLength = 0;
    int stateCount = 2 * (a + b + 1);
    if (marks.length < stateCount || mark == Integer.MAX_VALUE) {
      states = new int[stateCount];
      parents = new int[stateCount];
      depths = new int[stateCount];
      marks = new int[stateCount];
      path = new int[stateCount];
      mark = 0;
    }
    mark++;
  }

  /** Returns the first node that holds the target; all nodes of its depth are then in the queue. */
  private int search(int target) {
    marks[0] = mark;
    marks[1] = mark;
    visit(2 * a, START, 1);
    visit(2 * b + 1, START, 1);
    for (int node = 0; node < size; node++) {
      int state = states[node];
      if (holds(state, target)) {
        return node;
      }
      visit(state ^ 1, node, depths[node] + 1);
      visit(afterFillOrDrop(state), node, depths[node] + 1);
    }
    return IMPOSSIBLE;
  }

  private void visit(int state, int parent, int depth) {
    if (marks[state] != mark) {
      marks[state] = mark;
      states[size] = state;
      parents[size] = parent;
      depths[size] = depth;
      size++;
    }
  }

  /** Drops the jug that the water leans to if it is full, and otherwise fills the other one. */
  private int afterFillOrDrop(int state) {
    int near = leansToFirst(state) ? a : b;
    int change = total(state) < near ? a + b - near : -near;
    return (state ^ 1) + 2 * change;
  }

  private boolean holds(int state, int target) {
    return measured(state) == target;
  }

  /** The litres in the jug that is neither empty nor full; if there is none, in the full one. */
  private int measured(int state) {
    int near = leansToFirst(state) ? a : b;
    return total(state) <= near ? total(state) : total(state) - near;
  }

  private int tracePath(int goal) {
    pathLength = depths[goal];
    for (int node = goal, step = pathLength - 1; step >= 0; node = parents[node], step--) {
      path[step] = states[node];
    }
    return pathLength;
  }

  private static int total(int state) {
    return state >> 1;
  }

  private static boolean leansToFirst(int state) {
    return (state & 1) == 0;
  }
}
