package jury.solver;

/** One walker's endless walk: a tail of minutes, then a cycle that repeats for ever. Immutable. */
public final class Orbit {
  private static final Heading[] HEADINGS = Heading.values();

  private final Trail trail = new Trail();
  private final int stride;

  Orbit(Grid grid, int startCell) {
    trail.walk(grid, startCell);
    stride = grid.stride;
  }

  /** The first minute that belongs to the cycle. */
  public int tail() {
    return trail.tail();
  }

  /** The cycle's length in minutes. */
  public int period() {
    return trail.period();
  }

  /** The walker at the end of a minute, in constant time. Minute 0 is the start. */
  public Walker at(long minute) {
    if (minute < 0) {
      throw new IllegalArgumentException("negative minute: " + minute);
    }
    int state =
        trail.stateAt((int) (minute < tail() ? minute : tail() + (minute - tail()) % period()));
    return new Walker(state / 4 / stride - 1, state / 4 % stride - 1, HEADINGS[state % 4]);
  }
}
