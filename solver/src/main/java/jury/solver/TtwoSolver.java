package jury.solver;

/**
 * Finds the minute at which the farmer and the cows first share a cell, with no cap on the steps.
 *
 * <p>Each walker is followed until it repeats a state. Until both are in their cycles the two
 * trails are compared minute by minute. After that, a cell that lies on both cycles gives two
 * congruences for the minute, which the Chinese remainder theorem solves. Time is linear in the
 * states that the walkers reach, and nothing is allocated once the arrays fit. Not thread-safe.
 */
public final class TtwoSolver {
  /** The answer when the two never meet. */
  public static final long NEVER = 0;

  private final Trail farmer = new Trail();
  private final Trail cows = new Trail();

  /** Returns the first minute at whose end the two share a cell, or {@link #NEVER}. */
  public long firstMeeting(Grid grid) {
    farmer.walk(grid, grid.farmerCell);
    cows.walk(grid, grid.cowsCell);
    int bothCycling = Math.max(farmer.tail(), cows.tail());
    int farmerAt = 0;
    int cowsAt = 0;
    for (int minute = 0; minute < bothCycling; minute++) {
      if (farmer.stateAt(farmerAt) >> 2 == cows.stateAt(cowsAt) >> 2) {
        return minute;
      }
      farmerAt = farmer.next(farmerAt);
      cowsAt = cows.next(cowsAt);
    }
    long wait = waitOnCycles(farmerAt, cowsAt);
    return wait == Long.MAX_VALUE ? NEVER : bothCycling + wait;
  }

  /** The minutes until walkers at these places on their cycles meet, or the largest long. */
  private long waitOnCycles(int farmerAt, int cowsAt) {
    int farmerPeriod = farmer.period();
    int gcd = Numbers.gcd(farmerPeriod, cows.period());
    int laps = cows.period() / gcd;
    int inverse = Numbers.inverse(farmerPeriod / gcd, laps);
    long least = Long.MAX_VALUE;
    for (int wait = 0; wait < farmerPeriod && wait < least; wait++) {
      int facingNorth = farmer.stateAt(farmerAt) & ~3;
      for (int heading = 0; heading < 4; heading++) {
        int cowsThere = cows.minuteOf(facingNorth + heading);
        if (cowsThere < cows.tail()) {
          continue;
        }
        // The farmer is here after wait + lap * farmerPeriod minutes; which lap finds the cows?
        int gap = cowsThere - cowsAt - wait;
        if (gap % gcd == 0) {
          long lap = Math.floorMod((long) (gap / gcd) * inverse, laps);
          least = Math.min(least, wait + lap * farmerPeriod);
        }
      }
      farmerAt = farmer.next(farmerAt);
    }
    return least;
  }
}
