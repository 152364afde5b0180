package jury.publish;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import jury.testing.Chromium;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How attempts, late penalties and extensions are shown, and to whom. */
class LatenessTest {
  private static final String EXTENSION =
      "{contestant: cy, deadline: 2026-03-09 17:00, why: Was ill}";

  private final Workspace work;
  private final Sums sums;

  /** Ann hands in twice on time, bob is late, and cy is later still. */
  LatenessTest(@TempDir Path root) {
    work = new Workspace(root);
    sums =
        new Sums(work)
            .cases("cases/sum", 2)
            .outputs("subs/ann/2026-03-04_10-12", "+-")
            .outputs("subs/ann/2026-03-05_21-40", "++")
            .outputs("subs/bob/2026-03-06_22-05", "++")
            .outputs("subs/cy/2026-03-08_11-30", "++");
    // So that nobody else has this digest.
    work.write("subs/cy/2026-03-08_11-30/1.out", " 2");
  }

  @Test
  void everyScoreboardShowsThePenaltyAndNoneTheExtension() {
    assertThat(grade(EXTENSION).out().replaceAll(" +", " "))
        .contains(
            "1 ann 100 100 AC\n", "1 cy 100 100 AC\n", "3 bob (late) 90 100 90 AC, 10% off\n");
    publish();
    assertThat(work.read("site/scores.csv"))
        .contains("1,cy,100,100,AC,,\r\n")
        .contains("3,bob,90,90,AC,late. sum was judged 100. sum loses 10% for lateness,100");
    assertThat(work.read("site/summary.md")).contains("| **90** | 100 | 90 AC, 10% off |");

    work.jury("publish", "@site/public-report.json", "--out", "@again").exited(0);
    assertThat(work.read("again/scores.csv")).isEqualTo(work.read("site/scores.csv"));
  }

