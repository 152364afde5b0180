package jury.contest.roster;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdjustmentsTest {
  private final Workspace work;
  private final Sums sums;

  AdjustmentsTest(@TempDir Path root) {
    work = new Workspace(root);
    sums =
        new Sums(work)
            .cases("cases/sum", 3)
            .outputs("subs/ann", "-++")
            .outputs("subs/bob", "+++")
            .outputs("subs/cy", "++-");
    adjust();
  }

  @Test
  void theyChangeTheRankingButNotWhatWasJudged() {
    sums.grade().exited(0);
    adjust(
        "{contestant: Ann, add: -5, problem: sum, why: a day late}",
        "{contestant: ann, problem: sum, score: 80, why: appeal upheld}",
        "{contestant: bob, disqualified: true, why: shared a solution}",
        "{contestant: cy, add: -50, why: two days late}");
    assertThat(sums.grade().exited(0).out())
        .containsPattern(
            "1  ann \\(adjusted\\) +75 +0 +75 [^$]*2  cy [^$]*-  bob \\(disqualified\\) +0");
    assertThat(work.report().scores()).isEqualTo(Map.of("ann", 75.0, "bob", 0.0, "cy", 0.0));
    assertThat(work.report().contestant("ann").at("/problems/0/score").asDouble()).isZero();
    assertThat(work.report().contestant("ann").at("/adjustments/1/why").asText())
        .isEqualTo("appeal upheld");
    assertThat(work.jury("compare", "@report.previous.json", "@report.json").exited(1).out())
        .contains("sum: 0 -> 75 points", "rank 1 -> none");

    work.jury("publish", "@report.json", "--out", "@site", "--reveal").exited(0);
    assertThat(work.read("site/scores.csv"))
        .contains(
            "sum subtask a,sum subtask b,Notes,Judged",
            "1,ann,75,75,WA,0,0,adjusted. sum was judged 0. sum subtask b needs subtask a,0",
            ",bob,0,100,AC,30,70,disqualified,100");
    assertThat(work.read("site/junit.xml"))
        .contains("name=\"sum/subtask b\"", "earned 0 and lost 70 points; needs subtask a");
    assertThat(work.files("site").toString()).doesNotContain("shared a solution", "appeal upheld");
    work.jury("publish", "@report.json", "--out", "@own", "--contestant", "ann").exited(0);
    assertThat(work.read("own/index.html"))
        .contains("appeal upheld")
        .doesNotContain("shared a solution");
  }

  @Test
  void compareSaysWhichSubtasksChanged() {
    sums.grade().exited(0);
    sums.outputs("subs/bob", "-++").grade().exited(0);
    assertThat(work.jury("compare", "@report.previous.json", "@report.json").exited(1).out())
        .contains(
            "sum subtask a: 30 -> 0 points\n",
            "sum subtask b: 70 -> 0 points, since it needs subtask a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {contestant: anne, score: 1, why: x} | anne is nobody in this contest; did you mean ann?
      {contestant: ann, score: 1} | also needs why
      {contestant: ann, score: 1, add: 1, why: x} | one of score, add
      {contestant: ann, problem: sun, add: 1, why: x} | one of the problems: sum
      {contestant: ann, score: 101, why: x} | from 0 to 100
      {contestant: ann, problem: sum, disqualified: true, why: x} | give score: 0
      {contestant: bob, score: 2, why: x} | is set twice
      """)
  void aWrongOneStopsTheGrading(String adjustment, String words) {
    adjust("{contestant: bob, score: 1, why: x}", adjustment);
    sums.grade().refused("jury.yaml, line 8", words);
  }

  @ParameterizedTest
  @CsvSource({
    "'/contestants/2', the total",
    "'/contestants/2 /contestants/2/problems/0', the score for sum",
    "/contestants/2/problems/0/subtasks/1, subtask b"
  })
  void aReportWhoseScoresWereEditedIsNotPublished(String edited, String words) {
    sums.grade().exited(0);
    JsonNode report = work.report().json();
    Text.split(edited, ' ').forEach(path -> ((ObjectNode) report.at(path)).put("score", 99));
    work.write("report.json", report.toString());
    work.jury("publish", "@report.json", "--out", "@site")
        .refused("gives cy 99", words, "adjustments");
    assertThat(work.path("site")).doesNotExist();
  }

  private void adjust(String... adjustments) {
    sums.contestFile(
        "subtasks: {a: {points: 30, cases: 1}, b: {points: 70, cases: 2-3, requires: a}}");
    work.write(
        "jury.yaml",
        work.read("jury.yaml")
            + "adjustments:\n"
            + Stream.of(adjustments).map(each -> "- " + each + "\n").collect(joining()));
  }
}
