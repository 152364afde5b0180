package jury.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Report;
import jury.testing.Workspace;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The checkers here take an output for its own value, and reject one that begins with a j. */
class ObjectiveTest {
  private static final Map<String, String> CHECKERS =
      Map.of(
          "cms",
          """
          value = open(sys.argv[3]).read().strip()
          print(0 if value[:1] == "j" else value)
          """,
          "lemon",
          """
          value = open(sys.argv[2]).read().strip()
          open(sys.argv[5], "w").write("0" if value[:1] == "j" else value)
          """,
          "testlib",
          """
          value = open(sys.argv[2]).read().strip()
          if value[:1] == "j": sys.exit(1)
          if value == "none": sys.exit(0)
          print("points", value, file=sys.stderr)
          sys.exit(7)
          """,
          "icpc",
          """
          value = input()
          if value[:1] == "j": sys.exit(43)
          if value != "none": open(sys.argv[3] + "score.txt", "w").write(value)
          sys.exit(42)
          """);

  private Workspace work;

  @BeforeEach
  void writeProblem(@TempDir Path root) {
    Needs.sandbox("python3");
    work = new Workspace(root);
    CHECKERS.forEach((name, text) -> work.write(name + ".py", "import sys\n" + text));
    work.write("cases/1.in", "1\n");
    work.write("cases/2.in", "2\n");
  }

  @Test
  void everyProtocolGivesExactValuesAndSaysWhatZeroIs() {
    handIn("a", "1000000000000000001", "1e-9");
    handIn("b", "1000000000000000000", "0.000000004");
    handIn("invalid", "junk", "none");
    handIn("zero", "0", "-1");
    for (String protocol : CHECKERS.keySet()) {
      work.grade(
              "--checker",
              "@" + protocol + ".py",
              "--checker-protocol",
              protocol,
              "--objective",
              "maximize")
          .exited(3);
      Report report = work.report();
      assertThat(report.json().findValuesAsText("best"))
          .containsExactly("1000000000000000001", "0.000000004");
      assertThat(report.scores())
          .isEqualTo(Map.of("a", 62.5, "b", 100.0, "invalid", 0.0, "zero", 0.0));
      assertThat(verdicts("a")).containsExactly("AC", "AC");
      assertThat(report.contestant("a").at("/problems/0/verdict").asText()).isEqualTo("AC");
      assertThat(verdicts("invalid")).containsExactly("WA", "JE");
      boolean zeroRejects = List.of("cms", "lemon").contains(protocol);
      assertThat(verdicts("zero")).containsExactly(zeroRejects ? "WA" : "AC", "JE");
    }
  }

  @Test
  void totalAddsValuesUpWithoutTheSamples() {
    work.write("cases/sample1.in", "0\n");
    handIn("a", "1000000000000", "-2.5");
    handIn("b", "7", "junk");
    work.write("subs/b/p/sample1.out", "5");
    grade("objective: total", "attempts: best").exited(0);
    assertThat(work.report().scores()).isEqualTo(Map.of("a", 999999999997.5, "b", 7.0));
    assertThat(work.report().json().findValuesAsText("best"))
        .containsExactly("5", "1000000000000", "-2.5");
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
  }

  @Test
  void totalsThatADoubleCannotTellApartDoNotTie() {
    handIn("a", "1000000000000000000", "0");
    handIn("b", "1000000000000000000", "1");
    handIn("c", "1", "1000000000000000000");
    assertThat(grade("objective: total", "awards: {Gold: {top: 1}}").exited(0).out())
        .containsPattern("1 +b +1000000000000000001 +Gold")
        .containsPattern("1 +c +1000000000000000001 +Gold")
        .containsPattern("3 +a +1000000000000000000 +1000000000000000000");
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    assertThat(work.read("site/scores.csv")).contains("1,b,1000000000000000001,", "3,a,");
    work.jury("compare", "@report.json", "@site/public-report.json").exited(0);
  }

  @Test
  void aFolderCalledCasesTakesTheNameThatIsGiven() {
    handIn("a", "1", "2");
    String options = "--problem p --checker @cms.py --checker-protocol cms --objective total";
    work.grade(options.split(" ")).exited(0);
    assertThat(work.report().contestant("a").at("/problems/0/problem").asText()).isEqualTo("p");
  }

