package jury.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which of a contestant's files is the program. A dry run shows that, so nothing is built. */
class ProgramChoiceTest {
  private final Workspace work;

  ProgramChoiceTest(@TempDir Path root) {
    work = new Workspace(root);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sum     | pots.c                              | pots.c          |
      sum     | ttwo/any.c                          | ttwo/any.c      |
      sum     | sum.c;practice/1006/sum.c           | sum.c           | practice/1006/sum.c
      sum     | sum.c;practice/sum/sum.c            | sum.c           | practice/sum/sum.c
      sum     | final/sum.c;practice/1/sum/SUM.py   | final/sum.c     | practice/1/sum/SUM.py
      sum     | sum/sum.c;sum/v1/sum.c              | sum/sum.c       | sum/v1/sum.c
      sum     | mine.c;v1/mine.c                    | mine.c          | v1/mine.c
      sum     | old/sum.c;src/v2/sum.c              | src/v2/sum.c    |
      sum     | main.c;src/sum.c                    | src/sum.c       | main.c
      sum     | setup.py;src/mine.py                | (conflict)      |
      sum     | v1/sum.c;v2/sum.c                   | (conflict)      |
      sum     | sum/main.c;max/main.c               | sum/main.c      |
      sum     | A-sum/mine.c;B-max/main.c           | A-sum/mine.c    |
      sum     | day1/sum/main.c;max/main.c          | day1/sum/main.c |
      sum     | sum/mine.c;max.c                    | sum/mine.c      |
      sum     | sum/main.c;main.c                   | sum/main.c      | main.c
      sum     | sum/main.c;sum.c                    | sum.c           | sum/main.c
      sum;two | sum/sum.c;practice/sum.c            | sum/sum.c;-     | practice/sum.c
      A;B     | A.c;B_v2.c                          | A.c;B_v2.c      |
      A;B     | a (1).c;b_final2.c                  | a (1).c;b_final2.c |
      A;B     | a.c.c;Copy of B.c                   | a.c.c;Copy of B.c |
      A;B     | A_dp.c;Problem B.c                  | A_dp.c;Problem B.c |
      A;B     | B.c;B (1).c                         | -;B.c           | B (1).c
      A;B     | a_star.c;just a try.c;b_tree.c      | -;-             |
      A;B     | A better idea.c;a_plus_b.c;A_or_B.c | -;-             |
      A;B     | A fix for B.c                       | -;A fix for B.c |
      A;sum   | sum_A.c                             | -;sum_A.c       |
      1;2     | 2 (1).c;try 1.c                     | -;2 (1).c       |
      p1;p2   | my_p2.c                             | -;my_p2.c       |
      """)
  void choosesTheProgram(String problems, String files, String chosen, String passedOver) {
    Text.split(files, ';').forEach(file -> write(file, "main() {} /* " + file + " */"));
    Outcome outcome = dryRun(problems, "programs");
    assertThat(cells(outcome)).isEqualTo(Text.split(chosen, ';'));
    assertThat(outcome.out().lines().flatMap(line -> Text.split(line, ',').stream().skip(1)))
        .filteredOn(part -> part.startsWith(" and not "))
        .isEqualTo(passedOver == null ? List.of() : List.of(" and not ann/" + passedOver));
  }

  @Test
  void aCopyFurtherDownLendsTheProgramNoFiles() {
    for (String folder : List.of("", "practice/", "ann/")) {
      write(folder + "sum.c", "#include \"add.h\"\nmain() {} // " + folder);
      write(folder + "add.h", "int add(); // " + folder);
      write(folder + "add.c", "int add() {} // " + folder);
    }
    assertThat(cells(dryRun("sum", "programs"))).containsExactly("sum.c and 2 files");

    write("sum.c", "#include \"add.h\"\n#include \"lib/add.h\"\nmain() {}");
    write("lib/add.h", "int more();");
    assertThat(cells(dryRun("sum", "programs"))).containsExactly("sum.c and 3 files");
  }

  @ParameterizedTest
  @CsvSource({"'', old/", "'', old/deep/", "'', ann/", "v2/, backup/", "sum/, ''"})
  void parallelTreesLendEachOtherNoModules(String used, String other) {
    String main = used.equals("sum/") ? "Main" : "Sum";
    for (String tree : List.of(used, other)) {
      write(
          tree + "app/" + main + ".java",
          "import lib.Add; class A { public static void main(String[] a) {} } // " + tree);
      write(tree + "lib/Add.java", "package lib; public class Add {} // " + tree);
    }
    assertThat(cells(dryRun("sum", "programs")))
        .containsExactly(used + "app/" + main + ".java and 1 file");
  }

  @Test
  void aPackageIsTakenWholeFromTheProgramsOwnTree() {
    for (String tree : List.of("", "old/")) {
      write(tree + "sum.py", "import lib\nprint(lib.total()) # " + tree);
      write(tree + "__init__.py", "");
      write(tree + "lib/__init__.py", "from .add import total # " + tree);
      write(tree + "lib/add.py", "def total(): pass # " + tree);
    }
    assertThat(cells(dryRun("sum", "programs"))).containsExactly("sum.py and 2 files");
  }

  @Test
  void anotherProblemsModuleDoesNotHideTheProgram() {
    write("sum/mine.py", "print(1)");
    write("max/main.py", "import mine");
    write("max/mine.py", "print(2)");
    assertThat(cells(dryRun("sum", "programs"))).containsExactly("sum/mine.py");
  }

  @Test
  void aModuleWithAnotherProblemsLetterIsStillThereForItsUser() {
    write("A.py", "import B_tree");
    write("B_tree.py", "ORDER = 3");
    write("B.py", "print(2)");
    assertThat(cells(dryRun("A;B", "programs"))).containsExactly("A.py and 1 file", "B.py");
  }

  @Test
  void theOrganizerGetsTheLineForEachFileThatMayBeTheProgram() {
    write("A.exe", "MZ");
    write("a.cpp.TXT", "int main() {}");
    write("B_v2.py", "print(1)");
    write("B (1).py", "print(2)");
    write("C.py", "print(3)");
    write("C.py.txt", "print(4)");
    String out = dryRun("A;B;C", "programs").out();
    assertThat(out)
        .contains("ann: ann/a.cpp.TXT is not graded, since it ends in .txt; Windows adds");
    assertThat(out.lines().filter(line -> line.contains("use: ")))
        .containsExactly(
            "  - {contestant: ann, problem: B, use: \"ann/B (1).py\", why: Chosen by the organizer}",
            "  - {contestant: ann, problem: B, use: ann/B_v2.py, why: Chosen by the organizer}",
            "  - {contestant: ann, problem: A, use: ann/a.cpp.TXT, why: Chosen by the organizer}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sum.cpp.txt", "my try #1: [a].py;second.py"})
  void thePrintedLineHasItsFileGraded(String files) {
    Text.split(files, ';').forEach(file -> write(file, "main() {} # " + file));
    String line =
        dryRun("sum", "programs")
            .out()
            .lines()
            .filter(each -> each.contains("use: "))
            .findFirst()
            .orElseThrow();
    new Sums(work).contestFile();
    work.write("jury.yaml", work.read("jury.yaml") + "adjustments:\n" + line);
    Outcome settled =
        work.jury("grade", "@jury.yaml", "--dry-run", "--layout", "{contestant}").exited(0);
    assertThat(cells(settled)).containsExactly(Text.split(files, ';').get(0));
    assertThat(settled.out()).doesNotContain("could not be used", "use: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sum     | outputs  | 1.in               | 1.in
      sum     | programs | sum/1.IN           | sum/1.IN
      sum;max | outputs  | sum/1.out;max/1.in | max/1.in
      sum     | outputs  | 1.out;1.in         |
      sum;max | programs | sum/a.c;max/max.in |
      """)
  void inputsAreMentionedOnlyInPlaceOfWork(
      String problems, String takes, String files, String mentioned) {
    Text.split(files, ';').forEach(file -> write(file, "2\n"));
    assertThat(dryRun(problems, takes).out().lines())
        .filteredOn(line -> line.contains("named like an input"))
        .extracting(line -> line.replaceFirst(" is named.*", ""))
        .isEqualTo(mentioned == null ? List.of() : List.of("  ann: ann/" + mentioned));
  }

  private void write(String file, String text) {
    work.write("subs/ann/" + file, text);
  }

  private Outcome dryRun(String problems, String takes) {
    Text.split(problems, ';').forEach(problem -> new Sums(work).cases("cases/" + problem, 1));
    return work.jury(
            "grade",
            "@subs",
            "--cases",
            "@cases",
            "--dry-run",
            "--layout",
            "{contestant}",
            "--only",
            takes)
        .exited(0);
  }

  /** Ann's work for each problem, as paths in her folder. */
  private static List<String> cells(Outcome outcome) {
    String row =
        outcome.out().lines().filter(line -> line.startsWith("ann ")).findFirst().orElseThrow();
    return List.of(row.replaceFirst("ann +", "").replace("ann/", "").split(" {2,}"));
  }
}
