package jury.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.testing.Outcome;
import jury.testing.Workspace;
import jury.testing.Zip;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the deliveries and the contest file to the report. */
class AttemptsTest {
  private static final String RIGHT = "print(sum(map(int, input().split())))\n";
  private static final String WRONG = "print(0)\n";
  private static final String TWO_FOLDERS = "layout: ['{contestant}', 'late/{contestant}']\n";
  private static final String BY_TIME = "layout: '{contestant}/{time}'\n";
  private static final String DUE = "deadline: 2026-03-01 14:00\nlate: {1d: 10%, 3d: 50%}\n";

  private Workspace work;

  @BeforeEach
  void writeCases(@TempDir Path root) {
    work = new Workspace(root);
    work.write("sum/1.in", "1 2\n");
    work.write("sum/1.ans", "3\n");
    work.write("sum/2.in", "2 2\n");
    work.write("sum/2.ans", "4\n");
  }

  @Test
  void theLastOrTheBestCountsAfterItsPenalty() {
    outputs("ann/2026-03-01_10-00", 100);
    outputs("ann/2026-03-01_14-00", 50);
    outputs("bob/2026-03-01_10-00", 50);
    outputs("bob/2026-03-02_14-00", 100);
    outputs("cy/2026-03-01_10-00", 100);
    outputs("cy/2026-03-03_10-00", 100);
    outputs("di/2026-03-01_10-00", 50);
    outputs("di/2026-03-09_10-00", 100);
    outputs("ed/2026-03-09_10-00", 100);
    outputs("flo/2026-03-09_10-00", 100);
    String rules =
        BY_TIME + DUE + "adjustments: [{contestant: flo, deadline: 2026-03-07 10:00, why: Ill}]\n";

    assertThat(grade(rules, "--dry-run").exited(0).out())
        .containsPattern("ann/2026-03-01_10-00 +2026-03-01 10:00 +no: there is a later one")
        .containsPattern(
            "bob/2026-03-02_14-00 +2026-03-02 14:00 +10% +yes: no later one replaces it");
    grade(rules).exited(0);
    assertThat(work.report().scores())
        .isEqualTo(
            Map.of("ann", 50.0, "bob", 90.0, "cy", 100.0, "di", 50.0, "ed", 0.0, "flo", 50.0));
    assertThat(attempts("ann", "why")).containsExactly("superseded", "last");
    assertThat(attempts("ann", "verdict")).containsExactly("", "WA");
    assertThat(attempts("cy", "why")).containsExactly("last", "repeated");
    assertThat(attempts("di", "why")).containsExactly("last", "too_late");
    assertThat(problem("ed").get("score").asDouble()).isEqualTo(100);
    work.jury("publish", "@report.json", "--out", "@site").exited(0);

    grade(rules, "--attempts", "best").exited(0);
    assertThat(work.report().scores()).containsEntry("ann", 100.0).containsEntry("bob", 90.0);
    assertThat(attempts("ann", "score")).containsExactly("100.0", "50.0");

    work.write("report.json", work.read("report.json").replace("Penalty\":0.1", "Penalty\":0.2"));
    work.jury("publish", "@report.json", "--out", "@site").refused("bob", "late penalty");
  }

  @Test
  void anUploadThatIsTooLateForCanvasLeavesTheEarlierOneStanding() {
    work.write("subs/first/ann_1_70_1.out", "3");
    work.write("subs/again/ann_LATE_1_71_1.out", "0");

    grade("layout: '*/canvas'\n").exited(0);
    assertThat(attempts("ann", "why")).containsExactly("superseded", "last");

    grade("layout: '*/canvas'\ndeadline: 2026-03-01 14:00\n").exited(0);
    assertThat(attempts("ann", "why")).containsExactly("last", "too_late");
    assertThat(work.report().score("ann")).isEqualTo(50);
  }

  @Test
  void namesOfAttemptsHaveANaturalOrder() {
    outputs("ann/v9", 50);
    outputs("ann/v10", 100);
    grade("layout: '{contestant}/v{attempt}'\n").exited(0);
    assertThat(attempts("ann", "name")).containsExactly("9", "10");
    assertThat(work.report().score("ann")).isEqualTo(100);
  }

  @Test
  void allWhoseAttemptsNothingOrdersAreNamedAtOnce() {
    for (String name : List.of("ann", "bob")) {
      outputs(name, 50);
      outputs("late/" + name, 100);
    }
    grade(TWO_FOLDERS).refused("ann, late/ann", "bob, late/bob", "attempts: best", "use: late/bob");
    assertThat(work.path("report.json")).doesNotExist();

    grade(TWO_FOLDERS + "attempts: best\n" + use("ann", "ann")).exited(0);
    assertThat(work.report().scores()).isEqualTo(Map.of("ann", 50.0, "bob", 100.0));
    assertThat(attempts("ann", "why")).containsExactly("chosen", "not_chosen");
  }

