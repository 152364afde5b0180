package jury.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the public and one contestant learn of rounds, tries and values. */
class StandingsSecrecyTest {
  private final Workspace work;
  private final RankedContests contests;

  StandingsSecrecyTest(@TempDir Path root) {
    work = new Workspace(root);
    contests = new RankedContests(work);
  }

  @Test
  void aRoundsAdjustmentIsPublicButNotItsReason() {
    contests.twoDays();
    assertThat(publicFiles()).doesNotContain("Had a phone", "example.org");
    assertThat(work.read(contests.pageOf("Carmen"))).contains("Had a phone");
    assertThat(allThatAlmaGets()).contains("Gold").doesNotContain("Had a phone", ":193");
    assertThePublicReportGivesTheSamePage();
  }

  @Test
  void triesArePublicButNotTheTimesOfRejectedOnes() {
    contests.icpc();
    assertThat(publicFiles()).contains(":1850").doesNotContain("10:03", "10-03", "10:47", "10-47");
    assertThat(allThatAlmaGets()).contains("10:03", ":1810").doesNotContain(":1850", ":720");
    assertThePublicReportGivesTheSamePage();
  }

  @Test
  void aContestantGetsTheBestValueAndNoOther() {
    contests.optimization();
    assertThat(allThatAlmaGets())
        .contains("\"20000000000000001\"", "\"10000000000000000\"")
        .doesNotContain("20000000000000000", "7654321");
    assertThePublicReportGivesTheSamePage();
  }

  private String publicFiles() {
    StringBuilder all = new StringBuilder();
    work.files("site")
        .forEach((name, text) -> all.append(name.startsWith("contestants/") ? "" : text));
    return all.toString();
  }

  /** Her private page, and what is published for her appeal. None of it names anybody else. */
  private String allThatAlmaGets() {
    work.jury("publish", "@report.json", "--out", "@own", "--contestant", "Alma", "--reveal")
        .exited(0);
    String all = work.read(contests.pageOf("Alma")) + String.join("", work.files("own").values());
    assertThat(all).doesNotContain("Boris", "Carmen", "Dmitri", "senior");
    return all;
  }

  /**
   * So the page holds nothing that {@link Redaction} withholds, and that drops nothing it needs.
   */
  private void assertThePublicReportGivesTheSamePage() {
    work.jury("publish", "@site/public-report.json", "--out", "@again").exited(0);
    assertThat(work.read("again/index.html")).isEqualTo(work.read("site/index.html"));
  }
}
