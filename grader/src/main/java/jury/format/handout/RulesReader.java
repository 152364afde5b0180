package jury.format.handout;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import jury.format.NamedFiles;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.JuryProgram;
import jury.problem.LanguageRules;
import jury.problem.Limits;
import jury.problem.Materials;
import jury.problem.Objective;
import jury.problem.PointsUnit;
import jury.problem.Problem;
import jury.problem.ProgramRules;
import jury.problem.ScoreNode;
import jury.problem.Sources;
import jury.problem.SubmissionKind;
import jury.problem.SubmissionPathRule;
import jury.settings.Settings;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/** Reads what {@code RulesWriter} writes. */
final class RulesReader {
  private static final int VERSION = 1;

  private final Path folder;
  private final Settings rules;
  private final NamedFiles files;
  private final List<JuryProgram> programs;

  RulesReader(Path folder, Settings rules) {
    if (rules.wholeNumber("version", 1, Integer.MAX_VALUE) > VERSION) {
      throw rules.fault("version", "is that of a later Jury; install that one");
    }
    this.folder = folder;
    this.rules = rules;
    files = new NamedFiles(folder);
    programs = rules.sections("judge_programs").stream().map(this::program).toList();
  }

  Problem read(String id) {
    List<Settings> entries = rules.sections("cases");
    List<Case> cases = entries.stream().map(this::testCase).toList();
    List<ScoreNode> leaves = new ArrayList<>(CaseGroup.equalShares(cases).members());
    for (int index = 0; index < entries.size(); index++) {
      if (entries.get(index).has("worth")) {
        leaves.set(index, leaf(index, entries.get(index).section("worth")));
      }
    }
    Problem problem =
        Problem.of(id, folder, cases, Materials.NONE)
            .scoredBy(CaseGroup.total(leaves, null))
            .withTitle(rules.text("title", id))
            .withAliases(rules.words("aliases"))
            .withStatedKind(rules.choice("takes", List.of(SubmissionKind.values())))
            .withPointsUnit(choice(rules, "points_unit", PointsUnit.values()))
            .withLimits(limits(rules.section("limits")))
            .withOutputLimitStated(true)
            .withInteraction(interaction(rules.section("run")))
            .withProgramRules(programRules(rules.section("programs")))
            .withWorkMustNameIt(isSet(rules, "must_be_named"))
            .withPathRule(rules.has("path") ? pathRule(rules.section("path")) : null);
    return problem.withScoring(
        problem.scoring().withObjective(rules.choice("objective", List.of(Objective.values()))));
  }

  private Case testCase(Settings entry) {
    UnaryOperator<Content> cleaning =
        isSet(entry, "binary") ? UnaryOperator.identity() : CaseFile.AS_TEXT;
    Function<String, Content> file =
        key -> new CaseFile(files.require(entry.text(key, "")), cleaning);
    Checker checker = checker(entry.section("checker"));
    Content noAnswer = checker instanceof Checker.Withheld ? Content.EMPTY : Case.NO_ANSWER;
    Limits own = limits(entry.has("limits") ? entry.section("limits") : rules.section("limits"));
    return new Case(
        entry.text("id", ""),
        entry.has("input") ? file.apply("input") : Content.EMPTY,
        entry.has("answer") ? file.apply("answer") : noAnswer,
        null,
        checker,
        new Case.Arguments(
            entry.words("arguments"),
            Map.of(),
            byKey(entry.section("files"), (all, name) -> content(all.text(name)))),
        entry.has("limits")
            ? new Case.OwnLimits(own.timeMillis(), own.memoryMiB())
            : Case.OwnLimits.NONE);
  }

  private static ScoreNode.Leaf leaf(int index, Settings worth) {
    return new ScoreNode.Leaf(
        index,
        points(worth, "accepted"),
        points(worth, "rejected"),
        choice(worth, "checker_score", ScoreNode.CheckerScorePolicy.values()));
  }

  private static BigDecimal points(Settings worth, String key) {
    if (Double.isNaN(Text.decimal(worth.text(key, "")))) {
      throw worth.fault(key, "must be a number");
    }
    return new BigDecimal(worth.text(key, ""));
  }