  @Test
  void unorderedOutputsThatAgreeCompleteEachOther() {
    work.write("subs/ann/1.out", "3\n");
    work.write("subs/late/ann/1.out", "3\r\n");
    work.write("subs/late/ann/2.out", "4\n");
    grade(TWO_FOLDERS).exited(0);
    assertThat(work.report().score("ann")).isEqualTo(100);
    assertThat(work.report().ignored("ann"))
        .containsExactly("late/ann/1.out: is a copy of ann/1.out");
  }

  @Test
  void anAdjustmentHasAnyFileGradedThatIsTheContestantsOrNobodys() {
    work.write("subs/h-ann/sum.py", WRONG);
    work.write("subs/h-ann/sum_v2.py", "import lib\nprint(lib.total(input()))\n");
    work.write("subs/h-ann/lib.py", "def total(line):\n  return sum(map(int, line.split()))\n");
    work.write("subs/h-bob/sum.py.txt", RIGHT);
    work.write("subs/h-cy/one.py", WRONG);
    work.write("subs/h-cy/two.py", RIGHT);
    work.write("subs/h-di/sum.py", WRONG);
    work.write("subs/by-mail.py", RIGHT);
    work.write("subs/h-ed/sum.py", WRONG);
    work.write("subs/h-ed/old/main.py", RIGHT);
    String layout = "layout: 'h-{contestant}'\n";
    Outcome outcome =
        grade(
            layout
                + use(
                    "ann",
                    "h-ann/sum_v2.py",
                    "bob",
                    "h-bob\\sum.py.txt",
                    "cy",
                    "h-cy/two.py",
                    "di",
                    "by-mail.py",
                    "ed",
                    "./h-ed/old/"));
    assertThat(outcome.exited(0).out() + outcome.err()).doesNotContain("not graded", "not be used");
    assertThat(work.report().scores().values()).hasSize(5).containsOnly(100.0);
    assertThat(work.report().json().get("ignored")).isEmpty();
    assertThat(work.report().ignored("bob")).isEmpty();
    assertThat(problem("ann").at("/attempts/1/otherFiles/0/path").asText())
        .isEqualTo("h-ann/lib.py");

    grade(layout + use("ann", "h-cy/two.py")).refused("h-cy/two.py", "no file or folder of theirs");
    grade(layout + use("ann", "h-ann/../h-cy/two.py")).refused("no file or folder of theirs");
    grade(layout + use("cy", "h-cy")).refused("holds several programs");
    grade(layout + use("cy", "h-cy/one.py", "cy", "h-cy/two.py")).refused("use is set twice");
  }

  @Test
  void anUploadThatWasReplacedCanBeUsedAndKeepsItsPenalty() {
    work.write("subs/ann_LATE_1_70_sum.py", RIGHT);
    work.write("subs/ann_LATE_1_71_sum-1.py", WRONG);
    grade("layout: canvas\n" + DUE + use("ann", "ann_LATE_1_70_sum.py")).exited(0);
    assertThat(work.report().score("ann")).isEqualTo(90);
    assertThat(work.report().ignored("ann")).isEmpty();
  }

  @Test
  void aFileInAZipCanBeUsedAndHasTheRostersTime() {
    work.write("subs/ann.zip", new Zip().add("sum.py", WRONG).add("new/draft.py", RIGHT).bytes());
    work.write("roster.csv", "id,submitted\nann,2026-03-03 10:00\n");
    grade("layout: '{contestant}'\nroster: roster.csv\n" + DUE + use("ann", "ann.zip/new/draft.py"))
        .exited(0);
    assertThat(work.report().score("ann")).isEqualTo(50);
  }

  @Test
  void stressTakesTheAttemptThatCounts() {
    work.write("subs/ann/1/sum.py", RIGHT);
    work.write("subs/ann/2/sum.py", WRONG);
    work.write("gen.py", "print(1, 2)\n");
    work.write("right.py", RIGHT);
    work.write(
        "jury.yaml",
        """
        submissions: subs
        layout: '{contestant}/{attempt}'
        problems: {sum: {folder: sum, generator: 'gen.py {seed}', solution: right.py}}
        """);
    assertThat(work.jury("stress", "@jury.yaml").exited(0).out()).contains("none of its 1 program");
    assertThat(
            work.jury("stress", "@jury.yaml", "--attempts", "best", "--budget", "1")
                .exited(0)
                .out())
        .contains("0 of 1 program with full marks");
  }

  @Test
  void equalProgramsAreOneAttemptWhateverTheyAreCalled() {
    work.write("subs/ann/sum.py", RIGHT);
    work.write("subs/late/ann/main.py", RIGHT);
    grade(TWO_FOLDERS).exited(0);
    assertThat(attempts("ann", "why")).containsExactly("repeated", "last");
  }

  @Test
  void digestsAreThoseOfSha256sum() throws IOException {
    work.write("subs/ann/out/1.out", "\uFEFF3\r\n");
    work.write("subs/ann/out/2.out", "4" + " ".repeat(2 << 20));
    work.write("subs/bob/sum.py", RIGHT);
    grade("", "--only", "either").exited(0);
    assertThat(attempts("ann", "path")).containsExactly("ann/out");
    assertThat(attempts("ann", "size")).containsExactly(String.valueOf(7 + (2 << 20)));
    assertThat(attempts("ann", "sha256"))
        .containsExactly(digest("cd subs/ann/out && sha256sum *.out | sha256sum"));
    assertThat(attempts("bob", "sha256")).containsExactly(digest("sha256sum subs/bob/sum.py"));
  }

