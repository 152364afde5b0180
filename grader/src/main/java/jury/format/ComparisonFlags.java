package jury.format;

import java.util.Iterator;
import java.util.List;
import jury.problem.Checker;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * Reads the arguments of the package format's default validator, such as {@code case_sensitive}.
 */
public final class ComparisonFlags {
  private final boolean lastToleranceWins;
  private Checker.WhitespaceMode spacing = Checker.WhitespaceMode.TOKENS;
  private boolean ignoreCase = true;
  private @Nullable Double absolute;
  private @Nullable Double relative;

  private ComparisonFlags(boolean lastToleranceWins) {
    this.lastToleranceWins = lastToleranceWins;
  }

  /**
   * The comparison that the flags ask for.
   *
   * @param lastToleranceWins as in legacy packages, where a group's flags follow the problem's
   * @throws UsageException if the specification does not allow them
   */
  public static Checker.Comparison parse(List<String> flags, boolean lastToleranceWins) {
    ComparisonFlags read = new ComparisonFlags(lastToleranceWins);
    for (Iterator<String> words = flags.iterator(); words.hasNext(); ) {
      read.take(words.next(), words);
    }
    return new Checker.Comparison(
        read.spacing, read.ignoreCase, read.absolute, read.relative, Checker.Arithmetic.ICPC);
  }

  private void take(String flag, Iterator<String> rest) {
    switch (flag) {
      case "case_sensitive" -> ignoreCase = false;
      case "space_change_sensitive" -> spacing = Checker.WhitespaceMode.BYTES;
      case "float_absolute_tolerance" -> absolute = tolerance(flag, rest, absolute != null);
      case "float_relative_tolerance" -> relative = tolerance(flag, rest, relative != null);
      case "float_tolerance" -> {
        absolute = tolerance(flag, rest, absolute != null || relative != null);
        relative = absolute;
      }
      default -> throw new UsageException("the default validator has no flag \"" + flag + "\"");
    }
  }

  private double tolerance(String flag, Iterator<String> rest, boolean repeated) {
    if (repeated && !lastToleranceWins) {
      throw new UsageException(flag + " repeats a tolerance that is already set");
    }
    double value = rest.hasNext() ? Text.decimal(rest.next()) : Double.NaN;
    if (!(value >= 0)) {
      throw new UsageException(flag + " needs a number after it, such as 1e-6");
    }
    return value;
  }
}
