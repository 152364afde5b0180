package jury.solver;

/**
 * Finds the minute at which the farmer and the cows first share a cell, with no cap on the steps.
 *
 * <p>The two walk together until they meet, or each has repeated a state of its own. Nearly all
 * meetings come by then. After that, a cell that lies on both cycles gives two congruences for the
 * minute, which the Chinese remainder theorem solves. Time is linear in the states that the walkers
 * reach, and nothing is allocated once the arrays fit. Not thread-safe.
 */
public final class TtwoSolver {
  /** The answer when the two never meet. */
  public static final long NEVER = 0;

  // A walker's state is 8 * cell + heading, and for the cows 4 more.
  private static final int STATES_PER_CELL = 8;
  private static final int COWS = 4;

  /**
   * By state, when it was last left. The clock runs on from one grid to the next, which makes older
   * entries stale without clearing them.
   */
  private int[] left = new int[0];

  private int clock;

  /** Returns the first minute at whose end the two share a cell, or {@link #NEVER}. */
  public long firstMeeting(Grid grid) {
    boolean[] free = grid.free;
    int[] times = timesFor(free.length);
    int start = clock;
    int now = start;
    int farmer = grid.farmerCell;
    int farmerHeading = 0;
    int farmerStep = -grid.stride;
    int cows = grid.cowsCell;
    int cowsHeading = 0;
    int cowsStep = -grid.stride;
    while (farmer != cows) {
      int farmerState = STATES_PER_CELL * farmer + farmerHeading;
      int cowsState = STATES_PER_CELL * cows + COWS + cowsHeading;
      int farmerBefore = times[farmerState];
      int cowsBefore = times[cowsState];
      // A stamp below start is stale: its state has not been left on this grid. The OR is negative
      // if either difference is, so one branch tests that both walkers are repeating a state.
      if (((farmerBefore - start) | (cowsBefore - start)) >= 0) {
        clock = now;
        long wait =
            farmerBefore == cowsBefore
                ? Long.MAX_VALUE
                : farmerBefore > cowsBefore
                    ? waitOnCycles(grid, farmerState, now - farmerBefore, now - cowsBefore)
                    : waitOnCycles(grid, cowsState, now - cowsBefore, now - farmerBefore);
        return wait == Long.MAX_VALUE ? NEVER : now - start + wait;
      }
      times[farmerState] = now;
      times[cowsState] = now;
      now++;
      if (free[farmer + farmerStep]) {
        farmer += farmerStep;
      } else {
        farmerHeading = (farmerHeading + 1) & 3;
        farmerStep = grid.steps[farmerHeading];
      }
      if (free[cows + cowsStep]) {
        cows += cowsStep;
      } else {
        cowsHeading = (cowsHeading + 1) & 3;
        cowsStep = grid.steps[cowsHeading];
      }
    }
    clock = now;
    return (long) now - start;
  }

  private int[] timesFor(int cells) {
    int states = Math.multiplyExact(STATES_PER_CELL, cells);
    if (left.length < states || clock > Integer.MAX_VALUE - states) {
      left = new int[states];
      clock = 1;
    }
    return left;
  }

  /**
   * The minutes from now until the two meet, or the largest long. The walker with the shorter cycle
   * goes round it once more, and looks up when the other passed each cell.
   */
  private long waitOnCycles(Grid grid, int state, int period, int otherPeriod) {
    int otherLapStart = clock - otherPeriod;
    int other = ~state & COWS;
    int cell = state / STATES_PER_CELL;
    int heading = state & 3;
    long least = Long.MAX_VALUE;
    for (int wait = 0; wait < period; wait++) {
      for (int otherHeading = 0; otherHeading < 4; otherHeading++) {
        int otherWait = left[STATES_PER_CELL * cell + other + otherHeading] - otherLapStart;
        if (otherWait >= 0) {
          least = Math.min(least, Numbers.firstCommon(wait, period, otherWait, otherPeriod));
        }
      }
      if (grid.free[cell + grid.steps[heading]]) {
        cell += grid.steps[heading];
      } else {
        heading = (heading + 1) & 3;
      }
    }
    return least;
  }
}
