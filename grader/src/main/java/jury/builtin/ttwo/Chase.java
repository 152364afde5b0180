package jury.builtin.ttwo;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import jury.solver.Grid;
import jury.solver.Orbit;
import jury.solver.TtwoSolver;
import jury.solver.Walker;

/** How the walkers of one field behave: the facts by which the generator chooses cases. */
final class Chase {
  final Orbit farmer;
  final Orbit cows;
  final int meeting;

  Chase(Field field, TtwoSolver solver) {
    Grid grid = field.grid();
    this.farmer = grid.farmer();
    this.cows = grid.cows();
    this.meeting = Math.toIntExact(solver.firstMeeting(grid));
  }

  boolean meets() {
    return meeting != TtwoSolver.NEVER;
  }

  /** The minute at which the pair first repeats a joint state. */
  int jointRepeat() {
    return Math.max(farmer.tail(), cows.tail()) + jointPeriod(farmer, cows);
  }

  static int jointPeriod(Orbit farmer, Orbit cows) {
    int gcd = BigInteger.valueOf(farmer.period()).gcd(BigInteger.valueOf(cows.period())).intValue();
    return farmer.period() / gcd * cows.period();
  }

  /** The minute at which a walker first repeats a state. */
  static int repeat(Orbit walker) {
    return walker.tail() + walker.period();
  }

  /** Whether something holds at any minute before the meeting or, without one, ever. */
  boolean before(IntPredicate event) {
    return IntStream.range(1, meets() ? meeting : jointRepeat() + 1).anyMatch(event);
  }

  /** Whether a walker ends this minute in the cell where the other began it. */
  static boolean follows(Orbit walker, Orbit other, int minute) {
    return walker.at(minute).sharesCellWith(other.at(minute - 1));
  }

  boolean passThrough(int minute) {
    return follows(farmer, cows, minute) && follows(cows, farmer, minute);
  }

  static boolean turns(Orbit walker, int minute) {
    return follows(walker, walker, minute);
  }

  /** Whether a walker turns this often in a row, ending with this minute. */
  static boolean turnsInARow(Orbit walker, int turns, int minute) {
    return minute >= turns
        && IntStream.range(0, turns).allMatch(back -> turns(walker, minute - back));
  }

  /** Whether both stand where they started, although one faces another way. */
  boolean backAtStartCells(int minute) {
    return farmer.at(minute).sharesCellWith(farmer.at(0))
        && cows.at(minute).sharesCellWith(cows.at(0))
        && !turns(farmer, minute);
  }

  /**
   * Whether, before the meeting, the pair's cells and one walker's heading come up a second time.
   */
  boolean repeatsAllButHeadingOf(Orbit walker) {
    Orbit other = walker.equals(farmer) ? cows : farmer;
    Set<List<Object>> seen = new HashSet<>();
    return before(
        minute ->
            !seen.add(
                List.of(other.at(minute), walker.at(minute).row(), walker.at(minute).column())));
  }

  Walker farmerAtMeeting() {
    return farmer.at(meeting);
  }
}
