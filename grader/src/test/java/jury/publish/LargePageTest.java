package jury.publish;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import com.microsoft.playwright.options.SelectOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import jury.testing.Chromium;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The page of a contest of 450 teams and 12 problems. */
class LargePageTest {
  private static final List<String> NAMES =
      List.of(
          "ΟΔΥΣΣΕΑΣ", "Işık", "O’Brien", "Łódź", "علی\u200Cرضا", "Bartholomew Konstantinopoulos");

  @AutoClose private static Chromium chromium;
  private static Workspace work;
  private Page page;

  @BeforeAll
  static void publish(@TempDir Path root) {
    chromium = new Chromium();
    work = new Workspace(root);
    Sums sums = new Sums(work);
    StringBuilder roster = new StringBuilder("id,division\n");
    StringBuilder problems = new StringBuilder();
    for (char letter = 'a'; letter <= 'l'; letter++) {
      sums.cases("cases/problem" + letter, 8);
      problems
          .append("  problem" + letter + ": {folder: cases/problem" + letter + ", takes: outputs")
          .append(
              letter == 'a'
                  ? ", subtasks: {small: {points: 30, cases: 1}, large: {points: 70, cases: 2-8, requires: small}}}\n"
                  : "}\n");
    }
    for (int team = 0; team < 450; team++) {
      String name = team < NAMES.size() ? NAMES.get(team) : "team " + team;
      roster.append(name).append(team % 2 == 0 ? ",junior\n" : ",senior\n");
      if (team < 10) {
        sums.outputs(
            "subs/" + name + "/problema",
            team == 0 ? "++++++++" : team < 3 ? "+-------" : "-+++++++");
      }
    }
    work.write("roster.csv", roster.toString());
    work.write(
        "jury.yaml",
        "submissions: subs\nroster: roster.csv\npublic_columns: division\nproblems:\n" + problems);
    assertThat(sums.grade().exited(0).out()).contains(NAMES);
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
  }

  @BeforeEach
  void open() {
    page = chromium.open(work.path("site/index.html"), "");
  }

  @AfterEach
  void nothingWentWrong() {
    assertThat(chromium.takeTroubles()).isEmpty();
    page.close();
  }

  @Test
  void backAndReloadReturnToTheSameRowsSearchOrderThemeAndFocus() {
    page.click("button:text('Dark theme')");
    page.fill("[type=search]", "team");
    page.click("th button:text('Contestant')");
    IntStream.range(0, 3).forEach(turn -> page.click("button:text('Next')"));
    page.click(".name:has-text('team 390')");
    page.waitForSelector(".person");
    // A late event may come after the history has moved, and before the view is drawn.
    page.evaluate("addEventListener('popstate', () => dispatchEvent(new Event('keyup')))");
    page.goBack();
    for (int round = 0; round < 2; round++) {
      page.waitForSelector(".scores");
      assertThat(texts(".pager [role=status]")).containsExactly("301–400 of 444 contestants");
      assertThat(texts(".name")).startsWith("team 306");
      assertThat(page.inputValue("[type=search]")).isEqualTo("team");
      assertThat(page.getAttribute("html", "data-theme")).isEqualTo("dark");
      assertThat(texts(":focus")).containsExactly("team 390");
      assertThat(isInSight(":focus")).isTrue();
      page.reload();
    }
  }

  @ParameterizedTest
  @CsvSource({"360, scoreboard", "1400, scoreboard", "360, map", "1400, map"})
  void namesAndHeadingsStayInSight(int width, String view) {
    page.setViewportSize(width, 700);
    page.click("nav [href='#" + view + "']");
    page.waitForSelector("nav [href='#" + view + "'][aria-current=page]");
    assertThat(page.locator(".scroller").boundingBox().width).isGreaterThan(width - 70);
    page.evaluate(
        "const region = document.querySelector('.scroller'); scrollTo(0, 1e5); region.scrollTo(1e5, 1e5)");
    assertThat(isInSight("tbody tr:last-child .name")).isTrue();
    assertThat(isInSight("thead th:has-text('probleml') > *")).isTrue();
    assertThat(
            page.evaluate(
                """
        () => { const word = new Range(); const text = [...document.querySelectorAll('bdi')].find(name => name.textContent.endsWith('poulos')).firstChild;
          word.setStart(text, 12); word.setEnd(text, text.length);
          return word.getClientRects().length === 1 && word.getBoundingClientRect().right <= text.parentNode.closest('th').getBoundingClientRect().right; }
        """))
        .as("a long surname is whole, on one line")
        .isEqualTo(true);
  }

