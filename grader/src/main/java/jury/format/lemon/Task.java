package jury.format.lemon;

import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.format.CaseList;
import jury.format.Graders;
import jury.format.LanguageIds;
import jury.format.Listing;
import jury.format.NamedFiles;
import jury.format.ReadOptions;
import jury.format.UnsupportedProblemException;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.LanguageRules;
import jury.problem.Limits;
import jury.problem.Materials;
import jury.problem.Problem;
import jury.problem.ProgramRules;
import jury.problem.ScoreNode;
import jury.problem.SubmissionKind;
import jury.problem.SubmissionPathRule;
import jury.settings.Settings;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/** Reads one task of a contest. */
final class Task {
  private static final int OUTPUT_MIB = 256;
  static final Pattern DEPENDENCY = Pattern.compile("(\\d{1,9})_lemon_SUbtaskDEPENDENCE_fLAg");
  private static final List<String> KEYS =
      Text.split(
          "problemTitle sourceFileName inputFileName outputFileName standardInputCheck standardOutputCheck taskType"
              + " subFolderCheck comparisonMode diffArguments realPrecision specialJudge interactor grader interactorName"
              + " compilerConfiguration answerFileExtension testCases",
          ' ');

  /** The compilers that LemonLime sets up, by the names that it gives them. */
  private static final LanguageIds COMPILERS =
      new LanguageIds("gcc=c, g++=cpp, fpc=pas, fbc=bas, jdk=java, python=py", name -> name);

  /** LemonLime defines no macro, and adds up a program's segments before it runs it. */
  private static final Map<String, LanguageRules> LANGUAGE_RULES =
      Map.of(ProgramRules.ANY_LANGUAGE, LanguageRules.PLAIN.withGlobalsCountAsMemory(true));

  /** In the order of their numbers. */
  private enum Type {
    TRADITIONAL,
    ANSWERS_ONLY,
    WITH_GRADER
  }

  private final Settings task;
  private final Listing contest;
  private final NamedFiles data;
  private final ReadOptions options;
  private final CaseList cases = new CaseList(CaseFile.AS_TEXT);

  Task(Settings task, Listing contest, ReadOptions options) {
    this.task = task;
    this.contest = contest;
    this.data = new NamedFiles(contest.folder()).in(contest.inside("data"));
    this.options = options;
  }

  static String idOf(Settings task) {
    String key = task.text("sourceFileName", "").isBlank() ? "problemTitle" : "sourceFileName";
    return task.fileName(key);
  }

  Problem read() {
    Type type = type();
    task.refuseOthers(KEYS);
    CaseGroup scoring = scoring(type, new TaskChecker(task, data, options).read());
    Problem problem =
        cases
            .problem(
                options.id(),
                contest.folder(),
                Materials.NONE,
                Limits.DEFAULT.withOutputMiB(OUTPUT_MIB))
            .withTitle(task.text("problemTitle", options.id()))
            .withAliases(List.of(FileNames.fold(idOf(task))))
            .scoredBy(scoring)
            .withPathRule(
                new SubmissionPathRule(
                    Boolean.TRUE.equals(task.flag("subFolderCheck")) ? idOf(task) : "",
                    idOf(task),
                    "." + task.text("answerFileExtension", "out")));
    return type == Type.ANSWERS_ONLY
        ? problem.withStatedKind(SubmissionKind.OUTPUTS)
        : problem
            .withStatedKind(SubmissionKind.PROGRAMS)
            .withInteraction(
                Interaction.Batch.files(
                    fileName("standardInputCheck", "inputFileName"),
                    fileName("standardOutputCheck", "outputFileName")))
            .withProgramRules(programRules(type));
  }

  private Type type() {
    int number = task.wholeNumber("taskType", 0, Integer.MAX_VALUE);
    if (number >= Type.values().length) {
      throw new UnsupportedProblemException(
          task.about(
              "taskType",
              number
                  + " is a communication task, of several programs from each contestant, which Jury does not support"));
    }
    return Type.values()[number];
  }

  /** Where each test case is one pair of files that depends on nothing, there are no subtasks. */
  private CaseGroup scoring(Type type, Checker checker) {
    List<CaseGroup> subtasks = new ArrayList<>();
    for (Settings testCase : task.sections("testCases")) {
      subtasks.add(subtask(testCase, subtasks, type, checker));
    }
    if (subtasks.isEmpty()) {
      throw task.fault("testCases", "lists none");
    }
    boolean plain =
        subtasks.stream()
            .allMatch(subtask -> subtask.members().size() == 1 && subtask.requires().isEmpty());
    return CaseGroup.total(
        subtasks.stream().map(subtask -> plain ? subtask.members().get(0) : subtask).toList(),
        null);
  }

