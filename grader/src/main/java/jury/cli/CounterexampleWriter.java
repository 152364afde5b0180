package jury.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jury.config.Keys;
import jury.contest.load.ProblemSettings;
import jury.problem.Case;
import jury.problem.Problem;
import jury.sandbox.HostTools;
import jury.stress.StressCase;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;

/** Where the cases that {@code stress} finds for a problem are written: {@code OUT/<problem>/}. */
record CounterexampleWriter(Path out, ProblemSettings settings, Problem problem) {
  private static final int NAME_LETTERS = 6;

  CounterexampleWriter {
    if (out.resolve(problem.id())
        .toAbsolutePath()
        .normalize()
        .startsWith(HostTools.real(problem.folder()))) {
      throw new UsageException(
          FileNames.of(out.resolve(problem.id()))
              + " would be among the cases of "
              + problem.id()
              + ", which stress leaves as they are; give --out another folder");
    }
  }

  /**
   * A case's name: a hash of its input, so that it replaces no other case. It has only letters, so
   * that no subtask's range, such as 1-5, matches it.
   */
  static String nameOf(StressCase stressCase) {
    return stressCase
        .testCase()
        .input()
        .digest()
        .chars()
        .limit(NAME_LETTERS)
        .mapToObj(digit -> Character.toString('a' + Character.digit(digit, 16)))
        .collect(joining("", "stress-", ""));
  }

  /** Returns the lines that say what was written, and how to use it. */
  List<String> write(List<StressCase> cases) {
    Path folder = FileNames.resolve(out, problem.id());
    List<String> lines = new ArrayList<>();
    lines.add(
        "Wrote "
            + Text.count(cases.size(), "case")
            + " to "
            + FileNames.of(folder)
            + ", which "
            + (cases.size() == 1 ? "breaks" : "break")
            + " them all:");
    for (StressCase stressCase : cases) {
      write(folder.resolve(nameOf(stressCase) + ".in"), stressCase.testCase().input());
      write(folder.resolve(nameOf(stressCase) + ".ans"), stressCase.testCase().answer());
      lines.add(
          "  "
              + nameOf(stressCase)
              + ": "
              + Text.count(stressCase.testCase().input().size(), "byte")
              + (stressCase.command() == null
                  ? ""
                  : (stressCase.cut() ? ", cut from " : ", printed by ") + stressCase.command()));
    }
    lines.add(
        "No case and no score has changed. To count these, "
            + howToAdd(cases.get(0).testCase())
            + ". Then run jury verify or jury grade again.");
    return lines;
  }

  /** A new case has the id of the one that it was modelled on, so it belongs beside that. */
  private String howToAdd(Case model) {
    String subtask =
        !settings.rules().has(Keys.SUBTASKS)
            ? ""
            : ", and add \"stress-*\" to the cases of a subtask in the contest file";
    Path beside =
        Stream.of("data/", "", "tests/")
            .map(parent -> FileNames.resolve(problem.folder(), parent + model.id() + ".in"))
            .filter(file -> Files.exists(file) && Files.isDirectory(settings.origin()))
            .findFirst()
            .map(file -> file.resolveSibling(""))
            .orElse(null);
    String stated = settings.format().howToAddCases();
    if (stated != null) {
      return "in " + FileNames.of(settings.origin()) + ", " + stated + subtask;
    }
    if (beside != null) {
      return "copy the files into " + FileNames.of(beside) + subtask;
    }
    return "put the files beside the other cases in " + FileNames.of(settings.origin()) + subtask;
  }

  static void write(Path file, Content content) {
    try {
      Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
      Files.write(file, content.bytes());
    } catch (IOException e) {
      throw UsageException.cannot("write", file, e);
    }
  }
}
