package jury.problem;

import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What an optimization problem makes of the value that its checker gives a valid answer. */
public enum Objective {
  /** A case earns its points times the value over the field's best. */
  MAXIMIZE,
  /** A case earns its points times the field's best over the value. */
  MINIMIZE,
  /** A case earns the value itself. */
  TOTAL;

  /** Whether one contestant's score depends on the others' answers. */
  public boolean isRelative() {
    return this != TOTAL;
  }

  /** A ratio with a negative number has no meaning. It takes an {@link ExactValue}. */
  public boolean allows(String value) {
    return !isRelative() || !value.startsWith("-");
  }

  /** Whether an {@link ExactValue} earns no points, whatever the others' answers are. */
  public boolean earnsNothing(@Nullable String value) {
    return this != MINIMIZE && value != null && new BigDecimal(value).signum() <= 0;
  }

  public boolean isBetter(BigDecimal value, BigDecimal other) {
    return this == MINIMIZE ? value.compareTo(other) < 0 : value.compareTo(other) > 0;
  }

  /**
   * The share of a case's points that a value earns under a relative objective. Neither number is
   * negative. An answer that may not be the best can be better than it, and earns no more for that.
   *
   * @param best null if there is none to compare with
   */
  public BigDecimal share(BigDecimal value, @Nullable BigDecimal best) {
    if (this == MAXIMIZE && value.signum() == 0) {
      return BigDecimal.ZERO;
    }
    if (best == null || !isBetter(best, value)) {
      return BigDecimal.ONE;
    }
    return value.min(best).divide(value.max(best), ScoreNode.PRECISION);
  }

  /** The word of the contest file. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
