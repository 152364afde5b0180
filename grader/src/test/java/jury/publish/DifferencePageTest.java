package jury.publish;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jury.testing.Chromium;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each mistake lies beyond the start that the report keeps of any output or answer. */
class DifferencePageTest {
  private static final String START = "0 0 0 0 0\n".repeat(499);
  private static final String ROW = ".".repeat(300);

  private final Workspace work;

  DifferencePageTest(@TempDir Path root) {
    work = new Workspace(root);
    work.write("cases/rows/sample/1.in", "1\n");
    work.write("cases/rows/sample/1.ans", START + "7 OPENANSWER\n");
    work.write("subs/ann/1.out", START + "7 <img/src=x>\u00A0\0\n");
    work.write("cases/rows/secret/2.in", "2\n");
    work.write("cases/rows/secret/2.ans", START + "SECRETANSWER\n" + ROW + "#" + ROW + "\n");
    work.write("subs/ann/2.out", START + "SECRETANSWER\n" + ROW + "o" + ROW + "\n");
    work.write("cases/rows/secret/3.in", "3\n");
    work.write("cases/rows/secret/3.ans", START + "SECRETANSWER\n");
    work.write("subs/ann/3.out", START + "SECRETOUTPUT\n");
    work.grade().exited(0);
  }

  @Test
  void theLinesAreAsSecretAsTheirCase() {
    for (String option : List.of("--title=T", "--reveal-privately", "--reveal")) {
      work.jury("publish", "@report.json", "--out", "@site", "--each", option).exited(0);
      for (Map.Entry<String, String> file : work.files("site").entrySet()) {
        boolean own = file.getKey().matches("contestants/[0-9a-f]{32}\\.html");
        boolean revealed = option.equals("--reveal") || (own && option.contains("reveal"));
        if (!revealed) {
          assertThat(file.getValue()).doesNotContain("SECRETANSWER", "SECRETOUTPUT");
          assertThat(file.getValue().contains("OPENANSWER")).isEqualTo(own);
        } else if (own) {
          assertThat(file.getValue()).contains("SECRETANSWER", "SECRETOUTPUT");
        }
      }
    }
  }

  @Test
  void aPhoneShowsEachDifferenceAndWhereTheJudgeStopped() {
    ObjectNode report = ((ObjectNode) work.report().json()).without("checksum");
    ((ObjectNode) report.findValue("results").get(2))
        .put("transcript", "<5\n>? 1\n…\n<no\n>? 9\n>? 10\n")
        .put("judgeStopped", true)
        .put("stderr", "EOFError")
        .remove(List.of("difference", "output"));
    work.write("report.json", report.toString());
    work.jury("publish", "@report.json", "--out", "@site", "--contestant", "ann", "--reveal")
        .exited(0);
    try (Chromium chromium = new Chromium()) {
      Page page = chromium.open(work.path("site/index.html"), "");
      page.setViewportSize(375, 700);
      for (String id : List.of("sample/1", "secret/2", "secret/3")) {
        page.click("summary:has-text('" + id + "')");
      }
      page.waitForSelector(".conversation");
      assertThat(texts(page, ".given h3"))
          .containsExactly(
              "Output, at line 500, character 3", "Output, at line 501, character 301");
      assertThat(texts(page, ".given li"))
          .startsWith("4980·0·0·0·0↵", "4990·0·0·0·0↵", "5007·<img/src=x>\\u{A0}\\u{0}↵");
      assertThat(texts(page, ".wanted mark")).containsExactly("OPENANSWER", "#");
      assertThat(texts(page, ".conversation .number")).containsExactly("1", "2", "−3", "−2", "−1");
      assertThat(texts(page, ".stop + li code")).containsExactly("? 10");
      assertThat(page.textContent("main")).contains("is not the cause");
      assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);
      assertThat(page.locator("img").count()).isZero();

      ((ObjectNode) report.findValue("results").get(0))
          .put("message", "FORJUDGES")
          .put("teamMessage", "");
      work.write("report.json", report.toString());
      work.jury("publish", "@report.json", "--out", "@own", "--contestant", "ann").exited(0);
      assertThat(work.files("own").toString()).doesNotContain("FORJUDGES");
      page = chromium.open(work.path("own/index.html"), "");
      page.click("summary:has-text('sample/1')");
      assertThat(page.textContent(".opened > .withheld")).contains("for the judges alone");
      assertThat(chromium.takeTroubles()).isEmpty();
    }
  }

  private static List<String> texts(Page page, String selector) {
    return page.locator(selector).allTextContents();
  }
}
