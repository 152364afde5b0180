package jury.judge;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import jury.model.Judgement;
import jury.model.Text;
import jury.model.Tokens;
import jury.model.UsageException;

/**
 * The package format's default output validator: a comparison of tokens, with optional tolerances.
 */
final class DefaultValidator {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+");
  private static final double UNSET = -1;

  private final boolean lastToleranceWins;
  private boolean caseSensitive;
  private boolean spaceSensitive;
  private double absolute = UNSET;
  private double relative = UNSET;

  /**
   * Reads the validator's arguments.
   *
   * @param lastToleranceWins as in legacy packages, where a group's flags follow the problem's
   * @throws UsageException if the specification does not allow them
   */
  DefaultValidator(List<String> arguments, boolean lastToleranceWins) {
    this.lastToleranceWins = lastToleranceWins;
    for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
      String flag = words.next();
      switch (flag) {
        case "case_sensitive" -> caseSensitive = true;
        case "space_change_sensitive" -> spaceSensitive = true;
        case "float_absolute_tolerance" -> absolute = tolerance(flag, words, absolute);
        case "float_relative_tolerance" -> relative = tolerance(flag, words, relative);
        case "float_tolerance" -> {
          absolute = tolerance(flag, words, Math.max(absolute, relative));
          relative = absolute;
        }
        default -> throw new UsageException("the default validator has no flag \"" + flag + "\"");
      }
    }
  }

  Judgement check(byte[] answer, byte[] output) {
    Tokens expected = new Tokens(answer);
    Tokens given = new Tokens(output);
    for (int count = 1; ; count++) {
      boolean moreExpected = expected.next();
      boolean moreGiven = given.next();
      if (moreExpected && !moreGiven) {
        return Judgement.wrong(
            count == 1 ? "empty" : "missing_output",
            "the output ends after "
                + Text.count(count - 1, "token")
                + "; expected "
                + expected.quoted()
                + " next");
      }
      if (moreGiven && !moreExpected) {
        return Judgement.wrong(
            "extra_output",
            given.line(),
            "expected the end of the output, found " + given.quoted());
      }
      if (spaceSensitive && !given.sameSpaceAs(expected)) {
        return Judgement.wrong(
            "wrong_space",
            given.line(),
            "expected the whitespace "
                + expected.quotedSpace()
                + (moreGiven ? " before token " + count : " at the end")
                + ", found "
                + given.quotedSpace());
      }
      if (!moreGiven) {
        return Judgement.ACCEPTED;
      }
      if (!given.sameAs(expected, caseSensitive) && !withinTolerance(expected, given)) {
        return Judgement.wrong(
            "wrong_token",
            given.line(),
            "token "
                + count
                + " is "
                + given.quoted()
                + ", expected "
                + expected.quoted()
                + (hasTolerance() && !Double.isNaN(number(expected.text()))
                    ? " within the tolerance"
                    : ""));
      }
    }
  }

  /** A token that is no number reads as NaN, which is within no tolerance. */
  private boolean withinTolerance(Tokens expected, Tokens given) {
    if (!hasTolerance()) {
      return false;
    }
    double answer = number(expected.text());
    double error = Math.abs(number(given.text()) - answer);
    return error <= absolute || (relative != UNSET && error <= relative * Math.abs(answer));
  }

  private boolean hasTolerance() {
    return absolute != UNSET || relative != UNSET;
  }

  /** A finite number in the format's grammar; NaN for any other text. */
  static double number(String text) {
    double value = DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    return Double.isFinite(value) ? value : Double.NaN;
  }

  private double tolerance(String flag, Iterator<String> words, double earlier) {
    if (earlier != UNSET && !lastToleranceWins) {
      throw new UsageException(flag + " repeats a tolerance that is already set");
    }
    double value = words.hasNext() ? number(words.next()) : Double.NaN;
    if (!(value >= 0)) {
      throw new UsageException(flag + " needs a number after it, such as 1e-6");
    }
    return value;
  }
}
