package jury.handout;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import jury.config.Keys;
import jury.config.Values;
import jury.format.FileSet;
import jury.language.Languages;
import jury.problem.Case;
import jury.problem.Interaction;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.problem.SubmissionPathRule;
import jury.text.Content;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/** What contestants may see: statements, attachments, samples, rules and a note on handing in. */
public final class Handout {
  private final FileSet files = new FileSet();
  private final List<String> programExamples = new ArrayList<>();
  private final List<String> outputExamples = new ArrayList<>();
  private final List<String> limits = new ArrayList<>();
  private final YamlMap problems = new YamlMap();
  private final YamlMap contestFile;
  private final Languages languages;
  private final PublicLanguages publicLanguages;

  /** Of the contest's values, only those about languages and the names in zips go out. */
  public Handout(@Nullable String title, Values contest, Languages languages) {
    this.languages = languages;
    publicLanguages = new PublicLanguages(contest.all(Keys.LANGUAGES));
    YamlMap changes = publicLanguages.entries();
    contestFile =
        new YamlMap()
            .put("title", title)
            .put(Keys.ZIP_ENCODING.key(), contest.map(Keys.ZIP_ENCODING, Charset::name))
            .put("languages", changes.isEmpty() ? null : changes);
  }

  /**
   * Whether contestants get a problem's secret inputs. If nobody says what it takes, they get them
   * only if it says that they are public.
   */
  public static boolean givesSecretInputs(Problem problem) {
    return problem.statedKind() == null
        ? problem.materials().inputsArePublic()
        : problem.statedKind() != SubmissionKind.PROGRAMS;
  }

  public static boolean gives(Problem problem, Case testCase) {
    return testCase.sample() || givesSecretInputs(problem);
  }

  public void add(Problem problem) {
    problem
        .materials()
        .documents()
        .forEach((path, document) -> files.add(problem.id() + "/" + path, () -> document));
    List<Case> given = problem.cases().stream().filter(each -> gives(problem, each)).toList();
    // A case's folders are kept only if names alone would clash.
    boolean distinct =
        given.stream().map(each -> FileNames.fold(FileNames.fileName(each.id()))).distinct().count()
            == given.size();
    String last = "";
    Map<String, Case> byPath = new LinkedHashMap<>();
    for (Case each : given) {
      String name = distinct ? FileNames.fileName(each.id()) : each.id();
      byPath.put(name, each);
      String path = problem.id() + "/" + name;
      Map<String, Content> parts =
          each.sample() ? problem.materials().download(each) : Map.of(".in", each.input());
      parts.forEach((ending, content) -> files.add(path + ending, () -> content));
      if (problem.materials().givesWorkingFiles()) {
        each.arguments()
            .files()
            .forEach((file, content) -> files.add(path + ".files/" + file, () -> content));
      }
      last = path;
    }
    new RulesWriter(new PublicProblem(problem, publicLanguages.withheld()), languages, files)
        .write(byPath);
    problems.put(problem.id(), new YamlMap().put("folder", problem.id()).put("io", ioOf(problem)));
    limits.add("    " + problem.id() + ": " + LimitsNote.of(problem, languages));
    SubmissionPathRule pathRule = problem.pathRule();
    if (givesSecretInputs(problem)) {
      outputExamples.add(
          "    "
              + last
              + ".in  ->  YOUR-TEAM/"
              + (pathRule == null
                  ? last + ".out"
                  : pathRule.of(FileNames.fileName(last) + pathRule.outputEnding())));
    } else {
      programExamples.add(programExample(problem));
    }
  }

  /** Only the contest file can give a built-in problem other files than its usual ones. */
  private static @Nullable YamlMap ioOf(Problem problem) {
    if (problem.solver() == null || !(problem.interaction() instanceof Interaction.Batch io)) {
      return null;
    }
    if (io.standardInput() && !io.inputFiles().isEmpty()) {
      return null;
    }
    return new YamlMap()
        .put("input", io.standardInput() ? "stdin" : io.inputFiles().get(0))
        .put("output", io.standardOutput() ? "stdout" : io.outputFiles().get(0));
  }

  private static String programExample(Problem problem) {
    Set<String> languages = new TreeSet<>(problem.programRules().languages());
    String how;
    if (!problem.programRules().included().isEmpty()) {
      how = "it is built together with the organizer's files";
    } else if (problem.interaction() instanceof Interaction.Interactive) {
      how = "interactive: flush your output after each message";
    } else {
      how = "input and output: " + problem.interaction().describe();
    }
    return "    YOUR-TEAM/"
        + (problem.pathRule() == null
            ? problem.id()
            : problem.pathRule().of(problem.pathRule().programStem()))
        + (languages.isEmpty() || languages.contains("cpp") ? ".cpp" : ".*")
        + "    ("
        + how
        + (languages.isEmpty() ? "" : "; languages: " + String.join(", ", languages))
        + ")";
  }

  public FileSet files() {
    StringBuilder note = new StringBuilder();
    if (!programExamples.isEmpty()) {
      note.append(
          """
          Name each program for its problem, with the extension of its language, and put it
          in one folder that is named for your team:

          %s

          """
              .formatted(String.join("\n", programExamples)));
    }
    if (!outputExamples.isEmpty()) {
      note.append(
          """
          Run your solution on every .in file. Save each output under the name of its input, as
          shown here, in one folder that is named for your team:

          %s

          """
              .formatted(String.join("\n", outputExamples)));
    }
    files.add(
        "README.txt",
        note
            + """
            Hand in that folder, or a zip of it. An input with an .ans file beside it is a
            sample: it shows the format.

            The limits, for each case:

            %s

            If you have Jury, check your folder before you hand it in. Run this here:

                jury try PATH/TO/YOUR-TEAM
            """
                .formatted(String.join("\n", limits)));
    files.add(
        "jury.yaml",
        "# The public rules, for jury try. Each problem's are in jury-rules.yaml in its folder.\n"
            + contestFile.put("problems", problems).text());
    return files;
  }
}
