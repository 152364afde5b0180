package jury.grading;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jury.testing.Outcome;
import jury.testing.Workspace;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From the contest file's rules to every scoreboard but the page. */
class FinalStandingsTest {
  private static final String PROBLEMS = "problems: {sum: {folder: sum}, paths: {folder: paths}}\n";
  private static final String CLASSES =
      "layout: '{contestant}'\nroster: roster.csv\npublic_columns: [class]\n";
  private static final String MEDALS =
      CLASSES
          + """
          divisions: Class
          tie_breaks: [paths]
          awards: {Gold: {top: 1}, =Silver: {top: 50%}, Finalist: {score: 100}}
          """;
  private static final String ICPC = "ranking: icpc\nlayout: '{contestant}/{time}'\n";

  private Workspace work;

  @BeforeEach
  void writeCases(@TempDir Path root) {
    work = new Workspace(root);
    for (String name : List.of("sum/1", "sum/2", "paths/1", "paths/2")) {
      work.write(name + ".in", name + "\n");
      work.write(name + ".ans", "1\n");
    }
    work.write(
        "roster.csv",
        "id,class,room\nann,senior,1\nbob,senior,1\ncy,junior,2\ndi,senior,2\ned,,2\n");
  }

  private void handInForMedals() {
    outputs("ann/sum", 1, 1);
    outputs("ann/paths", 1, 0);
    outputs("bob/sum", 1, 0);
    outputs("bob/paths", 1, 1);
    outputs("cy/sum", 1, 0);
    outputs("di/sum", 1, 1);
    outputs("ed/sum", 1, 1);
  }

  private void handInRuns() {
    outputs("ann/10/sum", 1, 0);
    outputs("ann/15/sum", 1, 0);
    outputs("ann/47/sum", 1, 1);
    outputs("ann/50/sum", 0, 0);
    outputs("ann/90/paths", 1, 1);
    outputs("bob/12/sum", 1, 1);
    outputs("bob/200/paths", 0, 1);
    outputs("bob/301/paths", 1, 1);
  }

  @Test
  void divisionsAndAwardsAreOnEveryScoreboard() {
    handInForMedals();
    Outcome graded =
        grade(MEDALS + "adjustments: [{contestant: di, add: -20, why: Phone}]\n").exited(0);
    assertThat(graded.out())
        .containsPattern("Score +Judged +Division rank +Award +sum")
        .containsPattern("1 +bob +senior +150 +1 +Gold")
        .containsPattern("2 +ann +senior +150 +2 +=Silver")
        .containsPattern("4 +di \\(adjusted\\) +senior +80 +100 +3 +100 +AC")
        .containsPattern("5 +cy +junior +50 +1 +Gold");
    assertThat(graded.err()).contains("no class, so they get no division rank and no award: ed.");
    publish();
    assertThat(work.read("site/scores.csv"))
        .contains(
            "class,Division rank,Award,Notes,Judged", "2,ann,150,100,AC,50,WA,senior,2,'=Silver,");
    assertThat(work.read("site/summary.md")).contains("| 5 | cy | **50** |  | 1 | Gold | junior |");

    grade(
            MEDALS.replace("[paths]", "[sum]")
                + "adjustments: [{contestant: di, add: -20, why: Phone}]\n")
        .exited(0);
    assertThat(work.jury("compare", "@report.previous.json", "@report.json").exited(0).out())
        .contains("ann: score 150, rank 2 -> 1, division rank 2 -> 1, award =Silver -> Gold")
        .contains("The award changed for ann, bob.");
  }

  @Test
  void icpcCountsTriesAndMinutes() {
    handInRuns();
    assertThat(grade(ICPC + "deadline: 300\n").exited(0).out())
        .containsPattern("Solved +Penalty +sum +paths")
        .containsPattern("1 +ann +2 +177 +3/47 +1/90\\*")
        .containsPattern("2 +bob +1 +12 +1/12\\* +1/- ");
    publish();
    assertThat(work.read("site/scores.csv"))
        .contains("Penalty,sum tries,sum minute,paths tries,paths minute")
        .contains("2,bob,1,1,AC,0,WA,12,1,12,1,,first to solve sum");
    assertThat(work.read("site/summary.md")).contains("| 1 | ann | **2** | 177 | 3/47 | 1/90\\* |");

    outputs("ann/15/sum", 1, 1);
    grade(ICPC + "deadline: 300\n").exited(0);
    assertThat(work.jury("compare", "@report.previous.json", "@report.json").exited(1).out())
        .contains("ann: score 2, penalty 177 -> 125, rank 1");
  }

  @Test
  void minutesAreRoundedDownAndTheFirstToSolveGoesBySeconds() {
    outputs("ann/2026-03-01_09-01-59/sum", 1, 1);
    outputs("bob/2026-03-01_09-01-00/sum", 1, 1);
    grade(ICPC, "--dry-run").refused("minutes from the start", "start");
    assertThat(grade(ICPC + "start: 2026-03-01 09:00\n").exited(0).out())
        .containsPattern("1 +ann +1 +1 +1/1 ")
        .containsPattern("1 +bob +1 +1 +1/1\\*");
  }

