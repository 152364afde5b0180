package jury.handout;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import jury.builtin.GeneratedPackage;
import jury.format.FileSet;
import jury.language.Languages;
import jury.language.Program;
import jury.language.ProgramFinder;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.JudgePart;
import jury.problem.JuryProgram;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.problem.ProgramRules;
import jury.problem.ScoreNode;
import jury.problem.Solver;
import jury.problem.Sources;
import jury.problem.SubmissionKind;
import jury.problem.SubmissionPathRule;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Writes a problem's public rules from the model, so that they hold whatever its format was. {@code
 * RulesReader} makes the model of them again.
 */
final class RulesWriter {
  private final PublicProblem shown;
  private final Problem problem;
  private final Languages languages;
  private final FileSet files;
  private final List<JuryProgram> programs = new ArrayList<>();

  RulesWriter(PublicProblem shown, Languages languages, FileSet files) {
    this.shown = shown;
    this.problem = shown.problem();
    this.languages = languages;
    this.files = files;
  }

  /** The cases are those that go out, by the path of their files without the ending. */
  void write(Map<String, Case> given) {
    List<YamlMap> cases = new ArrayList<>();
    given.forEach((path, each) -> cases.add(testCase(path, each)));
    if (given.values().stream().allMatch(Case::sample)) {
      // One case stands for all that stay behind, so that samples alone earn no score.
      cases.add(
          new YamlMap().put("id", "secret-cases").put("checker", checker(PublicProblem.SECRET)));
    }
    Solver solver = problem.solver();
    YamlMap rules =
        new YamlMap()
            .put("version", 1)
            .put("title", problem.title())
            .put("keywords", solver == null ? null : List.of(GeneratedPackage.keyword(solver)))
            .put("aliases", problem.aliases())
            .put(
                "takes",
                Handout.givesSecretInputs(problem) ? problem.statedKind() : SubmissionKind.PROGRAMS)
            .put("path", pathRule(problem.pathRule()))
            .put("must_be_named", problem.workMustNameIt())
            .put("limits", limits(problem.limits()))
            .put("run", interaction())
            .put("programs", programRules(problem.programRules()))
            .put("objective", problem.scoring().objective())
            .put("points_unit", problem.pointsUnit())
            .put("cases", cases);
    addPublicPrograms();
    rules.put("judge_programs", programs.stream().map(this::program).toList());
    files.add(
        problem.id() + "/jury-rules.yaml",
        "# Written by jury handout, for jury try. With any change, verdicts may not be the judge's.\n"
            + rules.text());
  }

  /** They go out even if no sample calls for them. */
  private void addPublicPrograms() {
    if (problem.cases().get(0).checker() instanceof Checker.External checker
        && shown.gives(JudgePart.checkerOf(problem))) {
      checker.programs().forEach(this::numberOf);
    }
    if (problem.interaction() instanceof Interaction.Interactive talk
        && shown.gives(JudgePart.INTERACTOR)) {
      talk.interactorOf(problem.cases().get(0)).programs().forEach(this::numberOf);
    }
  }

  /** Its place among those that go out, from 1. */
  private int numberOf(JuryProgram program) {
    if (!programs.contains(program)) {
      programs.add(program);
    }
    return programs.indexOf(program) + 1;
  }

  private YamlMap testCase(String path, Case testCase) {
    Checker checker = shown.checkerOf(testCase);
    YamlMap entry = new YamlMap().put("id", testCase.id()).put("checker", checker(checker));
    if (checker instanceof Checker.Withheld withheld && !withheld.runs()) {
      return entry;
    }
    if (!testCase.sample()) {
      return entry.put("input", path + ".in");
    }
    entry.put("input", sampleFile(path, ".in", testCase, testCase.input()));
    if (!(checker instanceof Checker.Withheld)) {
      entry.put("answer", sampleFile(path, ".ans", testCase, testCase.answer()));
    }
    Limits own = testCase.limits().within(problem.limits());
    SortedMap<String, String> working = new TreeMap<>();
    testCase
        .arguments()
        .files()
        .keySet()
        .forEach(name -> working.put(name, path + ".files/" + name));
    return entry
        .put("binary", !isCleanText(testCase.input()) || !isCleanText(testCase.answer()))
        .put("limits", own.equals(problem.limits()) ? null : limits(own))
        .put("arguments", testCase.arguments().program())
        .put("files", working.isEmpty() ? null : working)
        .put("worth", checker instanceof Checker.External ? worth(testCase) : null);
  }

  /** The path of the file that contestants see or, if that is another text, of a second one. */
  private String sampleFile(String path, String ending, Case sample, Content content) {
    return shown.shows(sample, ending, content)
        ? path + ending
        : add("judge/samples/" + path + ending, content);
  }

  private static boolean isCleanText(Content content) {
    return CaseFile.AS_TEXT.apply(content).hasSameBytesAs(content);
  }

  /** A checker's score is read against this. */
  private YamlMap worth(Case sample) {
    List<ScoreNode.Leaf> leaves =
        problem.scoring().leaves().stream()
            .filter(leaf -> problem.scoring().caseIds().get(leaf.index()).equals(sample.id()))
            .toList();
    ScoreNode.Leaf leaf =
        leaves.stream().filter(ScoreNode.Leaf::earnsPoints).findFirst().orElse(leaves.get(0));
    return new YamlMap()
        .put("accepted", leaf.accepted().toPlainString())
        .put("rejected", leaf.rejected().toPlainString())
        .put("checker_score", leaf.scorePolicy());
  }

