package jury.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import jury.config.Values;
import jury.contest.ContestOrRounds;
import jury.contest.Rounds;
import jury.parallel.Listener;
import jury.report.ReportMetadata;
import jury.report.StoredReport;
import jury.result.ColumnRecord;
import jury.result.ProblemRecord;
import jury.standings.Standings;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Workspace;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Contests of two days. Each day has a problem called sum, with three cases and other answers. */
class RoundsTest {
  private static final String ROUNDS = "rounds: {day1: day1/jury.yaml, day2: day2/jury.yaml}\n";

  private Workspace workspace;

  @BeforeEach
  void writeContest(@TempDir Path root) {
    workspace = new Workspace(root);
    for (String day : List.of("day1", "day2")) {
      for (int index = 1; index <= 3; index++) {
        workspace.write(day + "/sum/" + index + ".in", index + "\n");
        workspace.write(day + "/sum/" + index + ".ans", day + "\n");
      }
      round(day, "");
    }
    handIn("day1", "ann", 3);
    handIn("day2", "ann", 1);
    handIn("day1", "bob", 2);
    handIn("day1", "cy", 2);
    handIn("day2", "cy", 0);
    handIn("day2", "di", 3);
    whole("");
  }

  @Test
  void peopleAreJoinedAndWhoeverMissedARoundIsToldFromWhoeverScoredNothing() throws IOException {
    assertThat(standings())
        .containsExactly(
            "1 ann 40 = 30 + 10",
            "2 di (missed day1) 30 = 0 + 30",
            "3 bob (missed day2) 20 = 20 + 0",
            "3 cy 20 = 20 + 0");
    assertThat(metadata().problems())
        .extracting(ProblemRecord::id)
        .containsExactly("day1/sum", "day2/sum");
  }

  @Test
  void idsAreJoinedInAnyLetterCaseUnlessThatTellsTwoPeopleApart() throws IOException {
    handIn("day2", "BOB", 3);
    handIn("day2", "Cy", 1);
    assertThat(standings())
        .contains("1 bob 50 = 20 + 30", "4 cy 20 = 20 + 0", "5 Cy (missed day1) 10 = 0 + 10");
  }

  @Test
  void thirdsFromTwoRoundsAddUpToAWhole() throws IOException {
    for (String day : List.of("day1", "day2")) {
      workspace.write(
          day + "/jury.yaml", "submissions: handins\nproblems: {sum: {folder: sum, points: 100}}");
    }
    handIn("day2", "bob", 1);
    assertThat(standings()).anyMatch(row -> row.startsWith("2 bob 100 "));
    assertThat(standings()).anyMatch(row -> row.startsWith("2 di (missed day1) 100 "));
  }

  @Test
  void aRoundsAdjustmentsStayInItsSubtotalButDisqualificationIsForTheWhole() throws IOException {
    round(
        "day2",
        """
        adjustments:
          - {contestant: ann, add: -25, why: Noise}
          - {contestant: di, disqualified: true, why: Copied}
        """);
    whole(
        """
        tie_breaks: [day2]
        adjustments:
          - {contestant: bob, add: 10, why: Power cut}
          - {contestant: cy, problem: day2/sum, score: 10, why: Appeal}
        """);
    assertThat(standings())
        .containsExactly(
            "1 cy (adjusted) 30 = 20 + 10",
            "2 ann (adjusted) 30 = 30 + 0",
            "2 bob (missed day2, adjusted) 30 = 20 + 0",
            "- di (missed day1, disqualified) 0 = 0 + 30");
    workspace.jury("publish", "@report.json", "--out", "@site").exited(0);
    assertThat(workspace.read("site/scores.csv"))
        .contains("day1,day2,Notes,Judged", "2,ann,30,30,AC,10,WA,30,0,adjusted,40");
  }

  @Test
  void eachRoundHasItsOwnDeadline() throws IOException {
    workspace.write(
        "day2/roster.csv",
        "id,submitted\nann,2026-03-02 13:00\ncy,2026-03-02 13:00\ndi,2026-03-02 15:00\n");
    round("day2", "roster: roster.csv\ndeadline: 2026-03-02 14:00\nlate: {1d: 50%}\n");
    assertThat(standings()).contains("4 di (missed day1, late) 15 = 0 + 15");
  }

