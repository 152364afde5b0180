package jury.benchmark;

import java.util.Locale;

/**
 * One benchmark in two runs.
 *
 * @param threshold the share, such as 0.05, by which the longer time may exceed the shorter
 */
record Change(String label, Measurement before, Measurement after, double threshold) {
  /**
   * Noise seldom reaches this factor, so such a change counts even with wide error bars, or none.
   */
  static final int PLAIN_FACTOR = 3;

  enum Kind {
    SLOWER,
    FASTER,
    SAME,
    /** Past the threshold and below that factor, but the error bars overlap or are unknown. */
    UNCLEAR
  }

  /** The new time for an operation over the old. A score of 0 or NaN can leave it not finite. */
  Estimate ratio() {
    return after.timeOver(before);
  }

  Kind kind() {
    double ratio = ratio().value();
    double factor = Math.max(ratio, 1 / ratio);
    if (factor <= 1 + threshold) {
      return Kind.SAME;
    }
    if (factor >= PLAIN_FACTOR || after.score().isApartFrom(after.scoreOf(before))) {
      return ratio > 1 ? Kind.SLOWER : Kind.FASTER;
    }
    return Kind.UNCLEAR;
  }

  String verdict() {
    return kind() == Kind.SLOWER ? "SLOWER" : kind().name().toLowerCase(Locale.ROOT);
  }
}