  /**
   * It earns the least of its cases' points. One that earns any satisfies those that depend on it.
   */
  private CaseGroup subtask(
      Settings testCase, List<CaseGroup> earlier, Type type, Checker checker) {
    int number = earlier.size() + 1;
    testCase.refuseOthers(
        List.of("fullScore", "timeLimit", "memoryLimit", "inputFiles", "outputFiles"));
    List<String> inputs = new ArrayList<>();
    List<CaseGroup> requires = new ArrayList<>();
    for (String entry : testCase.words("inputFiles")) {
      Matcher dependency = DEPENDENCY.matcher(entry);
      if (!dependency.matches()) {
        inputs.add(entry);
      } else if (Integer.parseInt(dependency.group(1)) < 1
          || Integer.parseInt(dependency.group(1)) >= number) {
        throw testCase.fault(
            "inputFiles",
            "of test case "
                + number
                + " make it depend on "
                + dependency.group(1)
                + ", which is no earlier one");
      } else {
        requires.add(earlier.get(Integer.parseInt(dependency.group(1)) - 1));
      }
    }
    List<String> answers = testCase.words("outputFiles");
    if (inputs.isEmpty() || inputs.size() != answers.size()) {
      throw testCase.fault(
          "inputFiles",
          "and outputFiles of test case " + number + " must be as many, and at least one");
    }
    BigDecimal points = BigDecimal.valueOf(testCase.wholeNumber("fullScore", 0, Integer.MAX_VALUE));
    Case.OwnLimits limits =
        type == Type.ANSWERS_ONLY
            ? Case.OwnLimits.NONE
            : new Case.OwnLimits(
                (long) testCase.wholeNumber("timeLimit", 1, (int) (1000 * Limits.MAX_SECONDS)),
                testCase.wholeNumber("memoryLimit", 1, Limits.MAX_MEMORY_MIB));
    List<ScoreNode> leaves = new ArrayList<>();
    for (int at = 0; at < inputs.size(); at++) {
      Path input = data.require(inputs.get(at));
      Path answer = data.require(answers.get(at));
      int index = cases.add(new CaseList.Listed(input, answer, checker, limits, points));
      leaves.add(ScoreNode.Leaf.worthWhole(index, points));
    }
    String id = String.valueOf(number);
    CaseGroup.Rule rule = CaseGroup.Rule.LEAST_OF_ANY_PARTS;
    return new CaseGroup(id, CaseGroup.Role.SUBTASK, leaves, rule, requires, null, points);
  }

  /** Returns null for the stream. */
  private @Nullable String fileName(String streamKey, String nameKey) {
    Boolean stream = task.flag(streamKey);
    if (stream == null) {
      throw task.fault(streamKey, "is missing");
    }
    return stream ? null : task.fileName(nameKey);
  }

  private ProgramRules programRules(Type type) {
    ProgramRules rules =
        ProgramRules.NONE.withLanguages(allowedLanguages()).withLanguageRules(LANGUAGE_RULES);
    if (type != Type.WITH_GRADER) {
      return rules;
    }
    Path grader = data.require(task.text("grader", ""));
    Map<String, byte[]> files = new TreeMap<>();
    files.put("grader.cpp", Content.of(grader).bytes());
    if (!task.text("interactor", "").isEmpty()) {
      files.put(
          task.fileName("interactorName"),
          Content.of(data.require(task.text("interactor", ""))).bytes());
    }
    return Graders.of(grader, files, options.languages()).applyTo(rules);
  }

  /** Empty for all. The other settings of a compiler are not in the contest's file. */
  private Set<String> allowedLanguages() {
    Settings compilers = task.section("compilerConfiguration");
    Set<String> disabled = new HashSet<>();
    for (String name : compilers.keys()) {
      if (compilers.text(name, "").equals("disable")) {
        if (!COMPILERS.has(name)) {
          options.requireStandIn(
              ReadOptions.Rule.LANGUAGES,
              compilers.about(name, "is a disabled compiler, whose language Jury cannot tell"));
        }
        disabled.addAll(COMPILERS.languagesOf(name, options.languages()));
      }
    }
    return disabled.isEmpty()
        ? Set.of()
        : options.languages().ids().stream().filter(id -> !disabled.contains(id)).collect(toSet());
  }
}
