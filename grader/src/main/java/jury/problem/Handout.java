package jury.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import jury.model.BuiltIn;
import jury.model.CaseData;
import jury.model.Names;
import jury.model.Problem;

/** What contestants may see: statements, inputs, the samples' answers and a note on naming. */
public final class Handout {
  private final FileSet files = new FileSet();
  private final List<String> examples = new ArrayList<>();

  public void add(Problem problem, CaseData data) {
    BuiltIn builtIn = problem.builtIn();
    if (builtIn != null) {
      files.add(
          problem.id() + "/statement.md",
          "# " + builtIn.title() + "\n\n" + Resources.text(builtIn, "problem.en.md"));
    }
    List<String> paths = paths(problem);
    IntStream.range(0, paths.size())
        .forEach(
            index -> {
              files.add(paths.get(index) + ".in", () -> data.input(index));
              if (problem.cases().get(index).sample()) {
                files.add(paths.get(index) + ".ans", () -> data.answer(index));
              }
            });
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
        sample: it shows the format, and may be left out.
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