  @Test
  void workThatDoesNotCountIsNeverTheBest() {
    handIn("a/10", "20", "20");
    handIn("late/70", "10", "40");
    handIn("over/500", "1", "1");
    handIn("barred/10", "2", "2");
    handIn("overruled/10", "3", "3");
    grade(
            "objective: minimize",
            """
            layout: "{contestant}/{time}"
            start: 2026-03-01 09:00
            deadline: 2026-03-01 10:00
            late: {1h: 50%}
            adjustments:
              - {contestant: barred, disqualified: true, why: Copied}
              - {contestant: overruled, problem: p, score: 5, why: Copied}
            """)
        .exited(0);
    assertThat(work.report().json().findValuesAsText("best")).containsExactly("10", "20");
    assertThat(work.report().scores())
        .isEqualTo(Map.of("a", 75.0, "late", 37.5, "over", 0.0, "barred", 0.0, "overruled", 5.0));
    assertThat(work.report().contestant("a").at("/problems/0/attempts/0/score").asDouble())
        .isEqualTo(75);
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    work.jury("compare", "@report.json", "@site/public-report.json").exited(0);
  }

  @Test
  void shardsMergeToOneGradingAndNoCaseIsSkipped() {
    work.write("cases/3.in", "3\n");
    handIn("a", "2", "8", "3");
    handIn("b", "4", "4", "1");
    work.write("subs/c/p.py", "print(['junk', 1, 6][int(input()) - 1])");
    String rules =
        "objective: minimize, takes: either, points: 50, subtasks: {low: {points: 40, cases: 1-2, scoring: min}, rest: {points: 60, cases: 3}}";
    Outcome whole = grade(rules, "").exited(0);
    assertThat(work.report().scores()).isEqualTo(Map.of("a", 12.5, "b", 35.0, "c", 5.0));
    for (int shard = 1; shard <= 2; shard++) {
      Outcome part =
          work.jury(
              "grade", "@jury.yaml", "--shard", shard + "/2", "--report", "@" + shard + ".json");
      assertThat(part.exited(0).err()).contains("until jury merge");
    }
    Outcome merged = work.jury("merge", "@2.json", "@1.json", "--report", "@merged.json").exited(0);
    assertThat(merged.out()).isNotEmpty();
    assertThat(whole.out()).endsWith(merged.out());
    assertThat(work.read("merged.json")).isEqualTo(work.read("report.json"));
  }

  @Test
  void aReportWhoseBestsOrScoresDoNotFollowIsRefused() {
    handIn("a", "10", "7");
    handIn("b", "40", "7");
    grade("objective: minimize", "").exited(0);
    String report = work.read("report.json");
    refused(report.replace("\"fraction\":0.25", "\"fraction\":0.5"), "b a result for p 1");
    refused(report.replace("\"value\":\"40\"", "\"value\":\"20\""), "b a result for p 1");
    refused(report.replace("\"value\":\"40\"", "\"value\":\"=1\""), "b a result for p 1");
    refused(report.replace("\"best\":\"7\"", "\"best\":\"8\""), "p 2 a best value");
    refused(report.replace("\"best\":\"7\"", "\"best\":\"x\""), "p 2 a best value");
    refused(report.replace("62.5", "70.0"), "the results come to 62.5");
  }

  @Test
  void theCsvMarksTheBestAndGoesWithTheObjective() {
    handIn("=a", "10", "junk");
    handIn("b", "40", "7");
    handIn("barred", "10", "1");
    grade(
            "objective: minimize",
            "adjustments: [{contestant: barred, disqualified: true, why: Copied}]")
        .exited(0);
    work.write("site/values.csv", "mine");
    work.jury("publish", "@report.json", "--out", "@site").refused("values.csv was not written by");
    assertThat(work.jury("publish", "@report.json", "--out", "@all").exited(0).out())
        .contains("values.csv");
    assertThat(work.read("all/values.csv").lines())
        .containsExactly(
            "\uFEFFContestant,p 1 value,p 1 verdict,p 2 value,p 2 verdict",
            "'=a,10,BEST,,WA",
            "b,40,AC,7,BEST",
            "barred,10,AC,1,AC");
    work.jury("publish", "@report.json", "--out", "@one", "--contestant", "b").exited(0);
    assertThat(work.read("one/values.csv").lines().skip(1)).containsExactly("b,40,AC,7,BEST");

    work.write("cases/1.ans", "10\n");
    work.write("cases/2.ans", "7\n");
    work.grade().exited(0);
    work.jury("publish", "@report.json", "--out", "@all").exited(0);
    assertThat(work.path("all/values.csv")).doesNotExist();
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    assertThat(work.read("site/values.csv")).isEqualTo("mine");
  }