  @ParameterizedTest
  @CsvSource({"960, system-ui", "960, monospace", "700, system-ui"})
  void paperHasEveryRowAndColumnInDarkInk(int width, String font) {
    page.click("button:text('Dark theme')");
    page.evaluate("font => { document.body.style.fontFamily = font; }", font);
    page.setViewportSize(width, 700);
    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
    page.waitForSelector("tbody tr:nth-child(450)");
    var table = page.locator(".scores").boundingBox();
    assertThat(table.x + table.width).isLessThanOrEqualTo(width);
    assertThat(page.evaluate("getComputedStyle(document.querySelector('.total')).color"))
        .isEqualTo("rgb(25, 29, 43)");
    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
    page.waitForSelector("[role=status]:text('1–100')");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {"ΟΔΥΣ, 0", "οδυς, 0", "ışık, 1", "isik, 1", "o'brien, 2", "lodz, 3", "علیرضا, 4"})
  void aNameIsFoundHoweverItIsTypedAndShownAsItIsWritten(String query, int team) {
    page.fill("[type=search]", query);
    assertThat(texts(".name")).containsExactly(NAMES.get(team));
    assertThat(work.read("site/scores.csv")).contains(NAMES.get(team));
  }

  @Test
  void theKeyboardsFocusIsNeverUnderTheFixedHeadingsOrNames() {
    page.setViewportSize(375, 700);
    page.locator("tbody tr:nth-child(30) .name").focus();
    for (int step = 0; step < 8; step++) {
      page.keyboard().press("Shift+Tab");
      assertThat(isInSight(":focus")).isTrue();
    }
    page.locator("th button:text('probleml')").focus();
    page.waitForSelector(".shifted");
    assertThat(page.evaluate("getComputedStyle(document.querySelector('tbody .who')).boxShadow"))
        .isNotEqualTo("none");
    for (int step = 0; step < 4; step++) {
      page.keyboard().press("Shift+Tab");
      assertThat(isInSight(":focus")).isTrue();
    }
  }

  @Test
  void theMapsNextBeginsAtItsFirstRowAndTheVerdictsHaveAKey() {
    assertThat(texts(".key li")).contains("✓ AC Accepted", "W WA Wrong answer");
    page.click("nav [href='#map']");
    page.waitForSelector(".map");
    page.evaluate("document.querySelector('.scroller').scrollTo(0, 1e5)");
    page.locator("button:text('Next')").first().click();
    assertThat(page.evaluate("document.querySelector('.scroller').scrollTop")).isEqualTo(0);
  }

  @Test
  void aDivisionIsRankedByItself() {
    page.selectOption("select", new SelectOption().setLabel("division: senior"));
    assertThat(texts(".pager [role=status]")).containsExactly("1–100 of 225 contestants");
    assertThat(texts(".rank")).startsWith("1", "2", "2");
    assertThat(texts(".name")).startsWith("Işık");
  }

  @Test
  void theProblemViewChargesLostPointsToCasesAndLeavesOutThoseWithNoHandIn() {
    page.click("nav a:text('Problems')");
    Locator first = page.locator(".card:has(h2:text('problema'))");
    first.waitFor();
    assertThat(first.textContent()).contains("solved by 1 of 450", "440 handed in nothing");
    assertThat(first.locator(".cost").allTextContents())
        .startsWith("700 points · 7 times", "20 points · 2 times")
        .endsWith("840 points · 21 times");
    first.locator("button:text('Next')").first().click();
    assertThat(first.locator("summary code").allTextContents())
        .containsExactly("7", "8", "WA wrong_token");
    assertThat(first.locator(".plain td").allTextContents())
        .containsExactly(
            "small", "30", "3", "90", "210", "0", "large", "70", "1", "70", "630", "7");
  }

  @Test
  void aPageForOneContestantShowsTheirSubtasksAndNoFiguresOfOthers() {
    work.jury("publish", "@report.json", "--out", "@own", "--contestant", "team 9").exited(0);
    page.close();
    page = chromium.open(work.path("own/index.html"), "#problems");
    assertThat(texts(".plain td"))
        .containsExactly(
            "small", "0", "30", "WA", "1", "large", "0", "70", "needs subtask small", "2 to 8");
    assertThat(texts("dd")).containsExactly("4 of 450", "0", "0 of 12");
    assertThat(texts(".withheld"))
        .containsExactly("The inputs, answers, outputs and messages of secret cases are withheld.");
    assertThat(page.locator("nav a, .histogram").count()).isZero();
  }

  /** Whether it is in the window, and nothing covers it. */
  private boolean isInSight(String selector) {
    return (Boolean)
        page.locator(selector)
            .evaluate(
                "it => { const box = it.getBoundingClientRect(); return it.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)); }");
  }

  private List<String> texts(String selector) {
    return page.locator(selector).allTextContents();
  }
}