  @Test
  void whatCameBeforeTheStartOrCannotBeUsedIsNamed() {
    outputs("ann/2026-03-01_08-59", 100);
    outputs("bob/2026-03-01_09-00", 50);
    work.write("subs/bob/2026-03-01_10-00/outputs.rar", "Rar!");
    assertThat(grade(BY_TIME + "start: 2026-03-01 09:00\n").exited(0).err())
        .contains(
            "ann/2026-03-01_08-59 was handed in before the start", "outputs.rar is an archive");
    assertThat(work.report().scores()).isEqualTo(Map.of("ann", 0.0, "bob", 50.0));
  }

  @Test
  void shardsWithOtherRulesDoNotMerge() {
    outputs("ann/2026-03-01_15-00", 100);
    outputs("bob/2026-03-01_15-00", 100);
    grade(BY_TIME + DUE, "--shard", "1/2").exited(0);
    work.write("one.json", work.read("report.json"));
    grade(BY_TIME + DUE.replace("10%", "20%"), "--shard", "2/2").exited(0);
    work.write("two.json", work.read("report.json"));
    work.jury("merge", "@one.json", "@two.json", "--report", "@report.json")
        .refused("rules for attempts differ");

    grade(BY_TIME + DUE, "--shard", "2/2").exited(0);
    work.write("two.json", work.read("report.json"));
    work.jury("merge", "@one.json", "@two.json", "--report", "@merged.json").exited(0);
    grade(BY_TIME + DUE).exited(0);
    assertThat(work.read("merged.json")).isEqualTo(work.read("report.json"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          out              | deadline: 2026-03-01 14:00                        | submitted column
          out              | start: 2026-03-01 09:00                           | no hand-in has a time
          out              | time_zone: UTC                                    | has no effect
          5                | late: {1d: 10%}                                   | without a deadline
          5                | start: 5                                          | must be a date and time
          5                | deadline: 2026-03-01 14:00                        | start: 2026
          5                | deadline: 2026-03-01                              | no time of day
          5                | start: 2026-03-01 09:00;deadline: 0               | after the start
          5                | deadline: 9;late: 10%                             | what each delay costs
          5                | deadline: 9;late: {1: 10%}                        | such as 2d
          5                | deadline: 9;late: {1d: 0.1}                       | from 0% to 100%
          5                | deadline: 9;late: {1d: 101%}                      | from 0% to 100%
          5                | deadline: 9;late: {1d: 10%, 24h: 20%}             | same delay
          5                | deadline: 9;late: {1d: 90%, 2d: 50%}              | costs less
          5                | adjustments: [{contestant: ann, deadline: 9, why: Ill}] | contest has none
          2026-03-01_10-00 | deadline: 2026-03-01 14:00Z                       | time_zone:
          2026-03-01_10-00 | time_zone: Stockholm                              | Europe/Stockholm
          2026-03-29_02-30 | time_zone: Europe/Stockholm                       | ann/2026-03-29_02-30
          2026-10-25_02-30 | time_zone: Europe/Stockholm                       | occurs twice
          """)
  void aRuleThatCannotBeFollowedIsRefused(String folder, String rules, String words) {
    outputs("ann/" + folder, 100);
    String layout = folder.equals("out") ? "layout: '{contestant}'\n" : BY_TIME;
    grade(layout + rules.replace(';', '\n') + "\n").refused(words);
  }

  private void outputs(String folder, int score) {
    work.write("subs/" + folder + "/1.out", "3\n");
    work.write("subs/" + folder + "/2.out", score == 100 ? "4\n" : "5\n");
  }

  private static String use(String... namesAndPaths) {
    StringBuilder lines = new StringBuilder("adjustments:\n");
    for (int at = 0; at < namesAndPaths.length; at += 2) {
      lines.append(
          "  - {contestant: %s, use: '%s', why: Appeal}\n"
              .formatted(namesAndPaths[at], namesAndPaths[at + 1]));
    }
    return lines.toString();
  }

  private Outcome grade(String rules, String... options) {
    work.write("jury.yaml", "submissions: subs\nproblems: {sum: {folder: sum}}\n" + rules);
    Stream<String> report =
        List.of(options).contains("--dry-run")
            ? Stream.of()
            : Stream.of("--report", "@report.json");
    return work.jury(
        Stream.of(Stream.of("grade", "@jury.yaml"), report, Stream.of(options))
            .flatMap(words -> words)
            .toArray(String[]::new));
  }

  private JsonNode problem(String name) {
    return work.report().contestant(name).at("/problems/0");
  }

  private List<String> attempts(String name, String field) {
    return problem(name)
        .get("attempts")
        .valueStream()
        .map(each -> each.path(field).asText())
        .toList();
  }

  private String digest(String command) throws IOException {
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", command).directory(work.root().toFile());
    return new String(shell.start().getInputStream().readAllBytes(), UTF_8).substring(0, 64);
  }
}