  /** A built-in problem's case states none, and is given its own when the problem is loaded. */
  private Checker checker(Settings checker) {
    if (checker.has("withheld")) {
      return new Checker.Withheld(checker.text("withheld", ""), isSet(checker, "runs"));
    }
    if (checker.has("protocol")) {
      return external(checker);
    }
    if (checker.keys().isEmpty() && rules.has("keywords")) {
      return Checker.Comparison.TOKENS;
    }
    return new Checker.Comparison(
        choice(checker, "compare", Checker.WhitespaceMode.values()),
        isSet(checker, "ignore_case"),
        tolerance(checker, "absolute_tolerance"),
        tolerance(checker, "relative_tolerance"),
        choice(checker, "arithmetic", Checker.Arithmetic.values()));
  }

  private static @Nullable Double tolerance(Settings checker, String key) {
    return checker.has(key) ? checker.number(key, 0, -Double.MAX_VALUE, Double.MAX_VALUE) : null;
  }

  private Checker.External external(Settings checker) {
    return new Checker.External(
        checker.sections("programs").stream()
            .map(each -> programs.get(each.wholeNumber("number", 1, programs.size()) - 1))
            .toList(),
        choice(checker, "protocol", Checker.Protocol.values()),
        false,
        limits(checker.section("limits")),
        checker.words("arguments"),
        isSet(checker, "verdict_from_message"));
  }

  private JuryProgram program(Settings program) {
    return new JuryProgram(
        program.text("name", ""),
        new Sources(sources(program.section("own")), sources(program.section("nearby"))));
  }

  private SortedMap<String, byte[]> sources(Settings paths) {
    return byKey(paths, (all, name) -> content(all.text(name)).bytes());
  }

  /** Of a file with no path, only the name is public. */
  private Content content(@Nullable String path) {
    return path == null ? Content.EMPTY : Content.of(files.require(path));
  }

  private Interaction interaction(Settings run) {
    int passes = run.wholeNumber("passes", 1, 1, Limits.MAX_PASSES, "");
    if (isSet(run, "interactive")) {
      return new Interaction.Interactive(
          run.has("interactor") ? external(run.section("interactor")) : null,
          isSet(run, "named_pipes"),
          passes);
    }
    if (passes > 1) {
      return new Interaction.MultiPass(passes);
    }
    for (String key : List.of("input_files", "output_files")) {
      if (!run.words(key).stream().allMatch(FileNames::isFileName)) {
        throw run.fault(key, "must be files' names with no folder");
      }
    }
    return new Interaction.Batch(
        isSet(run, "stdin"),
        run.words("input_files"),
        isSet(run, "stdout"),
        run.words("output_files"));
  }

  private ProgramRules programRules(Settings stated) {
    return new ProgramRules(
        Set.copyOf(stated.words("languages")),
        stated.wholeNumber("source_bytes", 0, Integer.MAX_VALUE),
        byKey(stated.section("included"), (all, id) -> sources(all.section(id))),
        Set.copyOf(stated.words("drivers")),
        isSet(stated, "stderr_counts_as_output"),
        byKey(stated.section("by_language"), (all, id) -> languageRules(all.section(id))),
        List.copyOf(byKey(stated.section("libraries"), RulesReader::library).values()),
        byKey(stated.section("withheld"), (all, id) -> all.text(id, "")));
  }

  private static ProgramRules.Library library(Settings all, String name) {
    return new ProgramRules.Library(name, all.regex(name, all.text(name, ""), 0));
  }

  private static LanguageRules languageRules(Settings stated) {
    return new LanguageRules(
        stated.words("macros"),
        stated.number("time_factor", 1, 0, Double.MAX_VALUE),
        isSet(stated, "globals_count_as_memory"));
  }

  private static SubmissionPathRule pathRule(Settings path) {
    return new SubmissionPathRule(
        path.text("folder", ""), path.text("program", ""), path.text("output_ending", ""));
  }

  private static Limits limits(Settings limits) {
    return new Limits(
        limits.wholeNumber("time_ms", 1, Integer.MAX_VALUE),
        limits.wholeNumber("memory_mib", 1, Limits.MAX_MEMORY_MIB),
        limits.wholeNumber("output_mib", 1, Limits.MAX_OUTPUT_MIB));
  }

  private static <T> SortedMap<String, T> byKey(
      Settings map, BiFunction<Settings, String, T> read) {
    SortedMap<String, T> values = new TreeMap<>();
    map.keys().forEach(key -> values.put(key, read.apply(map, key)));
    return values;
  }

  private static <T> T choice(Settings map, String key, T[] values) {
    T chosen = map.choice(key, List.of(values));
    if (chosen == null) {
      throw map.fault(key, "is missing; get the handout again");
    }
    return chosen;
  }

  private static boolean isSet(Settings map, String key) {
    return requireNonNullElse(map.flag(key), false);
  }
}
