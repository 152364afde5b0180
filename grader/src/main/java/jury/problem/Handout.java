package jury.problem;

import java.util.ArrayList;
import java.util.List;
import jury.model.Names;
import jury.model.Problem;
import jury.model.Puzzle;

/** What contestants may see: statements, inputs, the samples' answers and a note on naming. */
public final class Handout {
  private final FileSet files = new FileSet();
  private final List<String> examples = new ArrayList<>();

  /** Adds a problem whose cases are these puzzles, in order. */
  public void add(Problem problem, List<Puzzle> puzzles) {
    files.add(
        problem.id() + "/statement.md",
        "# "
            + problem.builtIn().title()
            + "\n\n"
            + Resources.text(problem.builtIn(), "problem.en.md"));
    List<String> paths = paths(problem);
    for (int index = 0; index < paths.size(); index++) {
      files.add(paths.get(index) + ".in", puzzles.get(index).input());
      if (problem.cases().get(index).sample()) {
        files.add(paths.get(index) + ".ans", puzzles.get(index).answer());
      }
    }
    String last = paths.get(paths.size() - 1);
    examples.add("    " + last + ".in  ->  YOUR-TEAM/" + last + ".out");
  }

  public FileSet files() {
    files.add(
        "README.txt",
        """
        Run your solution on every .in file. Save each output under the same name with
        .out in place of .in, in one folder that is named for your team:

        %s

        Hand in that folder, or a zip of it. An input with an .ans file beside it is a
        sample: it shows the format, earns no points and may be left out.
        """
            .formatted(String.join("\n", examples)));
    return files;
  }

  /**
   * Each case's path without an extension. Its folders are kept only if names alone would clash.
   */
  private static List<String> paths(Problem problem) {
    boolean distinct =
        problem.cases().stream()
                .map(each -> Names.fold(Names.fileName(each.id())))
                .distinct()
                .count()
            == problem.cases().size();
    return problem.cases().stream()
        .map(each -> problem.id() + "/" + (distinct ? Names.fileName(each.id()) : each.id()))
        .toList();
  }
}
