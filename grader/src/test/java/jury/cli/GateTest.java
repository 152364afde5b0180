package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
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

  @ParameterizedTest
  @CsvSource({
    "ann/sum, {contestant}, oops.py, oops.py",
    "ann/sum, {contestant}/{problem}, ann/oops.py, ann/oops.py",
    "sum/ann, {problem}/{contestant}, typo/cat.py, typo"
  })
  void misplacedWorkFailsBothGatesAndIsExplained(
      String right, String layout, String file, String named) throws IOException {
    PathUtils.deleteDirectory(work.path("subs"));
    sums.outputs("subs/" + right, "++");
    work.write("subs/README.md", "Solutions");
    work.grade("--layout", layout, "--fail-on-wrong").exited(0);
    work.write("old.json", work.read("report.json"));
    work.write("subs/" + file, "print(0)");
    assertThat(work.grade("--layout", layout, "--fail-on-wrong").exited(1).err())
        .containsSubsequence("Wrong or unusable:", named);
    work.jury("compare", "@old.json", "@report.json", "--fail-on-worse").exited(1);
    work.jury("compare", "@report.json", "@report.json", "--fail-on-worse").exited(0);
    Outcome published =
        work.jury("publish", "@report.json", "--out", "@site", "--messages", "--annotate", "subs");
    assertThat(published.exited(0).out()).containsSubsequence("::error ", named);
    assertThat(work.read("site/junit.xml")).contains(named, "failures=\"1\"");
    assertThat(work.read("site/summary.md")).contains(named);
  }

  @Test
  void aSecondProgramFailsBothGatesButAModuleOrAGeneratorDoesNot() throws IOException {
    Needs.sandbox();
    PathUtils.deleteDirectory(work.path("subs"));
    work.write("subs/ann/sum/main.py", "import adder\n");
    work.write("subs/ann/sum/adder.py", "print(sum(map(int, input().split())))\n");
    work.write("subs/ann/sum/gen.py", "print(1, 1)\n");
    work.write("subs/ann/sum/copy.py", "import adder\n");
    work.grade("--layout", "{contestant}", "--fail-on-wrong").exited(0);
    work.write("old.json", work.read("report.json"));
    work.write("subs/ann/sum/fast.py", "print(0)\n");
    assertThat(work.grade("--layout", "{contestant}", "--fail-on-wrong").exited(1).err())
        .contains("ann/sum/fast.py is a second program");
    work.jury("compare", "@old.json", "@report.json", "--fail-on-worse").exited(1);

    work.write("subs/ann/add.py", "print(sum(map(int, input().split())))\n");
    work.write("subs/ann/__init__.py", "");
    work.write("subs/ann/gen.py", "print(1, 1)\n");
    Files.move(work.path("subs/ann/sum/fast.py"), work.path("subs/ann/fast.py"));
    assertThat(
            work.grade("--problem", "sum", "--problem", "add", "--fail-on-wrong").exited(1).err())
        .contains("ann/fast.py")
        .doesNotContain("__init__.py", "gen.py");
  }

  @Test
  void anOldUnusableFileDoesNotHideANewOne() {
    work.write("subs/ann/old.py", "print(0)");
    gradeBase();
    work.write("subs/ann/typo.py", "print(0)");
    assertThat(compared().exited(1).out()).contains("ann/typo.py").doesNotContain("old.py");
  }

  @Test
  void anAdjustmentIsWorseOnlyIfItTakesPointsAway() {
    sums.contestFile().grade().exited(0);
    String contest = work.read("jury.yaml");
    work.write("old.json", work.read("report.json"));
    Map.of("add: 5", 0, "add: -5", 1, "problem: sum, score: 50", 1, "disqualified: true", 1)
        .forEach(
            (change, exit) -> {
              work.write(
                  "jury.yaml",
                  contest + "adjustments: [{contestant: ann, " + change + ", why: Appeal}]\n");
              sums.grade().exited(0);
              work.jury("compare", "@old.json", "@report.json", "--fail-on-worse").exited(exit);
            });
  }

  @Test
  void pointsThatAreTakenFromARoundAreWorse() {
    String round = "submissions: subs\nproblems: {sum: {folder: cases/sum}}\n";
    work.write("one.yaml", round);
    work.write("two.yaml", round);
    work.write("jury.yaml", "rounds: {one: one.yaml, two: two.yaml}\n");
    sums.grade().exited(0);
    work.write("old.json", work.read("report.json"));
    work.write("two.yaml", round + "adjustments: [{contestant: ann, add: -5, why: Appeal}]\n");
    sums.grade().exited(0);
    assertThat(work.jury("compare", "@old.json", "@report.json", "--fail-on-worse").exited(1).out())
        .endsWith("Worse: ann: an adjustment lowers the total\n");
  }

  @Test
  void anAttemptThatCameTooLateIsUnusable() {
    work.write(
        "jury.yaml",
        """
        submissions: timed
        layout: '{contestant}/{time}'
        time_zone: UTC
        deadline: 2026-03-01 14:00
        problems: {sum: {folder: cases/sum}}
        """);
    sums.outputs("timed/ann/2026-03-01_10-00", "++").grade("--fail-on-wrong").exited(0);
    work.write("old.json", work.read("report.json"));
    sums.outputs("timed/ann/2026-03-02_10-00", "+-");
    assertThat(sums.grade("--fail-on-wrong").exited(1).err())
        .containsSubsequence("Wrong or unusable:", "came too late");
    work.jury("compare", "@old.json", "@report.json", "--fail-on-worse").exited(1);
    work.jury("compare", "@report.json", "@report.json", "--fail-on-worse").exited(0);
  }

  @Test
  void underAnObjectiveOnlyOnesOwnValuesCanGetWorse() {
    Needs.sandbox("python3");
    work.write("value.py", "import sys\nprint(open(sys.argv[3]).read().strip())\n");
    sums.contestFile("checker: {source: value.py, protocol: cms}", "objective: minimize");
    sums.grade().exited(0);
    work.write("old.json", work.read("report.json"));
    work.write("subs/cat/sum/1.out", "1\n");
    work.write("subs/cat/sum/2.out", "1\n");
    sums.grade().exited(0);
    work.jury("compare", "@old.json", "@report.json", "--fail-on-worse").exited(0);
    work.write("subs/ann/sum/2.out", "5\n");
    sums.grade().exited(0);
    assertThat(work.jury("compare", "@old.json", "@report.json", "--fail-on-worse").exited(1).out())
        .endsWith("Worse: ann: sum: the value on 2 went from 4 to 5\n");
    work.write("old.json", work.read("report.json"));
    work.write(
        "jury.yaml",
        work.read("jury.yaml")
            + "adjustments: [{contestant: cat, problem: sum, add: -5, why: Appeal}]\n");
    sums.grade().exited(0);
    assertThat(work.jury("compare", "@old.json", "@report.json", "--fail-on-worse").exited(1).out())
        .endsWith("Worse: cat: sum: an adjustment lowers the score\n");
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
