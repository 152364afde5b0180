import jury.bench.BorderedGrid;
import jury.bench.TtwoAlgorithm;

/**
 * Walks minute by minute, and keeps only one earlier state to notice a repeat: that of the last
 * power of two. Measure it with {@code bench/jmh run --solver examples/solvers/MyTtwo.java}.
 */
public class MyTtwo implements TtwoAlgorithm {
  private static final int[] STEPS = {-BorderedGrid.STRIDE, 1, BorderedGrid.STRIDE, -1};

  @Override
  public long firstMeeting(BorderedGrid grid) {
    int farmer = 4 * grid.farmer();
    int cows = 4 * grid.cows();
    int keptFarmer = farmer;
    int keptCows = cows;
    for (int minute = 1; ; minute++) {
      farmer = next(grid.free(), farmer);
      cows = next(grid.free(), cows);
      if (farmer >> 2 == cows >> 2) {
        return minute;
      }
      if (farmer == keptFarmer && cows == keptCows) {
        return 0;
      }
      if (Integer.bitCount(minute) == 1) {
        keptFarmer = farmer;
        keptCows = cows;
      }
    }
  }

  /** A state is four times the cell, plus the heading. */
  private static int next(boolean[] free, int state) {
    int step = STEPS[state & 3];
    return free[(state >> 2) + step] ? state + 4 * step : (state & ~3) | ((state + 1) & 3);
  }
}
