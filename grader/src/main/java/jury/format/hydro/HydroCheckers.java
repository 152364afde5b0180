package jury.format.hydro;

import static jury.problem.Checker.Arithmetic.TESTLIB;

import java.util.Set;
import java.util.regex.Pattern;
import jury.format.LineChecks;
import jury.format.LineComparison;
import jury.format.NamedFiles;
import jury.format.ReadOptions;
import jury.format.Testlib;
import jury.problem.Checker;
import jury.problem.JuryProgram;
import jury.settings.Settings;

/** Reads a problem's checker or interactor. */
record HydroCheckers(Settings config, NamedFiles files, ReadOptions options) {
  private static final String TYPE = "checker_type";

  private static final Checker STRICT = LineComparison.checker("exact lines", Set.of());

  /** What only Hydro gives a checker, or reads in its message. */
  private static final Pattern HYDRO_ONLY =
      Pattern.compile(
          "user_code|nextpass\\.in|score\\.txt|HYDRO_[A-Z]+|\"\\s*(score|status)\\((%\\w+|\\d+)\\)");

  Checker checker() {
    if (options.states(ReadOptions.Rule.CHECKING) || options.states(ReadOptions.Rule.INTERACTOR)) {
      return Checker.Comparison.TOKENS;
    }
    String type = config.text(TYPE, "default");
    return switch (type) {
      case "default" -> Checker.Comparison.of(Checker.WhitespaceMode.LINES);
      case "strict" -> STRICT;
      case "testlib" ->
          nameAt("checker").contains(".")
              ? program("checker", Checker.Protocol.TESTLIB)
              : ofTestlib(nameAt("checker"));
      case "lemon" -> program("checker", Checker.Protocol.LEMON);
      case "kattis" -> program("checker", Checker.Protocol.ICPC);
      default ->
          throw options.refusal(
              ReadOptions.Rule.CHECKING,
              config.about(
                  TYPE,
                  type + " is not supported; default, strict, testlib, lemon and kattis are"));
    };
  }

  /** It gives the verdict itself. */
  Checker interactor() {
    return options.states(ReadOptions.Rule.INTERACTOR)
        ? Checker.Comparison.TOKENS
        : program("interactor", Checker.Protocol.TESTLIB);
  }

  /**
   * Hydro has the checkers that come with testlib, by their names. Each is one of Jury's
   * comparisons.
   */
  private Checker ofTestlib(String name) {
    Checker.Comparison tokens = Checker.Comparison.TOKENS;
    return switch (name) {
      case "wcmp", "ncmp", "icmp", "hcmp" -> tokens;
      case "lcmp" -> Checker.Comparison.of(Checker.WhitespaceMode.TOKENS_BY_LINE);
      case "uncmp" -> LineChecks.tokensInAnyOrder();
      case "yesno", "nyesno" -> tokens.inAnyLetterCase();
      case "rcmp4" -> tokens.within(1e-4, 1e-4, TESTLIB);
      case "rcmp6", "dcmp" -> tokens.within(1e-6, 1e-6, TESTLIB);
      case "rcmp9" -> tokens.within(1e-9, 1e-9, TESTLIB);
      case "rcmp", "acmp" -> tokens.within(1.5e-6, null, TESTLIB);
      case "rncmp" -> tokens.within(1.5e-5, null, TESTLIB);
      default ->
          throw options.refusal(
              ReadOptions.Rule.CHECKING,
              config.about(
                  "checker", name + " is neither a file nor a stock checker that Jury has"));
    };
  }

  private String nameAt(String key) {
    String name =
        config.isSection(key) ? config.section(key).text("file", "") : config.text(key, "");
    if (name.isEmpty()) {
      throw config.fault(key, "is missing, though the problem's type or checker_type needs one");
    }
    return name;
  }

  private Checker program(String key, Checker.Protocol protocol) {
    ReadOptions.Rule rule =
        key.equals("checker") ? ReadOptions.Rule.CHECKING : ReadOptions.Rule.INTERACTOR;
    if (!options.languages().isSource(nameAt(key))) {
      throw options.refusal(
          rule,
          config.about(
              key,
              nameAt(key) + " is no source in a language that Jury has, and is not run as it is"));
    }
    JuryProgram program = Testlib.program(files.require(nameAt(key)), options);
    if (program.sources().mentions(HYDRO_ONLY)) {
      throw options.refusal(
          rule,
          config.about(
              key,
              "uses user_code, a HYDRO_ variable, score(), status(), score.txt or nextpass.in, which have a meaning of their own in Hydro"));
    }
    for (String extra : config.words("judge_extra_files")) {
      if (!options.languages().isHeader(extra) && !options.languages().isSource(extra)) {
        throw options.refusal(
            rule,
            config.about(
                "judge_extra_files", "has " + extra + ", but only sources are supported there"));
      }
    }
    return Checker.External.of(program, protocol).withVerdictFromMessage(true);
  }
}
