package jury.format.dmoj;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.format.LineChecks;
import jury.format.ProgramFolder;
import jury.format.ReadOptions;
import jury.format.Testlib;
import jury.problem.Checker;
import jury.problem.JuryProgram;
import jury.problem.PointsUnit;
import jury.problem.Sources;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code checker} of a case: one of DMOJ's stock checkers, or a program behind its
 * bridge.
 */
final class DmojCheckers {
  private static final String KEY = "checker";
  private static final Checker.Comparison STANDARD =
      Checker.Comparison.of(Checker.WhitespaceMode.TOKENS_BY_FILLED_LINE);

  private final ProblemData data;
  private final ReadOptions options;
  private final Map<List<String>, JuryProgram> programs = new HashMap<>();

  DmojCheckers(ProblemData data, ReadOptions options) {
    this.data = data;
    this.options = options;
  }

  /** That of the problem's own checker. */
  static PointsUnit unitIn(Settings problem) {
    Settings args =
        problem.isSection(KEY) ? problem.section(KEY).section("args") : Settings.empty();
    return Boolean.TRUE.equals(args.flag("treat_checker_points_as_percentage"))
        ? PointsUnit.PERCENT
        : PointsUnit.POINTS;
  }

  /** Whether a case that earns only part of its points counts as failed. */
  static boolean failsPartialScores(Settings testCase) {
    return nameIn(testCase).equals("linecount");
  }

  Checker of(Settings testCase) {
    if (options.states(ReadOptions.Rule.CHECKING) || options.states(ReadOptions.Rule.INTERACTOR)) {
      return STANDARD;
    }
    Settings detailed = testCase.isSection(KEY) ? testCase.section(KEY) : Settings.empty();
    detailed.refuseOthers(List.of("name", "args"));
    Settings args = detailed.section("args");
    String name = nameIn(testCase);
    return switch (name) {
      case "standard" -> taking(args, STANDARD);
      case "identical" ->
          taking(args, Checker.Comparison.of(Checker.WhitespaceMode.BYTES), "pe_allowed");
      case "floats" ->
          taking(
              args,
              floats(args, args.choice("error_mode", List.of("default", "absolute", "relative"))),
              "precision",
              "error_mode");
      case "floatsabs" -> taking(args, floats(args, "absolute"), "precision");
      case "floatsrel" -> taking(args, floats(args, "relative"), "precision");
      case "rstripped" ->
          taking(
              args,
              StockCheckers.rstripped(Boolean.TRUE.equals(args.flag("filter_new_line"))),
              "filter_new_line");
      case "sorted" ->
          taking(
              args,
              "whitespace".equals(args.choice("split_on", List.of("lines", "whitespace")))
                  ? LineChecks.tokensInAnyOrder()
                  : StockCheckers.SORTED,
              "split_on");
      case "unordered" -> taking(args, LineChecks.tokensInAnyOrder());
      case "easy" -> taking(args, StockCheckers.EASY);
      case "linecount" -> taking(args, StockCheckers.LINE_COUNT, "feedback");
      case "linematches" ->
          taking(args, lineMatches(args), "point_distribution", "filler_lines_required");
      case "bridged" ->
          taking(
              args,
              bridged(args),
              "files",
              "lang",
              "type",
              "feedback",
              "cached",
              "time_limit",
              "memory_limit",
              "compiler_time_limit",
              "flags",
              "args_format_string",
              "treat_checker_points_as_percentage");
      default ->
          throw options.refusal(
              ReadOptions.Rule.CHECKING,
              testCase.about(
                  KEY,
                  name
                      + " is no stock checker. One that is a Python module runs only inside DMOJ"));
    };
  }

  private static String nameIn(Settings testCase) {
    return testCase.isSection(KEY)
        ? testCase.section(KEY).text("name", "")
        : testCase.text(KEY, "standard");
  }

  private static Checker taking(Settings args, Checker checker, String... keys) {
    args.refuseOthers(List.of(keys));
    return checker;
  }

  private static Checker floats(Settings args, @Nullable String mode) {
    double tolerance =
        Checker.Comparison.toDecimals(
            args.has("precision") ? args.wholeNumber("precision", 0, 300) : 6);
    return STANDARD.within(
        "relative".equals(mode) ? null : tolerance,
        "absolute".equals(mode) ? null : tolerance,
        Checker.Arithmetic.DMOJ);
  }

  private static Checker lineMatches(Settings args) {
    List<String> weights =
        args.has("point_distribution") ? args.words("point_distribution") : List.of("1");
    if (!weights.stream().allMatch(weight -> weight.matches("\\d{1,9}"))
        || weights.stream().allMatch(weight -> weight.matches("0+"))) {
      throw args.fault("point_distribution", "must be a list of whole numbers, not all 0");
    }
    return StockCheckers.lineMatches(
        weights.stream().map(Long::valueOf).toList(),
        !Boolean.FALSE.equals(args.flag("filler_lines_required")));
  }

  /** The default type is testlib's protocol, with only the exit codes 0 and 1. */
  private Checker bridged(Settings args) {
    for (String key : List.of("flags", "args_format_string")) {
      if (!args.words(key).isEmpty()) {
        throw options.refusal(
            ReadOptions.Rule.CHECKING, args.about(key, "of a checker is not supported"));
      }
    }
    if (!args.text("type", "default").matches("default|testlib")) {
      throw options.refusal(
          ReadOptions.Rule.CHECKING,
          args.about("type", args.text("type") + " is not supported; default and testlib are"));
    }
    if (args.text("lang", "").matches("PY2|PYPY")) {
      throw options.refusal(
          ReadOptions.Rule.CHECKING, args.about("lang", "is Python 2, which Jury does not run"));
    }
    List<String> files =
        args.isList("files") ? args.words("files") : List.of(args.text("files", ""));
    return Checker.External.of(
        programs.computeIfAbsent(files, unused -> program(args, files)), Checker.Protocol.TESTLIB);
  }

  private JuryProgram program(Settings args, List<String> names) {
    if (names.isEmpty() || !options.languages().isSource(names.get(0))) {
      throw args.fault(
          "files", "must begin with the checker's source, in a language that Jury has");
    }
    JuryProgram first = Testlib.program(data.own().require(names.get(0)), options);
    SortedMap<String, byte[]> files = new TreeMap<>(first.sources().own());
    names.forEach(name -> files.putAll(ProgramFolder.read(data.own().require(name))));
    return new JuryProgram(first.name(), Sources.of(files));
  }
}
