package jury.timing;

/** How many times slower than on a quiet machine a program may be running; at least 1. */
public interface Slowdown {
  /** For runs that are made one at a time. It measures nothing, so nothing runs beside them. */
  record None() implements Slowdown {
    @Override
    public int processors() {
      return 1;
    }

    @Override
    public double now() {
      return 1;
    }

    @Override
    public Watch watch() {
      return this::now;
    }
  }

  /** How many runs the machine can make at once. */
  int processors();

  /** The slowdown as last measured. */
  double now();

  /** Begins to track the slowdown, for one run. */
  Watch watch();

  interface Watch extends AutoCloseable {
    /**
     * The slowdown so far, on average. A burst adds to a run's time only for as long as it lasts.
     */
    double mean();

    @Override
    default void close() {}
  }
}
