package jury.contest.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.FileNames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemLoaderTest {
  private final Workspace work;
  private final Sums sums;

  ProblemLoaderTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).outputs("subs/ann", "++");
  }

  @ParameterizedTest
  @CsvSource({
    "sum/problem.xml, sum/tests",
    "sum/task.yaml, sum/tests",
    "sum/tests/config.yaml, .",
    "sum/problem.conf, .",
    "sum/tests/more/problem.json, sum",
    "sum/contest.cdf, sum/tests"
  })
  void anotherJudgesSettingsAreNeverPassedOver(String file, String cases) {
    sums.cases("set/sum/tests", 2);
    work.write("set/" + file, "");
    String[] grade = {
      "grade", "@subs", "--report", "@report.json", "--cases", "@set/" + cases, "--format=plain"
    };
    work.jury(Arrays.copyOf(grade, grade.length - 1))
        .refused(FileNames.fileName(file), "--format plain");
    work.jury(grade).exited(0);
    assertThat(work.report().scores()).isEqualTo(Map.of("ann", 100.0));
  }

  @ParameterizedTest
  @CsvSource({
    "sum/tests, sum/tests",
    "sum/data, sum",
    "set/sum/testdata, set",
    "sum/subtask1, sum",
    "set/data/sum, set"
  })
  void aFolderCalledTestsDoesNotNameItsProblem(String folder, String cases) {
    sums.cases(folder, 2);
    work.jury(
            "grade",
            "@subs",
            "--cases",
            "@" + cases,
            "--report",
            "@report.json",
            "--fail-on-reject")
        .exited(0);
    assertThat(work.report().json().at("/problems/0/id").asText()).isEqualTo("sum");
  }

  @Test
  void foldersNamedAsOneCaseMayBeProblemsIfTheyHoldSeveral() {
    sums.cases("set/case-01", 1).cases("set/case-02", 1);
    assertThat(dryRunOfSet("").exited(0).out()).contains("set: 2 cases");

    sums.cases("set/case-02", 3);
    dryRunOfSet("").refused("--problem set\n", "--problem case-01 --problem case-02");
    assertThat(dryRunOfSet(" --problem set").exited(0).out()).contains("set: 4 cases");
    assertThat(dryRunOfSet(" --problem case-01 --problem case-02").exited(0).out())
        .contains("case-01: 1 case,", "case-02: 3 cases");
  }

  private Outcome dryRunOfSet(String options) {
    String call = "grade @subs --cases @set --layout {contestant} --only outputs --dry-run";
    return work.jury((call + options).split(" ", -1));
  }

  @Test
  void plainCasesAreInNaturalOrderAndReachProgramsWithLineFeeds() {
    Needs.sandbox();
    sums.cases("cases/count", 11);
    work.write("cases/count/1.in", "a\nbc\r\nd\r\r\n");
    work.write(
        "subs/ann/count.c", "main() { int n = 0; while (getchar() >= 0) n++; printf(\"%d\", n); }");
    work.grade("--only", "programs").exited(0);
    assertThat(work.report().results("ann"))
        .extracting(result -> result.get("case").asInt())
        .isSorted()
        .hasSize(11);
    assertThat(work.report().result("ann", "1").get("output").asText()).isEqualTo("8");
  }

  @Test
  void aCheckerThatLiesAmongTheCasesIsNotOverlooked() {
    sums.cases("cases/sum", 2);
    work.write("cases/sum/checker.cpp", "");
    work.grade().refused("checker.cpp looks like a checker", "--checker", "--compare tokens");
    work.grade("--compare", "tokens", "--fail-on-reject").exited(0);
  }

  @Test
  void aRemedyIsAnOptionOnlyWhereThatWouldWork() {
    sums.cases("cases/sum", 2);
    work.write("cases/sum/checker.cpp", "");
    work.write("jury.yaml", "problems: {sum: {folder: cases/sum}}");
    work.jury("verify", "@jury.yaml").refused("write in the contest file compare: tokens");
    work.write("tool.py", "");
    work.jury("verify", "@jury.yaml", "--checker", "@tool.py")
        .refused("give --checker FILE --checker-protocol NAME");
    sums.cases("cases/other", 2);
    work.grade().refused("jury init, and write in it compare: tokens");
    work.grade("--problem", "sum").refused("give --compare tokens");
  }

  @Test
  void theOutputLimitLeavesRoomForTheAnswerUnlessItIsStated() {
    String answer = "1234567\n".repeat(1_200_000);
    sums.cases("cases/sum", 2);
    work.write("cases/sum/1.ans", answer);
    work.write("subs/ann/1.out", answer.replace("\n", "\r\n"));
    assertThat(work.grade("--fail-on-reject").exited(0).err()).contains("19 MiB of output");
    work.grade("--output-limit", "8").refused("1.ans has 9600000 bytes", "--output-limit 19");
    work.grade("--output-limit", "10").exited(0);
    assertThat(work.report().verdict("ann", "1")).isEqualTo("OLE output_limit");
  }

  @Test
  void anUnsupportedProblemIsRefusedWithTheOptionsThatLeaveItOut() {
    sums.cases("cases/one", 2).cases("cases/two", 2).cases("cases/odd/data/secret", 1);
    sums.outputs("subs/ann/one", "++").outputs("subs/ann/two", "+-").outputs("subs/ann/odd", "-");
    work.write("cases/odd/problem.yaml", "grading: {objective: min}");
    work.grade().refused("minimized", "--problem one --problem two");
    work.grade("--problem", "one", "--problem", "two").exited(0);
    assertThat(work.report().scores()).isEqualTo(Map.of("ann", 150.0));
    work.grade("--problem", "one", "--problem", "tow").refused("no problem \"tow\"");
  }

  @Test
  void aBuiltInProblemsPackageObeysItsOwnSettings() {
    work.jury("generate", "pots", "--out", "@cases", "--seed", "1", "--count", "3").exited(0);
    work.write(
        "cases/pots/problem.yaml", work.read("cases/pots/problem.yaml") + "languages: [cpp]\n");
    work.write("cases/pots/data/secret/test_group.yaml", "max_score: 40");
    work.write("subs/bob/pots.py", "print('impossible')");
    work.grade().exited(0);
    assertThat(work.report().verdict("bob", "")).isEqualTo("CE language_not_allowed");
    assertThat(work.report().json().at("/problems/0/maxScore").asInt()).isEqualTo(40);
  }

  @Test
  void aGeneratedCaseSetKeepsItsFingerprint() {
    String cases = Workspace.PROJECT.resolve("cases/pots").toString();
    work.jury("grade", cases, "--cases", cases, "--report", "@report.json", "--fail-on-reject")
        .exited(0);
    assertThat(work.report().json().at("/problems/0/fingerprint").asText())
        .isEqualTo("sha256:fabc590b2d044adbb703e13d6f450b82ad774a099b94b5c7e8cbde1a220830ad");
  }
}
