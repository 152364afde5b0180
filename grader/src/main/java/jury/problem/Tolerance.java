package jury.problem;

import java.math.BigDecimal;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/** Says whether a number is near enough to the answer's, to the last bit as each judge does. */
record Tolerance(
    @Nullable Double absolute, @Nullable Double relative, Checker.Arithmetic arithmetic) {
  private static final double TESTLIB_ADDS = 1e-15;

  /** Doubles are off by far less than this share of the numbers that they stand for. */
  private static final double DOUBT = 1e-14;

  static Tolerance of(Checker.Comparison rules) {
    return new Tolerance(rules.absoluteTolerance(), rules.relativeTolerance(), rules.arithmetic());
  }

  boolean isStated() {
    return absolute != null || relative != null;
  }

  /** A token that is no number is within no tolerance. */
  boolean allows(String answerToken, String givenToken) {
    double answer = Text.decimal(answerToken);
    double given = Text.decimal(givenToken);
    if (Double.isNaN(answer) || Double.isNaN(given)) {
      return false;
    }
    double error = Math.abs(given - answer);
    return switch (arithmetic) {
      case DECIMAL -> {
        double allowed = allowedError(answer);
        double doubt = DOUBT * Math.abs(answer) + DOUBT * Math.abs(given) + DOUBT * allowed;
        yield Math.abs(error - allowed) > doubt
            ? error < allowed
            : allowsExactly(exact(answerToken, answer), exact(givenToken, given));
      }
      case ICPC -> error <= allowedError(answer);
      case TESTLIB ->
          (absolute != null && error <= absolute + TESTLIB_ADDS)
              || (relative != null && liesBetweenShares(answer, given, relative + TESTLIB_ADDS));
      case DMOJ -> dmojAllows(answer, given, error);
    };
  }

  private double allowedError(double answer) {
    return Math.max(
        absolute == null ? 0 : absolute, relative == null ? 0 : relative * Math.abs(answer));
  }

  private boolean allowsExactly(BigDecimal answer, BigDecimal given) {
    BigDecimal error = given.subtract(answer).abs();
    return (absolute != null && error.compareTo(BigDecimal.valueOf(absolute)) <= 0)
        || (relative != null
            && error.compareTo(BigDecimal.valueOf(relative).multiply(answer.abs())) <= 0);
  }

  /** What is too small for a double counts as 0: 1e-999999999 has too many digits to work with. */
  private static BigDecimal exact(String token, double value) {
    return value == 0 ? BigDecimal.ZERO : new BigDecimal(token);
  }

  private boolean dmojAllows(double answer, double given, double error) {
    if (absolute == null) {
      return relative != null && liesBetweenShares(answer, given, relative);
    }
    return error <= absolute
        || (relative != null
            && Math.abs(answer) >= relative
            && Math.abs(1 - given / answer) <= relative);
  }

  private static boolean liesBetweenShares(double answer, double given, double share) {
    double one = answer * (1 - share);
    double other = answer * (1 + share);
    return given >= Math.min(one, other) && given <= Math.max(one, other);
  }
}
