package jury.problem;

/**
 * How the time limit relates to the sample programs.
 *
 * @param needsDeriving whether it has yet to be found: the least multiple of the resolution, in
 *     seconds, that is at least the slowest fast-enough run times the multiplier
 * @param slowMargin how many time limits a too slow program should take
 */
public record TimeLimitPolicy(
    boolean needsDeriving, double multiplier, double resolution, double slowMargin) {
  public static final TimeLimitPolicy STATED = new TimeLimitPolicy(false, 2, 1, 1.5);

  public static final TimeLimitPolicy DERIVED = new TimeLimitPolicy(true, 2, 1, 1.5);

  TimeLimitPolicy stated() {
    return new TimeLimitPolicy(false, multiplier, resolution, slowMargin);
  }

  /** The time limit that follows from the slowest run. */
  public long limitFor(long slowestMillis) {
    double steps = Math.max(1, Math.ceil(slowestMillis * multiplier / (1000 * resolution)));
    return Math.round(1000 * steps * resolution);
  }
}
