package jury.bench.tuning;

import java.util.Locale;

/** One benchmark in two runs. */
record Change(Timing before, Timing after, double threshold) {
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

  /** The new time over the old. */
  Timing ratio() {
    return after.over(before);
  }

  Kind kind() {
    double ratio = ratio().score();
    if (Math.max(ratio, 1 / ratio) <= 1 + threshold) {
      return Kind.SAME;
    }
    boolean apart =
        Math.max(ratio, 1 / ratio) >= PLAIN_FACTOR
            || Math.abs(after.score() - before.score()) > before.error() + after.error();
    return !apart ? Kind.UNCLEAR : ratio > 1 ? Kind.SLOWER : Kind.FASTER;
  }

  String verdict() {
    return kind() == Kind.SLOWER ? "SLOWER" : kind().name().toLowerCase(Locale.ROOT);
  }
}
