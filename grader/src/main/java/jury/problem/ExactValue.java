package jury.problem;

import java.math.BigDecimal;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/** The one spelling of the numbers that an optimization problem's checker gives. */
public final class ExactValue {
  /** On either side of the point. Sums of such numbers still fit a double. */
  public static final int MAX_DIGITS = 300;

  private ExactValue() {}

  /** With no exponent and no needless zero; null if it is no number, or has too many digits. */
  public static @Nullable String of(String written) {
    if (written.length() > 4 * MAX_DIGITS || Double.isNaN(Text.decimal(written))) {
      return null;
    }
    BigDecimal value;
    try {
      value = new BigDecimal(written).stripTrailingZeros();
    } catch (NumberFormatException exponentOutOfRange) {
      return null;
    }
    boolean fits = value.scale() <= MAX_DIGITS && value.precision() - value.scale() <= MAX_DIGITS;
    return fits ? value.toPlainString() : null;
  }
}
