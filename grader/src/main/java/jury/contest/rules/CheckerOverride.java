package jury.contest.rules;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jury.config.CheckerFile;
import jury.config.Keys;
import jury.config.Setting;
import jury.config.Values;
import jury.format.ComparisonFlags;
import jury.format.ProgramFolder;
import jury.format.Testlib;
import jury.language.Languages;
import jury.problem.Checker;
import jury.problem.JuryProgram;
import jury.problem.Sources;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** What the organizer says of how a problem's outputs are judged. */
public sealed interface CheckerOverride {
  CheckerOverride AS_THE_FOLDER_SAYS = new ComparisonOverride(null, null, null, null);

  List<Setting<?>> COMPARISON_KEYS =
      List.of(
          Keys.COMPARE,
          Keys.IGNORE_CASE,
          Keys.TOLERANCE,
          Keys.ABSOLUTE_TOLERANCE,
          Keys.RELATIVE_TOLERANCE);

  /** For a contest file that is still being drafted. */
  CheckerOverride LEFT_OPEN =
      new ComparisonOverride(Checker.WhitespaceMode.TOKENS, null, null, null);

  static CheckerOverride of(Values values, Languages languages) {
    CustomChecker checker = values.map(Keys.CHECKER, file -> CustomChecker.read(file, languages));
    if (checker != null) {
      return checker;
    }
    Double tolerance = values.get(Keys.TOLERANCE);
    ComparisonOverride byKeys =
        new ComparisonOverride(
            values.get(Keys.COMPARE),
            values.get(Keys.IGNORE_CASE),
            values.has(Keys.ABSOLUTE_TOLERANCE) ? values.get(Keys.ABSOLUTE_TOLERANCE) : tolerance,
            values.has(Keys.RELATIVE_TOLERANCE) ? values.get(Keys.RELATIVE_TOLERANCE) : tolerance);
    CheckerOverride withFlags = values.map(Keys.VALIDATOR_ARGS, byKeys::withFlags);
    if (withFlags != null) {
      return withFlags;
    }
    return COMPARISON_KEYS.stream().anyMatch(values::has) ? byKeys : AS_THE_FOLDER_SAYS;
  }

  /** For values that would go with a checker. */
  static void refuseComparisonIn(Values values) {
    for (Setting<?> setting : COMPARISON_KEYS) {
      if (values.has(setting)) {
        throw values.fault(
            setting, "cannot go with a checker, which does the judging; remove one of the two");
      }
    }
  }

  /** Whether a checker that the problem has of its own goes unused. */
  boolean replacesChecker();

  /** The organizer's files that this names. */
  Stream<Path> files();

  /**
   * The checker to use, given the one that the problem's folder defines.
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
    /**
     * These parts, under the package format's flags and one more, since in a plain folder letter
     * case counts.
     */
    private ComparisonOverride withFlags(String line) {
      List<String> flags = Text.split(line, ' ');
      boolean ignores = flags.removeIf("ignore_case"::equals);
      boolean sensitive = flags.contains("case_sensitive");
      if (ignores && sensitive) {
        throw new UsageException("has both ignore_case and case_sensitive; keep one");
      }
      Checker.Comparison stated;
      try {
        stated = ComparisonFlags.parse(flags, false);
      } catch (UsageException e) {
        throw new UsageException("is wrong: " + e.getMessage(), e);
      }
      boolean tolerant = stated.absoluteTolerance() != null || stated.relativeTolerance() != null;
      return new ComparisonOverride(
          stated.spacing() == Checker.WhitespaceMode.BYTES
              ? Checker.WhitespaceMode.EXACT
              : requireNonNullElse(spacing, Checker.WhitespaceMode.TOKENS),
          (ignores || sensitive) ? Boolean.valueOf(ignores) : ignoreCase,
          tolerant ? stated.absoluteTolerance() : absoluteTolerance,
          tolerant ? stated.relativeTolerance() : relativeTolerance);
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
    /**
     * Reads the checker, and the headers and modules beside it.
     *
     * @throws UsageException if its protocol cannot be told
     */
    static CustomChecker read(CheckerFile file, Languages languages) {
      Path source = file.source();
      Checker.Protocol protocol = file.protocol();
      Sources sources =
          Testlib.withHeader(source, ProgramFolder.withNeighbours(source, languages), List.of());
      if (!Testlib.isIncludedBy(sources) && protocol == null) {
        throw new UsageException(
            List.of(
                FileNames.of(source)
                    + " does not include testlib.h, so its protocol must be stated:",
                "  testlib: called with INPUT OUTPUT ANSWER, and exits with 0 to accept",
                "  icpc: called with INPUT ANSWER FOLDER and the output on standard input, and exits with 42 or 43",
                "  cms: called with INPUT ANSWER OUTPUT, and prints a score from 0 to 1",
                "  lemon: called with INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE"),
            Keys.CHECKER.remedy("to state it", "{source: FILE, protocol: NAME}"));
      }
      return new CustomChecker(
          file,
          new Checker.External(
              List.of(new JuryProgram(FileNames.last(source), sources)),
              requireNonNullElse(protocol, Checker.Protocol.TESTLIB),
              protocol == null || protocol == Checker.Protocol.TESTLIB,
              Checker.External.USUAL_LIMITS,
              List.of()));
    }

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
