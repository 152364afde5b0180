package jury.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import jury.contest.Contest;
import jury.contest.ContestOptions;
import jury.contest.roster.RosterSettings;
import jury.contest.rules.CheckerFile;
import jury.contest.rules.CheckerOverride;
import jury.contest.rules.SetterPrograms;
import jury.format.ComparisonFlags;
import jury.intake.layout.Layout;
import jury.problem.Checker;
import jury.problem.SubmissionKind;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The options that say which problems are meant, and by which rules. They go before a contest file.
 */
final class ProblemOptions {
  private static final String IGNORE_CASE = "ignore_case";

  @Option(
      names = "--problem",
      paramLabel = "ID",
      description =
          "Select a problem; may be repeated. For one plain folder it gives the name, and pots or ttwo says that it is that problem.")
  private List<String> problems = new ArrayList<>();

  @Option(
      names = "--only",
      paramLabel = "programs|outputs|either",
      description = "What the problems take. If nothing says, grade goes by the hand-ins.")
  private @Nullable SubmissionKind takes;

  @Option(
      names = "--validator-args",
      paramLabel = "FLAGS",
      description =
          "How a plain folder's answers are compared, such as \"float_tolerance 1e-6\" or ignore_case.")
  private @Nullable String validatorArguments;

  @Option(names = "--checker", paramLabel = "FILE", description = "The source of a checker.")
  private @Nullable Path checker;

  @Option(
      names = "--checker-protocol",
      paramLabel = "testlib|icpc|cms|lemon",
      description = "Default: testlib, if the checker includes testlib.h.")
  private Checker.@Nullable Protocol protocol;

  @Option(
      names = "--format",
      paramLabel = "plain",
      description = "Read only inputs and answers, whatever settings lie beside them.")
  private @Nullable String format;

  @Option(
      names = "--zip-encoding",
      paramLabel = "NAME",
      description = "Of the names in zips that do not state theirs, such as GBK.")
  private @Nullable String zipEncoding;

  @Mixin private LimitOptions limits;

  LimitOptions limits() {
    return limits;
  }

  @Nullable SubmissionKind takes() {
    return takes;
  }

  /** The contest of a contest file, or of one problem's folder or a folder of them. */
  Contest open(Path fileOrCases, SetterPrograms setterFiles) {
    ContestOptions options = options(List.of(), RosterSettings.NONE, setterFiles);
    return Contest.isFile(fileOrCases)
        ? Contest.fromFile(fileOrCases, options)
        : Contest.fromFolders(null, fileOrCases, options);
  }

  /** With no patterns, the layout is not stated. */
  ContestOptions options(List<String> layout, RosterSettings people, SetterPrograms setterFiles) {
    if (protocol != null && checker == null) {
      throw new UsageException(
          "--checker-protocol goes with --checker; a package or a contest file states its own");
    }
    if (checker != null && validatorArguments != null) {
      throw new UsageException(
          "--validator-args is for comparisons, so it cannot go with --checker");
    }
    if (format != null && !format.equalsIgnoreCase("plain")) {
      throw new UsageException(
          "--format can only be plain; the other formats are known by their files");
    }
    return new ContestOptions(
        problems,
        format != null,
        limits.overrides(takes).with(setterFiles),
        validatorArguments == null ? null : comparison(Text.split(validatorArguments, ' ')),
        checker == null ? null : new CheckerFile(checker, protocol),
        layout.isEmpty() ? null : reading("--layout", () -> Layout.parse(layout)),
        zipEncoding == null
            ? null
            : reading("--zip-encoding", () -> ContestOptions.encoding(requireNonNull(zipEncoding))),
        limits.languageChanges(),
        people);
  }

  /**
   * What the package format's flags state, and one more flag, since in a plain folder letter case
   * counts.
   */
  private static CheckerOverride.ComparisonOverride comparison(List<String> flags) {
    boolean ignoreCase = flags.removeIf(IGNORE_CASE::equals);
    if (ignoreCase && flags.contains("case_sensitive")) {
      throw new UsageException(
          "--validator-args has both ignore_case and case_sensitive; keep one");
    }
    Checker.Comparison stated =
        reading("--validator-args:", () -> ComparisonFlags.parse(flags, false));
    boolean caseIsStated = ignoreCase || flags.contains("case_sensitive");
    return new CheckerOverride.ComparisonOverride(
        stated.spacing() == Checker.WhitespaceMode.BYTES ? Checker.WhitespaceMode.EXACT : null,
        caseIsStated ? ignoreCase : null,
        stated.absoluteTolerance(),
        stated.relativeTolerance());
  }

  static <T> T reading(String option, Supplier<T> step) {
    try {
      return step.get();
    } catch (UsageException e) {
      throw new UsageException(option + " " + e.getMessage(), e);
    }
  }
}
