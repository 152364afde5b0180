package jury.format.lemon;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import jury.format.LineComparison;
import jury.format.LineComparison.Rule;
import jury.format.NamedFiles;
import jury.format.ReadOptions;
import jury.format.Testlib;
import jury.problem.Checker;
import jury.settings.Settings;
import jury.text.FileNames;

/** Reads a task's comparison mode. */
record TaskChecker(Settings task, NamedFiles data, ReadOptions options) {
  private static final String MODE = "comparisonMode";

  /** An output must have the answer's last line break, and may have more. */
  private static final Checker LINE_BY_LINE =
      LineComparison.checker(
          "exact lines", Set.of(Rule.LAST_EMPTY_LINE, Rule.ALLOW_SURPLUS_EMPTY_LINES));

  /** In the order of their numbers. */
  private enum Mode {
    LINE_BY_LINE,
    IGNORE_SPACES,
    DIFF,
    REAL_NUMBERS,
    LEMON_CHECKER,
    TESTLIB_CHECKER
  }

  Checker read() {
    if (options.states(ReadOptions.Rule.CHECKING)) {
      return Checker.Comparison.TOKENS;
    }
    return switch (Mode.values()[task.wholeNumber(MODE, 0, Mode.values().length - 1)]) {
      case LINE_BY_LINE -> LINE_BY_LINE;
      case IGNORE_SPACES -> Checker.Comparison.of(Checker.WhitespaceMode.TOKENS_BY_LINE);
      case DIFF ->
          throw options.refusal(
              ReadOptions.Rule.CHECKING,
              task.about(MODE, "2 compares with the diff program, which Jury does not run"));
      case REAL_NUMBERS -> realNumbers();
      case LEMON_CHECKER -> special(Checker.Protocol.LEMON);
      case TESTLIB_CHECKER -> special(Checker.Protocol.TESTLIB);
    };
  }

  /** LemonLime works in long double, which decimals come nearer to than doubles do. */
  private Checker realNumbers() {
    double tolerance = Checker.Comparison.toDecimals(task.wholeNumber("realPrecision", 0, 300));
    return Checker.Comparison.TOKENS.within(tolerance, tolerance, Checker.Arithmetic.DECIMAL);
  }

  /**
   * The settings name a binary. It was built for another machine, so the source beside it is used.
   */
  private Checker special(Checker.Protocol protocol) {
    String binary = task.text("specialJudge", "").replace('\\', '/');
    String stem = FileNames.folder(binary) + FileNames.stem(FileNames.fileName(binary));
    for (String extension : List.of("cpp", "cc", "cxx", "c", "pas", "py")) {
      Path source = data.find(stem + "." + extension);
      if (source != null) {
        return Checker.External.of(Testlib.program(source, options), protocol)
            .withVerdictFromMessage(true);
      }
    }
    throw options.refusal(
        ReadOptions.Rule.CHECKING,
        task.about(
            "specialJudge",
            binary
                + " has no source beside it, such as "
                + stem
                + ".cpp, and is not run as it is. Its protocol is "
                + protocol));
  }
}