  @Test
  void theRosterMayStandOnceAtTheTopOrInEachRound() throws IOException {
    workspace.write("roster.csv", "id,class,phone\nann,old,1\nbob,young,2\ncy,old,3\ned,old,4\n");
    String people = "public_columns: [class]\nroster: ";
    whole(people + "roster.csv\ndivisions: class\n");
    List<String> once = standings();
    assertThat(once)
        .contains("2 di (not on the roster, missed day1) 30 = 0 + 30", "5 ed (absent) 0 = 0 + 0");
    assertThat(metadata().columns())
        .containsExactly(
            new ColumnRecord("class", true, true), new ColumnRecord("phone", true, false));
    String report = workspace.read("report.json");

    whole("divisions: class\n");
    round("day1", people + "../roster.csv\n");
    round("day2", people + "../roster.csv\n");
    assertThat(standings()).isEqualTo(once);
    assertThat(workspace.read("report.json")).isEqualTo(report);
  }

  @Test
  void columnsThatDifferAreListedAndStayPrivateButNobodyIsInTwoDivisions() throws IOException {
    workspace.write("day1/roster.csv", "id,room\nann,east\n");
    workspace.write("day2/roster.csv", "id,Room\nann,west\n");
    round("day1", "roster: roster.csv\npublic_columns: [room]\nawards: {Gold: {top: 1}}\n");
    round("day2", "roster: roster.csv\n");
    assertThat(grade().err())
        .contains("room stays private, since it is public in day1 but not in day2")
        .contains("awards counts only when this round is graded alone")
        .contains("day2: di is not on the roster");
    assertThat(workspace.read("report.json")).contains("\"room\":\"east, west\"");
    assertThat(metadata().columns()).containsExactly(new ColumnRecord("room", true, false));

    whole("public_columns: [room]\ndivisions: room\n");
    grade("--dry-run").refused("one room for ann, who has east in day1 but west in day2");
  }

  @Test
  void shardsMergeToTheReportOfOneGrading() {
    workspace.write("day1/handins/notes.txt", "a");
    workspace.write("day2/handins/notes.txt", "b");
    round("day1", "adjustments: [{contestant: bob, add: 1, why: Appeal}]\n");
    whole("tie_breaks: [day1]\nawards: {Gold: {top: 50%}}\n");
    grade();
    for (int shard = 1; shard <= 3; shard++) {
      grade("--shard", shard + "/3", "--report", at(shard + ".json"));
    }
    String[] merge = {"merge", "@3.json", "@1.json", "@2.json", "--report", "@merged.json"};
    workspace.jury(merge).exited(0);
    assertThat(workspace.read("merged.json")).isEqualTo(workspace.read("report.json"));
    workspace.jury("compare", "@report.json", "@merged.json").exited(0);

    round("day1", "adjustments: [{contestant: bob, add: 1, why: Appeal}]\nattempts: best\n");
    grade("--shard", "2/3", "--report", at("2.json"));
    workspace.jury(merge).refused("does not go with");
  }

  @Test
  void underIcpcEachRoundHasItsOwnClock() {
    whole("ranking: icpc\n");
    for (String day : List.of("day1", "day2")) {
      workspace.write(
          day + "/jury.yaml",
          "submissions: runs\nlayout: '{contestant}/{time}'\nproblems: {sum: {folder: sum}}");
    }
    for (int index = 1; index <= 3; index++) {
      String output = "/sum/" + index + ".out";
      workspace.write("day1/runs/ann/10" + output, "no");
      workspace.write("day1/runs/ann/30" + output, "day1");
      workspace.write("day2/runs/ann/5" + output, "day2");
      workspace.write("day2/runs/bob/1" + output, "day2");
    }
    grade().exited(0);
    assertThat(workspace.read("report.json"))
        .contains("\"name\":\"ann\",\"score\":2.0,\"penalty\":55")
        .contains("\"name\":\"bob\",\"score\":1.0,\"penalty\":1");
    workspace.jury("publish", "@report.json", "--out", "@site").exited(0);
  }

  @ParameterizedTest
  @CsvSource({"day2, day2/sum", "DAY1/Sum, day1/sum", "sum, day1/sum day2/sum"})
  void aRoundOrAProblemCanBeChosen(String name, String graded) {
    whole("tie_breaks: [day1, day2/sum]\n");
    grade("--problem", name).exited(0);
    assertThat(metadata().problems())
        .extracting(ProblemRecord::id)
        .containsExactly(graded.split(" "));
  }

  @Test
  void whatOnlyARoundThatIsLeftOutKnowsIsPassedOver() {
    workspace.write("day2/roster.csv", "id,room\nann,east\ncy,east\ndi,west\n");
    round("day2", "roster: roster.csv\n");
    whole("public_columns: [room]\nadjustments: [{contestant: di, add: 1, why: Appeal}]\n");
    assertThat(grade("--problem", "day1").exited(0).err())
        .contains("the adjustment for di is passed over", "the public column room is passed over");
    whole("adjustments: [{contestant: dj, add: 1, why: Appeal}]\n");
    grade().refused("dj is nobody");
  }

