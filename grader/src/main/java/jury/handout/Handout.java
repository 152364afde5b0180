package jury.handout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import jury.format.FileSet;
import jury.problem.Case;
import jury.problem.Interaction;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.problem.SubmissionPathRule;
import jury.text.Content;
import jury.text.FileNames;

/** What contestants may see: statements, attachments, samples and a note on handing in. */
public final class Handout {
  private final FileSet files = new FileSet();
  private final List<String> programExamples = new ArrayList<>();
  private final List<String> outputExamples = new ArrayList<>();

  /**
   * Whether contestants get a problem's secret inputs. If nobody says what it takes, they get only
   * those of a built-in problem.
   */
  public static boolean givesSecretInputs(Problem problem) {
    return problem.statedKind() == null
        ? problem.solver() != null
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
    for (Case each : given) {
      String path = problem.id() + "/" + (distinct ? FileNames.fileName(each.id()) : each.id());
      Map<String, Content> parts =
          each.sample() ? problem.materials().download(each) : Map.of(".in", each.input());
      parts.forEach((ending, content) -> files.add(path + ending, () -> content));
      if (problem.materials().givesWorkingFiles()) {
        each.arguments()
            .files()
            .forEach((name, content) -> files.add(path + ".files/" + name, () -> content));
      }
      last = path;
    }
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
            """);
    return files;
  }
}
