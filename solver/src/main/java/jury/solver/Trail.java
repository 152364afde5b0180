package jury.solver;

/**
 * Reusable working memory that records one walker until it repeats a state. A state is {@code 4 *
 * cell + heading}.
 */
final class Trail {
  private int[] states = new int[0];

  // Holds epoch + the minute at which a state was entered. Each walk starts a later epoch, which
  // makes older entries stale without clearing them.
  private int[] entered = new int[0];
  private int epoch;

  private int tail;
  private int length;

  void walk(Grid grid, int startCell) {
    begin(4 * grid.free.length);
    int cell = startCell;
    int heading = 0;
    int ahead = -grid.stride;
    int right = 1;
    int minute = 0;
    int state = 4 * cell;
    while (entered[state] < epoch) {
      entered[state] = epoch + minute;
      states[minute++] = state;
      if (grid.free[cell + ahead]) {
        cell += ahead;
      } else {
        int behind = -ahead;
        ahead = right;
        right = behind;
        heading = (heading + 1) & 3;
      }
      state = 4 * cell + heading;
    }
    tail = entered[state] - epoch;
    length = minute;
  }

  private void begin(int stateCount) {
    epoch += length;
    if (states.length < stateCount || epoch > Integer.MAX_VALUE - stateCount) {
      states = new int[stateCount];
      entered = new int[stateCount];
      epoch = 1;
    }
  }

  /** The minutes before the walker enters its cycle. */
  int tail() {
    return tail;
  }

  int period() {
    return length - tail;
  }

  /** The number of distinct states, which fill minutes 0 to length - 1. */
  int length() {
    return length;
  }

  int stateAt(int minute) {
    return states[minute];
  }

  /** The minute that follows one, folded back into the recorded ones. */
  int next(int minute) {
    return minute + 1 == length ? tail : minute + 1;
  }

  /** The minute at which the walker first has this state; negative if it never does. */
  int minuteOf(int state) {
    return entered[state] - epoch;
  }
}