  @Test
  void theJudgesFailureCostsNoPenaltyTimeButIsReported() {
    work.write("check.py", "import sys\nprint(1 / int(open(sys.argv[3]).read()))\n");
    outputs("ann/10/sum", 0, 0);
    outputs("ann/30/sum", 1, 1);
    Outcome graded =
        grade(ICPC + "problems: {sum: {folder: sum, checker: {source: check.py, protocol: cms}}}\n")
            .exited(3);
    assertThat(graded.out()).containsPattern("1 +ann +1 +30 +1/30\\* JE");
    assertThat(graded.err()).contains("the judge failed on ann/10");
    work.jury("publish", "@report.json", "--out", "@site");
    assertThat(work.read("site/summary.md")).contains("not final");
  }

  @Test
  void underIcpcAFailedSampleIsARejectionAndAnAttemptAfterTheEndSolvesNothing() {
    work.write("sum/sample/a.in", "a\n");
    work.write("sum/sample/a.ans", "1\n");
    outputs("ann/10/sum", 1, 1);
    work.write("in/ann/10/sum/a.out", "0\n");
    outputs("ann/30/sum", 1, 1);
    outputs("bob/301/sum", 1, 1);
    assertThat(grade(ICPC + "deadline: 300\n").exited(0).out())
        .containsPattern("1 +ann +1 +50 +2/30\\*")
        .containsPattern("2 +bob \\(late\\) +0 +0 +1 +0/-");
    publish();

    work.write("report.json", work.read("report.json").replace(",\"solvedAtSecond\":1800", ""));
    work.jury("publish", "@report.json", "--out", "@site").refused("ann", "tries that do not fit");
  }

  @Test
  void minutesAndRejectionsThatDoNotFollowFromTheAttemptsAreRefused() {
    handInRuns();
    grade(ICPC).exited(0);
    String report = work.read("report.json");
    for (String tries : List.of("1,\"solvedAtSecond\":2820", "2,\"solvedAtSecond\":2821")) {
      work.write("report.json", report.replace("2,\"solvedAtSecond\":2820", tries));
      work.jury("publish", "@report.json", "--out", "@site")
          .refused("ann", "tries that do not fit");
    }
  }

  @Test
  void twoFilesOfOneMinuteAreNotTakenForOneRejection() {
    work.write("in/ann/sum_47.py", "print(0)\n");
    work.write("in/ann/sum_47.c", "int main() {}\n");
    refused(
        "ranking: icpc\nlayout: '{contestant}/{problem}_{time}.*'\n",
        "nothing orders them",
        "sum_47.c",
        "{attempt}");
  }

  @Test
  void theTerminalHasTheSubtaskPointsOfEveryPartlySolvedProblem() {
    outputs("ann/sum", 0, 1);
    work.write("in/ann/paths/1.out", "1\n");
    String subtasks = "subtasks: {a: {points: 30, cases: [1]}, b: {points: 70, cases: [2]}}";
    String problems = PROBLEMS.replaceAll("(folder: \\w+)", "$1, " + subtasks);
    assertThat(grade("layout: '{contestant}'\n" + problems).exited(0).out())
        .contains("sum: 1 wrong_token; subtasks a: 0, b: 70; paths: subtasks a: 30, b: 0");
  }

  @Test
  void shardsMergeToTheStandingsOfOneGradingByPoints() throws IOException {
    handInForMedals();
    assertShardsMerge(MEDALS);
  }

  @Test
  void shardsMergeToTheStandingsOfOneGradingUnderIcpc() throws IOException {
    handInRuns();
    assertShardsMerge(ICPC + "awards: {Winner: {top: 1}}\n");
  }

  private void assertShardsMerge(String rules) throws IOException {
    String scoreboard = grade(rules).exited(0).out();
    JsonNode whole = standings();
    for (int shard = 1; shard <= 2; shard++) {
      assertThat(grade(rules, "--shard", shard + "/2").exited(0).out()).doesNotContain("Award");
      assertThat(standings()).isNull();
      work.write(shard + ".json", work.read("report.json"));
    }
    assertThat(work.jury("merge", "@2.json", "@1.json", "--report", "@report.json").exited(0).out())
        .isEqualTo(scoreboard);
    assertThat(standings()).isNotEmpty().isEqualTo(whole);
    grade(rules.replace("top: 1", "top: 2"), "--shard", "2/2").exited(0);
    work.jury("merge", "@1.json", "@report.json", "--report", "@other.json")
        .refused("rules for the standings differ");
  }

