package jury.contest.rules;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.stream.Stream;
import jury.problem.Checker;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** What the organizer says of how a problem's outputs are judged. */
public sealed interface CheckerOverride {
  CheckerOverride AS_THE_FOLDER_SAYS = new ComparisonOverride(null, null, null, null);

  ComparisonOverride BY_TOKENS =
      new ComparisonOverride(Checker.WhitespaceMode.TOKENS, null, null, null);

  /** For a contest file that is still being drafted. */
  CheckerOverride LEFT_OPEN =
      new ComparisonOverride(Checker.WhitespaceMode.TOKENS, null, null, null);

  /** Whether a checker that the problem has of its own goes unused. */
  boolean replacesChecker();

  /** The organizer's files that this names. */
  Stream<Path> files();

  /**
   * The checker for a case that has the given one by its folder.
   *
   * @throws UsageException if what is said does not apply to that
   */
  Checker applyTo(Checker own);

  /** Parts of a comparison. Those that are null stay as the folder has them. */
  record ComparisonOverride(
      Checker.@Nullable WhitespaceMode spacing,
      @Nullable Boolean ignoreCase,
      @Nullable Double absoluteTolerance,
      @Nullable Double relativeTolerance)
      implements CheckerOverride {
    /** These parts, and the other's where these state none. */
    public ComparisonOverride orElse(ComparisonOverride other) {
      boolean tolerant = absoluteTolerance != null || relativeTolerance != null;
      return new ComparisonOverride(
          spacing != null ? spacing : other.spacing,
          ignoreCase != null ? ignoreCase : other.ignoreCase,
          tolerant ? absoluteTolerance : other.absoluteTolerance,
          tolerant ? relativeTolerance : other.relativeTolerance);
    }

    @Override
    public Stream<Path> files() {
      return Stream.empty();
    }

    @Override
    public boolean replacesChecker() {
      return spacing != null;
    }

    @Override
    public Checker applyTo(Checker own) {
      if (this == AS_THE_FOLDER_SAYS) {
        return own;
      }
      if (!(own instanceof Checker.Comparison) && spacing == null) {
        throw new UsageException(
            "ignore_case and tolerance are for comparisons, but this problem is judged by "
                + own.describe()
                + "; remove them, or add compare: tokens");
      }
      Checker.Comparison base =
          own instanceof Checker.Comparison comparison ? comparison : Checker.Comparison.TOKENS;
      return new Checker.Comparison(
          requireNonNullElse(spacing, base.spacing()),
          requireNonNullElse(ignoreCase, base.ignoreCase()),
          absoluteTolerance == null ? base.absoluteTolerance() : absoluteTolerance,
          relativeTolerance == null ? base.relativeTolerance() : relativeTolerance,
          base.arithmetic());
    }
  }

  /** A program of the organizer's, and the file that it was read from. */
  record CustomChecker(CheckerFile file, Checker.External checker) implements CheckerOverride {
    @Override
    public Stream<Path> files() {
      return Stream.of(file.source());
    }

    @Override
    public boolean replacesChecker() {
      return true;
    }

    @Override
    public Checker applyTo(Checker own) {
      return checker;
    }
  }
}
