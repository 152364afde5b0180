package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What fails a repository of solutions, and what its authors are told. */
class GateTest {
  private final Workspace work;
  private final Sums sums;

  GateTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 2).cases("cases/add", 2).cases("cases/plus", 2);
    sums.outputs("subs/ann/sum", "++").outputs("subs/bob/add", "++");
  }

  @Test
  void onlyWhatWasHandedInCanBeWrong() {
    work.write("subs/ann/add/README.md", "To do");
    work.write("subs/ann/plus/.gitkeep", "");
    work.grade("--fail-on-wrong").exited(0);
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    assertThat(work.read("site/junit.xml"))
        .contains("tests=\"12\" failures=\"0\" errors=\"0\" skipped=\"8\"", "not attempted");

    work.write("subs/ann/add/solution.rar", "");
    sums.outputs("subs/bob/sum", "+-");
    assertThat(work.grade("--fail-on-wrong").exited(1).err())
        .containsSubsequence("Wrong or unusable:", "ann/add/solution.rar", "bob: sum: WA on 2");
    work.grade("--fail-on-wrong", "--shard", "1/1").exited(1);
    work.jury("merge", "@report.json", "--report", "@all.json", "--fail-on-wrong").exited(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ann/add | '' | ++ | 0 | Nothing is worse.
          ann/add | '' | +- | 1 | Worse: ann: add: WA on 2
          cat/add | '' | ++ | 0 | Nothing is worse.
          cat/add | '' | -- | 1 | Worse: cat: add: WA on 1
          ann/add | ++ | +- | 1 | Worse: ann: add: WA on 2
          ann/add | +- | +- | 0 | Nothing is worse.
          ann/add | -- | +- | 0 | Nothing is worse.
          ann/add | +- | -+ | 1 | Worse: ann: add: WA on 1, which was accepted
          ann/add | ++ | '' | 1 | Worse: ann: add: the work that scored 100 is gone
          cat/add | ++ | '' | 1 | Worse: cat: add: the work that scored 100 is gone
          cat/add | -- | '' | 0 | Nothing is worse.
          """)
  void comparesTheWorkForAProblem(String folder, String was, String is, int exit, String said)
      throws IOException {
    sums.outputs("subs/" + folder, was);
    gradeBase();
    if (!was.isEmpty()) {
      PathUtils.deleteDirectory(
          work.path(folder.startsWith("cat") ? "subs/cat" : "subs/" + folder));
    }
    sums.outputs("subs/" + folder, is);
    assertThat(compared().exited(exit).out()).endsWith(said + "\n");
  }

  @Test
  void otherCasesAreWorseOnlyForWorkThatFailsThem() throws IOException {
    gradeBase();
    sums.cases("cases/sum", 3).outputs("subs/ann/sum", "+++");
    Files.delete(work.path("cases/add/2.in"));
    Files.delete(work.path("cases/add/2.ans"));
    compared().exited(0);
    sums.outputs("subs/ann/sum", "++-");
    assertThat(compared().exited(1).out()).contains("Worse: ann: sum: WA on 3");
  }

  @Test
  void anUnusableFileIsWorseOnlyWhileItIsNew() {
    gradeBase();
    work.write("subs/ann/add/solution.rar", "");
    compared().exited(1);
    Outcome json = work.jury("compare", "@old.json", "@report.json", "--fail-on-worse", "--json");
    assertThat(json.exited(1).out()).containsSubsequence("\"worse\"", "solution.rar");
    gradeBase();
    compared().exited(0);
  }

  @Test
  void aFailureOfTheJudgeIsNoFailureOfTheGate() {
    gradeBase();
    work.write("languages.yaml", "python3: {tool: /nowhere/python3}");
    work.write("subs/ann/plus/a.py", "print(2)");
    work.grade("--languages", "@languages.yaml", "--time-limit=1", "--fail-on-wrong").exited(3);
    Outcome outcome = work.jury("compare", "@old.json", "@report.json", "--fail-on-worse");
    assertThat(outcome.exited(3).out()).endsWith("Unknown: ann: plus: JE in the new report\n");
  }

  @Test
  void aLoneProgramIsForTheProblemOfItsFolder() {
    work.write("subs/ann/plus/mine.c", Sums.RIGHT);
    Outcome outcome =
        work.jury(
            "grade", "@subs/ann/plus/mine.c", "--cases", "@cases", "--time-limit=1", "--dry-run");
    assertThat(outcome.exited(0).out()).containsPattern("mine +- +mine.c +-");
  }

  @Test
  void messagesNameTheLineAndStayTextAndKeepSecrets() {
    Needs.sandbox("python3");
    work.write("cases/plus/sample/1.in", "4 4\n");
    work.write("cases/plus/sample/1.ans", "8\n");
    work.write("cases/plus/2.in", "987654 1\n");
    String crash = "def f(n):\n  raise ValueError('```\\n::warning::%0A<b>' + n)\nf(input())\n";
    work.write("subs/ann/plus/a,b.py", crash);
    work.write("subs/bob/plus/b.py", "n = input()\nassert n < '5', n\nprint(2 * int(n[0]))\n");
    work.write("subs/cat/plus/my sum.c", "int main(void) {\n  return lost;\n}\n");
    work.grade("--time-limit=5", "--all-cases").exited(0);
    assertThat(work.read("report.json")).contains("AssertionError: 987654");

    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    assertThat(work.files("site").toString()).doesNotContain("undeclared", "ValueError");

    String out =
        work.jury(
                "publish", "@report.json", "--out", "@site", "--messages", "--annotate", "./subs/")
            .exited(0)
            .out();
    assertThat(out.lines().filter(line -> !line.startsWith("Wrote ")))
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .startsWith("::error file=subs/ann/plus/a%2Cb.py,line=2,title=ann%2C plus::")
                    .endsWith("%0A::warning::%250A<b>4 4"),
            line -> assertThat(line).startsWith("::error file=subs/bob/plus/b.py,title="),
            line -> assertThat(line).startsWith("::error file=subs/cat/plus/my sum.c,line=2,"));
    assertThat(work.read("site/junit.xml")).contains("undeclared", "&lt;b&gt;4 4");
    assertThat(work.read("site/summary.md")).contains("undeclared", "\n    ::warning::%0A<b>4 4\n");
    assertThat(work.read("site/public-report.json")).doesNotContain("undeclared");
    assertThat(out + work.files("site")).doesNotContain("987654");
  }

  private void gradeBase() {
    work.jury("grade", "@subs", "--cases", "@cases", "--report", "@old.json").exited(0);
  }

  private Outcome compared() {
    work.grade().exited(0);
    return work.jury("compare", "@old.json", "@report.json", "--fail-on-worse");
  }
}