  @Test
  void aScoreThatIsSetHasNoPenalty() {
    assertThat(grade(EXTENSION, "{contestant: bob, problem: sum, score: 95, why: Appeal}").out())
        .contains("bob (adjusted)")
        .doesNotContain("late", "off");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--title=Homework", "--reveal"})
  void attemptsAndExtensionsAreForTheirOwnerAlone(String option) {
    grade(EXTENSION, "{contestant: ann, problem: sum, use: ann/2026-03-04_10-12, why: She asked}");
    String digest = work.report().contestant("cy").at("/problems/0/attempts/0/sha256").asText();
    String[] ofCy = {digest, "2026-03-08", "2026-03-09", "Was ill"};
    publish("--each", option);
    work.files("site")
        .forEach(
            (name, text) -> {
              if (!name.startsWith("contestants/")) {
                assertThat(text)
                    .as(name)
                    .doesNotContain(ofCy)
                    .doesNotContain(
                        "\"attempts\":[", "\"adjustments\":", "\"adjusted\"", "She asked");
              }
            });
    assertThat(work.read(pageOf("cy"))).contains(ofCy);
    assertThat(work.read(pageOf("ann"))).contains("\"use\":", "2026-03-05").doesNotContain(ofCy);
  }

  @Test
  void thePagesListAttemptsAndPenalties() {
    grade(EXTENSION);
    publish("--each");
    try (Chromium chromium = new Chromium()) {
      Page ann = chromium.open(work.path(pageOf("ann")), "");
      assertThat(ann.locator(".attempts li").allTextContents())
          .satisfiesExactly(
              first ->
                  assertThat(first)
                      .startsWith("Does not count, since there is a later")
                      .contains("10:12"),
              last ->
                  assertThat(last).startsWith("Counts").containsPattern("SHA-256 [0-9a-f]{64}"));
      assertThat(chromium.open(work.path(pageOf("bob")), "").innerText("#view"))
          .contains(
              "Up to 1 day late: 10% off.",
              "90 of 100, judged 100, 10% off for lateness", "1 of 1");
      assertThat(chromium.open(work.path(pageOf("cy")), "").innerText("#view"))
          .contains("The deadline is moved to 2026-03-09 17:00. Was ill");
      assertThat(chromium.open(work.path("site/index.html"), "").innerText("tr:has-text('bob')"))
          .contains("late", "judged 100", "10% off");
      assertThat(chromium.takeTroubles()).isEmpty();
    }
  }

  @Test
  void theGradebookHasThePenalizedScoreAndAnExtensionMakesNobodyPresent() {
    work.write("roster.csv", "name\nann\nbob\ncy\ndee\n");
    writeContest(EXTENSION, EXTENSION.replace("cy", "dee"));
    sums.grade("--roster", "@roster.csv").exited(0);
    String sheet =
        """
        Identifier,Full name,Grade,Maximum Grade,Grade can be changed
        Participant 1,ann,%s,20.00,Yes
        Participant 2,bob,%s,20.00,Yes
        Participant 3,cy,%s,20.00,Yes
        Participant 4,dee,7.00,20.00,Yes
        """;
    work.write("export.csv", sheet.formatted("", "", ""));
    assertThat(publish("--gradebook", "@export.csv").err())
        .contains("bob (row 3) gets 18.00, after 10% off sum")
        .containsOnlyOnce("% off");
    assertThat(work.read("site/gradebook.csv"))
        .isEqualToNormalizingNewlines(sheet.formatted("20.00", "18.00", "20.00"));
  }

  @Test
  void aComparisonSaysWhatComesFromAnotherAttemptOrPenalty() {
    grade(EXTENSION);
    sums.outputs("subs/ann/2026-03-06_09-00", "-+").outputs("subs/bob/2026-03-06_22-05", "+-");
    grade();
    assertThat(work.jury("compare", "@report.previous.json", "@report.json").exited(1).out())
        .containsPattern("another attempt counts: ann/2026-03-05_21-40/? -> ann/2026-03-06_09-00")
        .containsOnlyOnce("sum: what was handed in has changed")
        .containsOnlyOnce("late penalty")
        .contains("  sum: late penalty 0% -> 50%\n  sum: 100 -> 50 points");
  }

  @Test
  void theExampleCourseGivesTheScoreboardOfItsReadme() {
    Needs.sandbox("python3");
    Workspace example = new Workspace(Workspace.PROJECT.resolve("examples/course"));
    Outcome outcome =
        work.jury("grade", example.path("jury.yaml").toString(), "--report", "@report.json")
            .exited(0);
    assertThat(work.report().scores())
        .isEqualTo(Map.of("s01", 100.0, "s02", 100.0, "s03", 90.0, "s04", 100.0, "s05", 50.0));
    assertThat(example.read("README.md")).contains(outcome.out());
    assertThat(outcome.err()).containsPattern("s05: .*2026-03-12_09-00.*too late");
  }

  private void writeContest(String... adjustments) {
    work.write(
        "jury.yaml",
        """
        submissions: subs
        layout: "{contestant}/{time}"
        deadline: 2026-03-06 17:00
        late: {1d: 10%, 3d: 50%}
        problems: {sum: {folder: cases/sum}}
        """
            + (adjustments.length == 0
                ? ""
                : "adjustments: [" + String.join(", ", adjustments) + "]\n"));
  }

  private Outcome grade(String... adjustments) {
    writeContest(adjustments);
    return sums.grade().exited(0);
  }

  private Outcome publish(String... options) {
    return work.jury(
            Stream.concat(
                    Stream.of("publish", "@report.json", "--out", "@site"), Stream.of(options))
                .toArray(String[]::new))
        .exited(0);
  }

  private String pageOf(String contestant) {
    return work.read("report.pages.csv")
        .lines()
        .filter(line -> line.startsWith(contestant + ","))
        .map(line -> "site/" + Text.split(line, ',').get(1))
        .findFirst()
        .orElseThrow();
  }
}
