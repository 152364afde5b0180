package jury.timing;

/** How many times slower than on a quiet machine a program may be running; at least 1. */
public interface Slowdown {
  /** How many runs the machine can make at once. */
  int processors();

  /** As last measured. */
  double now();

  /** Begins to follow it, for one run. */
  Watch watch();

  interface Watch {
    /** Returns the most that it has been. */
    double end();
  }
}