  @Test
  void compareSaysWhenOnlyTheBestChanged() {
    handIn("a", "10", "7");
    handIn("b", "40", "7");
    grade("objective: minimize", "").exited(0);
    handIn("b", "5", "7");
    grade("objective: minimize", "").exited(0);
    assertThat(
            work.jury("compare", "@report.previous.json", "@report.json").exited(1).out().lines())
        .containsSubsequence(
            "The best of p 1: 10 -> 5",
            "  p: 100 -> 75 points, only because the best changed",
            "  p 1: value 40 -> 5",
            "  p: 62.5 -> 100 points");
    assertThat(work.jury("compare", "@report.previous.json", "@report.json", "--json").out())
        .containsOnlyOnce("onlyByBest")
        .contains("\"bests\"", "\"values\"");
  }

  @Test
  void anInteractorGivesTheValueAndAPassFailPackageSharesItsPoints() {
    work.write("package/problem.yaml", "validation: custom interactive\n");
    work.write("package/data/secret/1.in", "1\n");
    work.write("package/data/secret/1.ans", "");
    work.write("package/output_validators/v/v.py", work.read("icpc.py"));
    work.write("subs/a/package.py", "print(30)");
    work.write("subs/b/package.py", "print(120)");
    work.jury(
            "grade",
            "@subs",
            "--cases",
            "@package",
            "--objective",
            "maximize",
            "--time-limit",
            "2",
            "--report",
            "@report.json")
        .exited(0);
    assertThat(work.report().scores()).isEqualTo(Map.of("a", 25.0, "b", 100.0));
  }

  @Test
  void eachRoundHasItsOwnBests() {
    handIn("a", "10", "7");
    handIn("b", "40", "7");
    grade("objective: minimize", "").exited(0);
    work.write("second.yaml", work.read("jury.yaml").replace("minimize", "maximize"));
    work.write("both.yaml", "rounds: {low: jury.yaml, high: second.yaml}");
    work.jury("grade", "@both.yaml", "--report", "@report.json").exited(0);
    assertThat(work.report().json().findValuesAsText("best")).containsExactly("10", "7", "40", "7");
    assertThat(work.report().scores()).isEqualTo(Map.of("a", 162.5, "b", 162.5));
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
  }

  @Test
  void rulesThatCannotGoWithAnObjectiveAreRefused() {
    handIn("a", "1", "1");
    grade("objective: maximize", "attempts: best").refused("cannot be best");
    grade("objective: total, points: 10", "").refused("points", "each case earns its value");
    work.grade("--objective", "total", "--dry-run").refused("--objective", "needs one checker");
    work.write("lenient.py", "import sys\nprint('points 0', file=sys.stderr)\nsys.exit(7)\n");
    work.grade(
            "--objective", "minimize", "--checker", "@lenient.py", "--checker-protocol", "testlib")
        .refused("gives the value 0 to an output that is plainly wrong");
  }

  @Test
  void checkAndVerifyShowValues() {
    work.write("cases/submissions/accepted/double.py", "print(2 * int(input()))");
    work.write("new.in", "9\n");
    work.write("new.out", "12.50\n");
    work.write(
        "jury.yaml",
        "problems: {p: {folder: cases, objective: maximize, checker: {source: digits.py, protocol: cms}}}");
    work.write(
        "digits.py",
        "import re, sys\ntext = open(sys.argv[3], errors='replace').read()\nprint(text if re.fullmatch(r'[0-9.]{1,9}\\s*', text) else 0)");
    assertThat(work.jury("check", "@jury.yaml", "@new.in", "@new.out").exited(0).out())
        .contains("AC with the value 12.5");
    assertThat(work.jury("verify", "@jury.yaml").exited(0).out())
        .containsPattern("Values +accepted/double.py\n1 +2\n2 +4\n");
  }

  @Test
  void theExampleGivesTheScoreboardOfItsReadme() {
    Workspace example = new Workspace(Workspace.PROJECT.resolve("examples/optimization"));
    Outcome outcome =
        work.jury("grade", example.path("jury.yaml").toString(), "--report", "@report.json")
            .exited(0);
    assertThat(outcome.out()).contains("nearest");
    assertThat(example.read("README.md")).contains(outcome.out());
  }

  private void refused(String report, String words) {
    work.write("edited.json", report);
    work.jury("publish", "@edited.json", "--out", "@site").refused(words);
  }

  private List<String> verdicts(String name) {
    return work.report().results(name).stream().map(each -> each.get("verdict").asText()).toList();
  }

  private void handIn(String folder, String... values) {
    for (int index = 0; index < values.length; index++) {
      work.write("subs/" + folder + "/p/" + (index + 1) + ".out", values[index] + "\n");
    }
  }

  private Outcome grade(String ofProblem, String ofContest) {
    work.write(
        "jury.yaml",
        "submissions: subs\nproblems: {p: {folder: cases, checker: {source: icpc.py, protocol: icpc}, "
            + ofProblem
            + "}}\n"
            + ofContest);
    return work.jury("grade", "@jury.yaml", "--report", "@report.json");
  }
}