  /** Null for a built-in problem's, which the keyword stands for. */
  private @Nullable YamlMap checker(Checker checker) {
    if (checker instanceof Checker.Withheld withheld) {
      return new YamlMap().put("withheld", withheld.why()).put("runs", withheld.runs());
    }
    if (checker instanceof Checker.Comparison comparison) {
      return new YamlMap()
          .put("compare", comparison.spacing())
          .put("ignore_case", comparison.ignoreCase())
          .put("absolute_tolerance", comparison.absoluteTolerance())
          .put("relative_tolerance", comparison.relativeTolerance())
          .put("arithmetic", comparison.arithmetic());
    }
    return checker instanceof Checker.External external ? external(external) : null;
  }

  private YamlMap external(Checker.External checker) {
    List<YamlMap> numbers =
        checker.programs().stream()
            .map(each -> new YamlMap().put("number", numberOf(each)))
            .toList();
    return new YamlMap()
        .put("protocol", checker.protocol())
        .put("programs", numbers)
        .put("limits", limits(checker.limits()))
        .put("arguments", checker.arguments())
        .put("verdict_from_message", checker.verdictFromMessage());
  }

  /** Only the files that it is built from, since a solution may lie beside a checker. */
  private YamlMap program(JuryProgram program) {
    Sources sources = program.sources();
    SortedMap<String, byte[]> nearby = new TreeMap<>(sources.nearby());
    nearby.keySet().retainAll(usedFiles(sources));
    String folder = "judge/" + numberOf(program) + "/";
    return new YamlMap()
        .put("name", FileNames.fileName(program.name()))
        .put("own", sources(folder, sources.own()))
        .put("nearby", sources(folder, nearby));
  }

  private Collection<String> usedFiles(Sources sources) {
    ProgramFinder finder = new ProgramFinder(languages, sources);
    List<String> entries = finder.entries();
    if (entries.isEmpty()) {
      return List.of();
    }
    Program whole = finder.wholeProgramFrom(ProgramFinder.likeliest(entries));
    return whole.files().keySet().stream().map(name -> whole.folder() + name).toList();
  }

  private SortedMap<String, String> sources(String folder, SortedMap<String, byte[]> sources) {
    SortedMap<String, String> paths = new TreeMap<>();
    sources.forEach(
        (name, bytes) ->
            paths.put(name, add(folder + name.replace("../", "up/"), Content.of(bytes))));
    return paths;
  }

  private YamlMap interaction() {
    Interaction interaction = problem.interaction();
    if (shown.whyNothingRuns() != null && !(interaction instanceof Interaction.Batch)) {
      interaction = Interaction.Batch.STREAMS;
    }
    return interaction.match(
        batch ->
            new YamlMap()
                .put("stdin", batch.standardInput())
                .put("input_files", batch.inputFiles())
                .put("stdout", batch.standardOutput())
                .put("output_files", batch.outputFiles()),
        talk -> {
          Checker.External interactor = talk.separateInteractor();
          return new YamlMap()
              .put("interactive", true)
              .put("interactor", interactor == null ? null : external(interactor))
              .put("named_pipes", talk.namedPipes())
              .put("passes", talk.passes());
        },
        multiPass -> new YamlMap().put("passes", multiPass.passes()));
  }

  private YamlMap programRules(ProgramRules rules) {
    YamlMap byLanguage = new YamlMap();
    new TreeMap<>(rules.languageRules())
        .forEach(
            (id, own) ->
                byLanguage.put(
                    id,
                    new YamlMap()
                        .put("macros", own.macros())
                        .put("time_factor", own.timeFactor())
                        .put("globals_count_as_memory", own.globalsCountAsMemory())));
    YamlMap included = new YamlMap();
    new TreeMap<>(rules.included()).forEach((id, sources) -> included.put(id, grader(id, sources)));
    YamlMap libraries = new YamlMap();
    rules.libraries().forEach(each -> libraries.put(each.name(), each.absence().pattern()));
    Map<String, String> withheld = shown.whyNotBuilt();
    return new YamlMap()
        .put("languages", new TreeSet<>(rules.languages()))
        .put("source_bytes", rules.maxCodeBytes())
        .put("stderr_counts_as_output", rules.stderrCountsAsOutput())
        .put("by_language", byLanguage)
        .put("included", included.isEmpty() ? null : included)
        .put("drivers", new TreeSet<>(rules.driverNames()))
        .put("libraries", libraries.isEmpty() ? null : libraries)
        .put("withheld", withheld.isEmpty() ? null : withheld);
  }

  /** The names go out in any case, since a contestant's files of those names are passed over. */
  private Map<String, ?> grader(String language, SortedMap<String, byte[]> sources) {
    if (shown.gives(JudgePart.GRADER)) {
      return sources("judge/grader-" + language + "/", sources);
    }
    Map<String, @Nullable String> names = new TreeMap<>();
    sources.keySet().forEach(name -> names.put(name, null));
    return names;
  }

  private static @Nullable YamlMap pathRule(@Nullable SubmissionPathRule rule) {
    if (rule == null) {
      return null;
    }
    return new YamlMap()
        .put("folder", rule.folder())
        .put("program", rule.programStem())
        .put("output_ending", rule.outputEnding());
  }

  private static YamlMap limits(Limits limits) {
    return new YamlMap()
        .put("time_ms", limits.timeMillis())
        .put("memory_mib", limits.memoryMiB())
        .put("output_mib", limits.outputMiB());
  }

  private String add(String path, Content content) {
    files.add(problem.id() + "/" + path, () -> content);
    return path;
  }
}
