package jury.solver;

import java.util.Arrays;

/** One walker's endless walk: a tail of minutes, then a cycle that repeats for ever. Immutable. */
public final class Orbit {
  private static final Heading[] HEADINGS = Heading.values();

  /** By minute, until one repeats. A state is {@code 4 * cell + heading}. */
  private final int[] states;

  private final int tail;
  private final int stride;

  Orbit(Grid grid, int startCell) {
    int[] walked = new int[4 * grid.free.length];
    // By state, the minute after the one in which it was entered; 0 if it never was.
    int[] left = new int[walked.length];
    int length = 0;
    int state = 4 * startCell;
    while (left[state] == 0) {
      walked[length++] = state;
      left[state] = length;
      int step = grid.steps[state & 3];
      state = grid.free[state / 4 + step] ? state + 4 * step : (state & ~3) | ((state + 1) & 3);
    }
    states = Arrays.copyOf(walked, length);
    tail = left[state] - 1;
    stride = grid.stride;
  }

  /** The first minute that belongs to the cycle. */
  public int tail() {
    return tail;
  }

  /** The cycle's length in minutes. */
  public int period() {
    return states.length - tail;
  }

  /** The walker at the end of a minute, in constant time. Minute 0 is the start. */
  public Walker at(long minute) {
    if (minute < 0) {
      throw new IllegalArgumentException("negative minute: " + minute);
    }
    int state = states[(int) (minute < tail ? minute : tail + (minute - tail) % period())];
    return new Walker(state / 4 / stride - 1, state / 4 % stride - 1, HEADINGS[state % 4]);
  }
}