  @Test
  void anAdjustmentNeedsNoRoundBeforeAProblemThatOnlyOneHas() throws IOException {
    workspace.write("day2/more/ann/add/1.out", "day2");
    workspace.write("day2/jury.yaml", "submissions: more\nproblems: {add: {folder: sum}}");
    whole("adjustments: [{contestant: ann, problem: add, score: 5, why: Appeal}]\n");
    assertThat(standings()).contains("1 ann (adjusted) 35 = 30 + 5");
    grade("--problem", "day1").exited(0);
  }

  /** The toolchain mounts the whole contest, as open.txt shows. */
  @Test
  void aProgramCannotReadAnotherRoundsFiles() throws IOException {
    Needs.sandbox("python3");
    Files.setPosixFilePermissions(workspace.path(""), PosixFilePermissions.fromString("rwxr-xr-x"));
    workspace.write("open.txt", "day1");
    workspace.write(
        "day1/programs/ann/sum.py",
        """
        for name in ['open.txt', 'day2/sum/1.ans', 'day2/handins/di/sum/1.out', 'day2/jury.yaml']:
            try: print(open('%s/' + name).read())
            except OSError: pass
        """
            .formatted(at("")));
    workspace.write(
        "day1/jury.yaml", "submissions: programs\nproblems: {sum: {folder: sum, points: 30}}");
    whole("languages: {python3: {mounts: ['" + at("") + "']}}");
    assertThat(standings()).contains("1 ann 40 = 30 + 10");
    assertThat(grade("--problem", "day1", "--no-cache").exited(0).out())
        .containsPattern("1 +ann +30 ");
  }

