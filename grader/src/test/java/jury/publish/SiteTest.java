package jury.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jury.testing.Outcome;
import jury.testing.Published;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SiteTest {
  private static final String EXPORT =
      "Student,ID,Section,Sums (1)\nPoints Possible,,,10.00\nann,1,A,\n";

  private final Workspace work;

  SiteTest(@TempDir Path root) {
    work = Published.contest(root);
    work.write("export.csv", EXPORT);
  }

  @Test
  void theFullReportNeverLiesInThePublishedFolder() throws IOException {
    work.write("site/deep/copy.json", work.read("report.json"));
    Files.createSymbolicLink(work.path("site/link.json"), work.path("report.json"));
    Files.createSymbolicLink(work.path("link.json"), work.path("site/deep/copy.json"));
    for (String report : List.of("@site/deep/copy.json", "@site/link.json", "@link.json")) {
      work.jury("publish", report, "--out", "@site").refused("must therefore lie outside");
    }
    assertThat(work.path("site/index.html")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--each",
        "--each --reveal-privately",
        "--each --reveal --gradebook @export.csv",
        "--reveal --contestant bob"
      })
  void aPlainPublishingLeavesNothingOfAnEarlierOne(String earlier) {
    publish(earlier).exited(0);
    work.write("site/.publishing-123/index.html", "revealed by a run that was killed");
    publish("").exited(0);
    work.jury("publish", "@report.json", "--out", "@fresh").exited(0);
    assertThat(work.files("site")).isEqualTo(work.files("fresh"));
    assertThat(work.path("site/contestants")).doesNotExist();
  }

  @Test
  void itSaysWhatItRemovedAndTheLinksComeBack() {
    publish("--each --gradebook @export.csv").exited(0);
    Map<String, String> before = work.files("site");
    assertThat(publish("").exited(0).err()).contains("5 private pages and gradebook.csv");
    publish("--each --gradebook @export.csv").exited(0);
    assertThat(work.files("site")).isEqualTo(before);
  }

  @Test
  void filesOfOthersStayWhateverTheyAreCalled() {
    publish("--each --gradebook @export.csv").exited(0);
    Map<String, String> mine =
        Map.of(
            "gradebook.csv",
            EXPORT,
            "contestants/" + "a".repeat(32) + ".html",
            "mine",
            ".publishing-notes/a",
            "mine");
    mine.forEach((name, text) -> work.write("site/" + name, text));
    publish("--gradebook @export.csv").refused("gradebook.csv was not written by jury publish");
    assertThat(publish("").exited(0).err()).contains("gradebook.csv lies in that folder");
    assertThat(work.files("site")).containsAllEntriesOf(mine);
    work.write("site/index.html", "mine");
    publish("").refused("index.html was not written by jury publish");
  }

  @Test
  void oneContestantsPageReplacesAnothersButNoScoreboard() {
    publish("--contestant ann").exited(0);
    publish("--contestant bob").exited(0);
    publish("--each").exited(0);
    Map<String, String> before = work.files("site");
    publish("--reveal --contestant bob").refused("holds the public scoreboard");
    assertThat(work.files("site")).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({
    "--assignment Sums, give that with --gradebook",
    "--gradebook @export.csv --assignment Quiz, Sums (1)",
    "--reveal-privately, give it with --each",
    "--each --reveal --reveal-privately, without --reveal",
    "--contestant ann --each, cannot go with",
    "--contestant ann --gradebook @export.csv, cannot go with"
  })
  void anOptionThatWouldDoNothingIsRefused(String options, String words) {
    publish(options).refused(words);
    assertThat(work.path("site")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--each", "--contestant=ann", "--gradebook=export.csv"})
  void soIsOneThatNeedsWhatAPublicReportLacks(String option) {
    publish("").exited(0);
    work.jury("publish", "@site/public-report.json", "--out", "@again", option)
        .refused("is redacted");
  }

  private Outcome publish(String options) {
    return work.jury(("publish @report.json --out @site " + options).strip().split(" ", -1));
  }
}
