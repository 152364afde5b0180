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
 * operations apart, and each is fixed by its total litres and the jug that was poured into.
 *
 * <p>Each node has one child, so each level has two nodes: one that pours rightwards, from jug 1,
 * and one leftwards. They lie side by side in the queue, and a node's parent is two places before
 * it. The two lines run through all totals from opposite ends, and meet only once every amount that
 * can be measured has been. So no node needs a mark.
 */
public final class PotsSolver {
  /** The count of a target that cannot be measured. */
  public static final int IMPOSSIBLE = -1;

  /** The largest capacity whose states can be numbered in an array. */
  public static final int MAX_CAPACITY = 1 << 28;

  /** The side of a node, which is its place in the queue modulo 2. */
  private static final int RIGHTWARDS = 0;

  private static final int LEFTWARDS = 1;

  /** The total litres of each node. The first level is the start, once for each side. */
  private int[] queue = new int[0];

  // The sequence that was last found: its side, the capacity of the jug poured into, its length,
  // and the operations of that side.
  private int side;
  private int room;
  private int length;
  private Operation drop = Operation.DROP_2;
  private Operation fill = Operation.FILL_1;
  private Operation pour = Operation.POUR_1_2;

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
      return choose(a, b, target == a ? RIGHTWARDS : LEFTWARDS, 1);
    }
    if (target > Math.max(a, b) || target % Numbers.gcd(a, b) != 0) {
      return IMPOSSIBLE;
    }
    int level = search(a, b, target);
    return choose(a, b, measured(queue[level], b) == target ? RIGHTWARDS : LEFTWARDS, level);
  }

  /** Returns one step, counted from 0, of the sequence that {@link #solve} last found. */
  public Operation operation(int step) {
    Objects.checkIndex(step, length);
    if ((step & 1) != 0) {
      return pour;
    }
    return queue[step + side] >= room ? drop : fill;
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
    boolean tie =
        least == 1 ? a == b : side == RIGHTWARDS && measured(queue[least + LEFTWARDS], a) == target;
    if (!tie) {
      return List.of(first);
    }
    choose(a, b, LEFTWARDS, least);
    return List.of(first, operations());
  }

  /**
   * Sets {@code counts[target]} to the least count, or {@link #IMPOSSIBLE}, for every index of the
   * array, with a single search.
   */
  public void leastCounts(int a, int b, int[] counts) {
    begin(a, b);
    Arrays.fill(counts, IMPOSSIBLE);
    int last = (a + b) / Numbers.gcd(a, b);
    for (int level = 2; level <= last; level += 2) {
      queue[level + RIGHTWARDS] = next(queue[level - 2 + RIGHTWARDS], a, b);
      queue[level + LEFTWARDS] = next(queue[level - 2 + LEFTWARDS], b, a);
    }
    // Deepest first, so that the count which remains is the least.
    for (int level = last & ~1; level >= 2; level -= 2) {
      setIfWanted(counts, measured(queue[level + RIGHTWARDS], b), level);
      setIfWanted(counts, measured(queue[level + LEFTWARDS], a), level);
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
    length = 0;
    if (queue.length < a + b + 2) {
      queue = new int[a + b + 2];
    }
  }

  /**
   * Returns the place of the first level that holds a target which can be measured. That is also
   * the number of operations that lead there.
   */
  private int search(int a, int b, int target) {
    int[] nodes = queue;

    int right = 0;
    int left = 0;
    int level = 2;
    for (; level < nodes.length - 1; level += 2) {
      right = next(right, a, b);
      left = next(left, b, a);
      nodes[level + RIGHTWARDS] = right;
      nodes[level + LEFTWARDS] = left;
      if (measured(right, b) == target || measured(left, a) == target) {
        break;
      }
    }
    return level;
  }

  /** The total after the receiver is dropped if it is full, or else the giver filled. */
  private static int next(int total, int giver, int receiver) {
    int dropped = total - receiver;
    return dropped + ((giver + receiver) & (dropped >> 31)); // a mask: too irregular for a branch
  }

  /** The litres in the jug that is neither empty nor full; if there is none, in the full one. */
  private static int measured(int total, int receiver) {
    return total - (receiver & ((receiver - total) >> 31));
  }

  private int choose(int a, int b, int chosen, int count) {
    side = chosen;
    room = chosen == RIGHTWARDS ? b : a;
    length = count;
    drop = chosen == RIGHTWARDS ? Operation.DROP_2 : Operation.DROP_1;
    fill = chosen == RIGHTWARDS ? Operation.FILL_1 : Operation.FILL_2;
    pour = chosen == RIGHTWARDS ? Operation.POUR_1_2 : Operation.POUR_2_1;
    return count;
  }

  private List<Operation> operations() {
    Operation[] operations = new Operation[length];
    for (int step = 0; step < length; step++) {
      operations[step] = operation(step);
    }
    return List.of(operations);
  }
}