  @Test
  void standingsThatDoNotFollowAreRefused() {
    handInForMedals();
    grade(MEDALS).exited(0);
    String report = work.read("report.json").replaceAll(",\"checksum\":\"\\w+\"", "");
    for (String edited :
        List.of(
            report.replace("\"award\":\"=Silver\"", "\"award\":\"Gold\""),
            report.replace("\"rank\":2,", "\"rank\":1,"),
            report.replaceAll("\\{\"rank\":2,.*\n", ""))) {
      work.write("report.json", edited);
      work.jury("publish", "@report.json", "--out", "@site")
          .refused("standings that do not follow", "ann");
    }
  }

  @Test
  void aRuleThatNamesNothingOrHasNoEffectIsRefusedBeforeAnythingRuns() {
    handInForMedals();
    refused(CLASSES + "tie_breaks: [day2]\n", "line 5", "day2", "no round or problem");
    refused(CLASSES + "tie_breaks: [last_solved]\n", "no round or problem");
    refused(CLASSES + "tie_breaks: [sum, Sum]\n", "sum twice");
    refused(CLASSES + "divisions: age\n", "age", "no column");
    refused(CLASSES + "divisions: room\n", "not public", "public_columns");
    refused(CLASSES + "awards: [Gold]\n", "under its name");
    refused(CLASSES + "awards: {Gold: {top: 1, score: 5}}\n", "either top or score");
    refused(CLASSES + "awards: {Gold: {top: 0.08}}\n", "such as 8%");
    refused(CLASSES + "awards: {Gold: {top: 101%}}\n", "up to 100%");
    refused(CLASSES + "awards: {Gold: {top: 4}, Silver: {top: 4}}\n", "Silver would go to nobody");
    refused(
        CLASSES + "awards: {Pass: {score: 5}, Merit: {score: 9}}\n", "Merit would go to nobody");
    refused(CLASSES + "ranking: icpc\n", "needs the time of each attempt");
  }

  @Test
  void icpcRefusesWhatItCannotFollow() {
    handInRuns();
    refused(ICPC + "attempts: best\n", "attempts has no effect");
    refused(ICPC + "deadline: 300\nlate: {1h: 10%}\n", "late cannot go with");
    refused(ICPC + "adjustments: [{contestant: ann, add: 1, why: Appeal}]\n", "add cannot go with");
    refused(ICPC + "problems: {sum: {folder: sum, points: 5}}\n", "points has no effect");
    outputs("again/ann/10/sum", 0, 1);
    refused(
        "ranking: icpc\nlayout: ['again/{contestant}/{time}', '{contestant}/{time}']\n",
        "nothing orders them",
        "again/ann/10",
        "{attempt}");
    outputs("late/cy/sum", 1, 1);
    refused(
        "ranking: icpc\nlayout: ['late/{contestant}', 'again/{contestant}/{time}', '{contestant}/{time}']\n",
        "ranked by time",
        "late/cy");
  }

  @Test
  void subtaskPointsAreShownForSomebodyWhoLeftOutputsOut() {
    work.write("in/ann/sum/1.out", "1\n");
    String rules =
        "layout: '{contestant}'\nproblems: {sum: {folder: sum, subtasks: {small: {points: 30, cases: [1]}, large: {points: 70, cases: [2]}}}}\n";
    assertThat(grade(rules).exited(0).out()).contains("MISSING", "subtasks small: 30, large: 0");
    publish();
    assertThat(work.read("site/summary.md")).contains("subtasks small\\: 30, large\\: 0");
    assertThat(work.read("site/scores.csv"))
        .contains("sum subtask small,sum subtask large", "MISSING,30,0");
  }

  /** The published report has the same standings, fits the schema, and can be opened in turn. */
  private void publish() {
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    work.jury("compare", "@report.json", "@site/public-report.json").exited(0);
    String schema = new Workspace(Workspace.PROJECT).read("docs/report.schema.json");
    for (String report : List.of(work.read("report.json"), work.read("site/public-report.json"))) {
      assertThat(report).contains("\"standings\"");
      assertThat(
              SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                  .getSchema(schema)
                  .validate(report, InputFormat.JSON))
          .isEmpty();
    }
  }

  private JsonNode standings() throws IOException {
    return new ObjectMapper().readTree(work.read("report.json")).get("standings");
  }

  private void refused(String rules, String... words) {
    grade(rules, "--dry-run").refused(words);
  }

  /** The right answer is 1. */
  private void outputs(String folder, int first, int second) {
    work.write("in/" + folder + "/1.out", first + "\n");
    work.write("in/" + folder + "/2.out", second + "\n");
  }

  private Outcome grade(String rules, String... options) {
    work.write(
        "jury.yaml", "submissions: in\n" + rules + (rules.contains("problems:") ? "" : PROBLEMS));
    List<String> report =
        List.of(options).contains("--dry-run") ? List.of() : List.of("--report", "@report.json");
    return work.jury(
        Stream.of(List.of("grade", "@jury.yaml"), report, List.of(options))
            .flatMap(List::stream)
            .toArray(String[]::new));
  }
}