  @Test
  void aDryRunShowsEachRoundAndWhoMissedIt() {
    assertThat(grade("--dry-run").out())
        .containsSubsequence(
            "Round day1", "sum: 3 cases", "di (absent)", "Round day2", "bob (absent)");
    assertThat(workspace.path("report.json")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          deadline: 2026-03-01 14:00 | | line 2: deadline cannot go with rounds
          problems: {sum: {folder: day1/sum}} | | line 2: problems cannot go with rounds
          public_columns: [room] | | the public column room is neither
          roster_encoding: GBK | | roster_encoding has no effect without a roster
          tie_breaks: [sum] | | may be day1/sum or day2/sum
          adjustments: [{contestant: ann, use: a, why: b}] | | use is about one round's hand-ins
          adjustments: [{contestant: ann, problem: sum, add: 1, why: b}] | | day1/sum, day2/sum
          adjustments: [{contestant: di, problem: day2/sum, score: 1, why: a}] | adjustments: [{contestant: di, score: 2, why: b}] | score is set twice
          | rounds: {again: ../jury.yaml} | day2/jury.yaml, line 3: rounds cannot be in a file that is itself a round
          | ranking: icpc | line 3: ranking differs from that of
          | layout: "{contestant}/x/{problem}.*" | day2/jury.yaml: nothing in
          """)
  void whatCannotWorkIsRefusedBeforeAnythingRuns(String top, String second, String complaint) {
    whole(top == null ? "" : top);
    round("day2", second == null ? "" : second);
    grade("--dry-run").refused(complaint);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [day1/jury.yaml] | must give each file under an id
          {a: jury.yaml} | is this file itself
          {a: day1} | is no contest file
          {a: day3/jury.yaml} | does not exist
          {a: day1/jury.yaml, b: day2/../day1/jury.yaml} | which a has too
          {a: day1/jury.yaml, A: day2/jury.yaml} | has both a and A
          {a/b: day1/jury.yaml} | cannot have the id "a/b"
          """)
  void aWrongListOfRoundsIsRefused(String rounds, String complaint) {
    workspace.write("jury.yaml", "rounds: " + rounds);
    grade().refused(complaint);
  }

  @Test
  void aRoundWithNoWorkIsRefusedUnlessItIsLeftOut() {
    workspace.write("day2/later/ann/notes.txt", "");
    workspace.write("day2/jury.yaml", "submissions: later\nproblems: {sum: {folder: sum}}");
    grade().refused("choose the others with --problem");
    grade("--problem", "day1").exited(0);
    grade("--problem", "day3").refused("one of: day1, day2, day1/sum");
    grade("--compare", "exact").refused("--compare is for one problem");
  }

  @Test
  void commandsForOneContestSayWhichFileToGive() {
    for (String[] call :
        List.of(
            new String[] {"verify", "@jury.yaml"},
            new String[] {"stress", "@jury.yaml"},
            new String[] {"handout", "@jury.yaml", "--out", "@site"})) {
      workspace
          .jury(call)
          .refused("give it " + at("day1/jury.yaml") + " or " + at("day2/jury.yaml"));
    }
  }

  @Test
  void everyRoundsFilesAreHidden() throws IOException {
    workspace.write("roster.csv", "id\nann\nbob\ncy\ndi\n");
    whole("roster: roster.csv\n");
    GradingPlan.Request request = new GradingPlan.Request(null, false, List.of());
    try (Rounds rounds =
            (Rounds) ContestOrRounds.fromFile(workspace.path("jury.yaml"), Values.NONE);
        RoundsPlan plan = RoundsPlan.of(rounds, request, 1, new Silent())) {
      assertThat(plan.hiddenPaths())
          .contains(workspace.path("jury.yaml"), workspace.path("roster.csv"));
      for (String day : List.of("day1/", "day2/")) {
        assertThat(plan.hiddenPaths())
            .contains(
                workspace.path(day + "jury.yaml"),
                workspace.path(day + "handins"),
                workspace.path(day + "sum"));
      }
    }
  }

  /** The program's output is new on every run, so an equal report shows that it did not run. */
  @Test
  void eachRoundHasItsOwnLanguagesAndOneThatHasNotChangedRunsNothingAgain() throws IOException {
    Needs.sandbox("python3");
    for (String day : List.of("day1", "day2")) {
      workspace.write(
          day + "/programs/ann/sum.py",
          "import os\nprint(os.environ.get('DAY', os.urandom(8).hex()))");
      workspace.write(
          day + "/jury.yaml",
          "submissions: programs\nproblems: {sum: {folder: sum, points: 30}}\n");
    }
    workspace.write(
        "day2/jury.yaml",
        workspace.read("day2/jury.yaml") + "languages: {python3: {environment: [DAY=day2]}}\n");
    Path alone = workspace.path("alone.json");
    workspace.jury("grade", at("day1/jury.yaml"), "--report", alone.toString());
    assertThat(standings()).containsExactly("1 ann 30 = 0 + 30");
    assertThat(outputs(workspace.path("report.json")))
        .doesNotContainNull()
        .isEqualTo(outputs(alone));
  }

  @Test
  void theExampleGivesTheScoreboardOfItsReadme() {
    Needs.sandbox("python3");
    Workspace example = new Workspace(Workspace.PROJECT.resolve("examples/two-days"));
    String file = example.path("jury.yaml").toString();
    String scoreboard = workspace.jury("grade", file, "--report", "@report.json").exited(0).out();
    assertThat(scoreboard).contains("Gold", "Silver", "missed day2");
    assertThat(example.read("README.md")).contains(scoreboard);
  }

  private static List<String> outputs(Path report) throws IOException {
    List<String> outputs = new ArrayList<>();
    new StoredReport(report)
        .forEach(
            each -> each.problems().get(0).results().forEach(run -> outputs.add(run.output())));
    return outputs;
  }

  private void whole(String more) {
    workspace.write("jury.yaml", ROUNDS + more);
  }

  private void round(String day, String more) {
    workspace.write(
        day + "/jury.yaml",
        "submissions: handins\nproblems: {sum: {folder: sum, points: 30}}\n" + more);
  }

  private void handIn(String day, String contestant, int right) {
    for (int index = 1; index <= 3; index++) {
      workspace.write(
          day + "/handins/" + contestant + "/sum/" + index + ".out", index <= right ? day : "no");
    }
  }

  private String at(String relative) {
    return workspace.path(relative).toString();
  }

  private Outcome grade(String... options) {
    List<String> words = new ArrayList<>(List.of("grade", "@jury.yaml"));
    words.addAll(List.of(options));
    if (!words.contains("--report")) {
      words.addAll(List.of("--report", "@report.json"));
    }
    return workspace.jury(words.toArray(String[]::new));
  }

  private ReportMetadata metadata() {
    return new StoredReport(workspace.path("report.json")).metadata();
  }

  /** Grades, and gives each row of the stored report as "rank name total = day1 + day2". */
  private List<String> standings() throws IOException {
    grade().exited(0);
    StoredReport report = new StoredReport(workspace.path("report.json"));
    Standings standings = new Standings(report.metadata().ranking(), report.metadata().problems());
    report.forEach(standings::add);
    return standings.ranked().stream()
        .map(
            row ->
                "%s %s %.0f = %.0f + %.0f"
                    .formatted(
                        row.rankText(),
                        row.markedName(),
                        row.score(),
                        row.scoreOn("day1"),
                        row.scoreOn("day2")))
        .toList();
  }

  private static final class Silent implements Listener {
    @Override
    public void note(String remark) {}

    @Override
    public void warn(String warning) {}

    @Override
    public Task start(String name, long steps) {
      throw new AssertionError("planning starts no task");
    }
  }
}
