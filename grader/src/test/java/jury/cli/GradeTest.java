package jury.cli;

import static jury.testing.Workspace.POTS_ANSWER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jury.testing.Outcome;
import jury.testing.Workspace;
import jury.text.FileNames;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeTest {
  private final Workspace work;

  GradeTest(@TempDir Path root) {
    work = new Workspace(root).withCases();
  }

  @Test
  void gradesTheExampleContest() {
    Path example = Workspace.PROJECT.resolve("examples/contest");
    Outcome outcome =
        work.jury(
                "grade",
                example + "/outputs",
                "--cases",
                example + "/cases",
                "--report",
                "@report.json")
            .exited(0);
    assertThat(work.report().verdict("other-way", "pots-002")).isEqualTo("AC");
    assertThat(work.report().verdict("long-way", "pots-001")).isEqualTo("WA not_shortest");
    assertThat(work.report().message("loop-bound", "ttwo-002")).startsWith("says 160000");
    assertThat(work.report().verdict("one-short", "ttwo-003")).isEqualTo("MISSING no_file");
    assertThat(work.report().score("windows")).isEqualTo(200);
    assertThat(new Workspace(Workspace.PROJECT).read("README.md")).contains(outcome.out());
  }

  @Test
  void equalScoresShareARankAndTheBoardQuotesNoAnswer() {
    handInAll("ann");
    handInAll("bob");
    work.write("subs/cy/ttwo-001.out", "48");
    Outcome outcome = work.grade().exited(0);
    assertThat(outcome.out().lines().skip(1).map(line -> line.strip().replaceAll(" +", " ")))
        .containsExactly(
            "1 ann 200 100 AC 100 AC",
            "1 bob 200 100 AC 100 AC",
            "3 cy 0 0 MISSING 0 WA ttwo-001 wrong_value");
    assertThat(outcome.err()).contains("Found 3 contestants");
  }

  @Test
  void anAbsentSampleCostsNothingButAWrongOneIsARejection() {
    handInAll("ann");
    work.grade("--fail-on-reject").exited(0);
    work.write("subs/ann/pots-000.out", "impossible");
    work.grade("--fail-on-reject").exited(1);
    assertThat(work.report().score("ann")).isEqualTo(200);
  }

  @Test
  void theReportIsTheSameWhateverTheJobsLocaleOrFolder(@TempDir Path elsewhere) throws Exception {
    for (String team : List.of("队伍一", "队伍二", "Ωmega", "TITLE", "a+b %41")) {
      handInAll(team);
      work.write("subs/" + team + "/ノート.txt", "");
    }
    work.grade("--jobs", "7").exited(0);
    Workspace other = new Workspace(elsewhere);
    work.files("").forEach(other::write);
    ProcessBuilder process =
        other.process("grade", "subs", "--cases", "cases", "--report", "again.json", "--jobs", "1");
    process.environment().put("LC_ALL", "C");
    process.command().add(1, "-Duser.language=tr");
    assertThat(other.finish(process).exited(0).out()).contains("队伍一", "队伍二");
    assertThat(other.read("again.json"))
        .isEqualTo(work.read("report.json"))
        .contains("a+b %41")
        .doesNotContain(work.root().toString());
  }

  @Test
  void keepsAnEarlierReportOnlyIfItDiffers() {
    handInAll("ann");
    work.grade().exited(0);
    String first = work.read("report.json");
    work.grade().exited(0);
    assertThat(work.path("report.previous.json")).doesNotExist();
    handInAll("bob");
    work.grade().exited(0);
    assertThat(work.read("report.previous.json")).isEqualTo(first);
  }

  @Test
  void aFailedRunLeavesTheReportWhole() throws IOException {
    handInAll("ann");
    work.grade().exited(0);
    PathUtils.deleteDirectory(work.path("subs"));
    work.write("subs/ann/essay.txt", "");
    Map<String, String> before = work.files("");
    work.grade().refused("nothing in", "matches a case", "essay.txt");
    assertThat(work.files("")).isEqualTo(before);
  }

  @Test
  void namesEveryIllegalInputAndWrongAnswerWithoutQuotingAnswers() {
    handInAll("ann");
    work.write("cases/pots/secret/bad.in", "3 5 400");
    work.write("cases/ttwo/ttwo-001.ans", "48");
    Outcome outcome = work.grade();
    outcome.refused(
        "bad.in is not a legal pots input", "ttwo-001.ans is a wrong answer (wrong_value)");
    assertThat(outcome.err()).doesNotContain("minute");
  }

  @Test
  void explainsTheOrganizersMistakes() throws IOException {
    work.grade().refused("subs", "no such file");
    handInAll("ann");
    work.jury("grade", "@subs", "--cases", "@nowhere").refused("nowhere", "no such file");
    work.jury("grade", "@subs", "--cases", "@subs").refused("holds no cases");
    work.jury("grade", "@subs", "--cases", "@cases", "--report", "@no/report.json")
        .refused("cannot write the report", "--report");
    work.jury("grade", "@subs", "--cases", "@cases", "--report", "@subs")
        .refused("not a regular file");
    work.jury("grade", "@subs", "--cases", "@cases", "--report", "@subs/ann/pots-001.out")
        .refused("is not a report");
    work.grade("--problem", "jugs").refused("pots, ttwo");
    work.grade("--jobs", "0").refused("--jobs");
    work.write("cases/ttwo/lost.ans", "1");
    work.grade().refused("no input goes with", "lost.ans");
    Files.delete(work.path("cases/ttwo/lost.ans"));
    Files.createSymbolicLink(work.path("cases/ttwo/loop"), Path.of("."));
    work.grade().refused("links to a folder that holds it");
  }

  @Test
  void aPlainFolderOfAnotherNameNeedsItsProblemNamed() {
    work.write("tests/7.IN", "\uFEFF3 5 4 \r\n\r\n");
    work.write("tests/7.OUT", POTS_ANSWER.getBytes(StandardCharsets.UTF_16));
    work.write("subs/ann/7.out", POTS_ANSWER);
    work.jury("grade", "@subs", "--cases", "@tests").refused("--problem");
    work.jury(
            "grade", "@subs", "--cases", "@tests", "--problem", "pots", "--report", "@report.json")
        .exited(0);
    assertThat(work.report().score("ann")).isEqualTo(100);
  }

  @Test
  void aRenamedPackageIsStillItsProblemAndItsOwnAnswersAreRight() throws IOException {
    work.jury("generate", "pots", "--out", "@set", "--seed", "5", "--count", "9").exited(0);
    Files.move(work.path("set/pots"), work.path("set/A"));
    for (String own : List.of("set", "set/A", "set/A/data")) {
      work.jury(
              "grade", "@" + own, "--cases", "@set", "--report", "@report.json", "--fail-on-reject")
          .exited(0);
      assertThat(work.report().score(FileNames.fileName(own))).isEqualTo(100);
    }
    work.jury("grade", "@set", "--cases", "@set", "--problem", "ttwo")
        .refused("no problem \"ttwo\"");
  }

  private void handInAll(String team) {
    work.write("subs/" + team + "/pots-001.out", POTS_ANSWER);
    work.write("subs/" + team + "/pots-002.out", "impossible");
    work.write("subs/" + team + "/ttwo-001.out", "49");
  }
}
