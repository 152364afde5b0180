package jury.publish;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import java.nio.file.Path;
import java.util.List;
import jury.testing.Chromium;
import jury.testing.Workspace;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages of {@link RankedContests}, on a phone. */
class StandingsPageTest {
  private static final int PHONE = 375;

  @AutoClose private static Chromium chromium;

  private final Workspace work;
  private final RankedContests contests;
  private Page page;

  StandingsPageTest(@TempDir Path root) {
    work = new Workspace(root);
    contests = new RankedContests(work);
  }

  @BeforeAll
  static void launch() {
    chromium = new Chromium();
  }

  @AfterEach
  void nothingWentWrong() {
    assertThat(chromium.takeTroubles()).isEmpty();
  }

  @Test
  void totalsAreExplainedAndADivisionLimitsEveryFigure() {
    contests.twoDays();
    open("site/index.html");
    assertThat(texts(".total"))
        .containsExactly("193 judged 200", "130 day2: 100", "130 day2: 30", "70");
    assertThat(texts(".award")).containsExactly("Gold", "Gold", "Finalist");
    assertThat(texts("tbody tr:first-child .subtotal")).containsExactly("93", "100");
    assertThat(texts("tr:has-text('Alma') .subtasks span"))
        .containsExactly("small: 30", "large: 0");

    choose("class: junior");
    assertThat(texts(".rank")).containsExactly("1", "2");
    assertThat(texts("dd")).containsExactly("2", "2", "4", "0");
    show("map");
    assertThat(texts(".name")).containsExactly("Alma", "Boris");
    show("problems");
    assertThat(texts(".card > p").get(0)).contains("solved by 1 of 2", "mean score 65");
    assertThat(texts(".cost")).containsOnly("70 points · 1 time");
    choose("class: senior");
    assertThat(texts(".cost")).containsOnly("30 points · 1 time");

    page.evaluate("history.replaceState({...history.state, within: 'gone'}, '', '#scoreboard')");
    page.reload();
    assertThat(texts(".name")).hasSize(4);
    assertThat(texts("option:checked")).containsExactly("Everybody");

    open(contests.pageOf("Alma"));
    assertThat(texts(".tiles div"))
        .startsWith("Award Gold", "Rank 1 of 2 in junior", "Overall rank 2 of 4")
        .endsWith("day1 30", "day2 100");
  }

  @Test
  void icpcCellsHaveMinutesAndTriesAndMarkTheFirstOfTheChosenGroup() {
    contests.icpc();
    open("site/index.html");
    assertThat(texts(".tries")).containsExactly("★ 12 1 try", "30 1 try", "30 2 tries", "✗ 1 try");
    assertThat(texts(".subtotal")).containsExactly("12", "30", "50", "0");
    choose("class: junior");
    assertThat(texts(".tries")).containsExactly("30 1 try", "★ 30 2 tries");

    open(contests.pageOf("Alma"));
    assertThat(texts("#view").get(0))
        .contains("Penalty minutes 50", "Solved in minute 30, with 2 tries");
  }

  @Test
  void valuesAreExactAndTheBestIsMarked() {
    contests.optimization();
    open("site/index.html");
    show("values");
    assertThat(texts(".values tr:has(.best) .name")).containsExactly("Carmen");
    assertThat(texts(".values td")).contains("7,654,321");
    choose("class: junior");
    assertThat(texts(".values tr:has(.best) .name")).containsExactly("Boris");
    assertThat(texts(".bests td:first-of-type"))
        .containsExactly("10,000,000,000,000,000", "20,000,000,000,000,000");
    show("problems");
    assertThat(texts(".cost")).containsOnly("100 points · 2 times");

    open(contests.pageOf("Alma"));
    assertThat(texts(".own-values td"))
        .containsExactly("1", "20,000,000,000,000,001", "10,000,000,000,000,000");
  }

  private void open(String file) {
    if (page != null) {
      page.close();
    }
    page = chromium.open(work.path(file), "");
    page.setViewportSize(PHONE, 700);
    assertThePageFits();
  }

  private void show(String view) {
    page.evaluate("view => { location.hash = view; }", view);
    page.waitForSelector("nav [href='#" + view + "'][aria-current=page]");
    assertThePageFits();
  }

  private void assertThePageFits() {
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(PHONE);
  }

  private void choose(String group) {
    page.selectOption("select", new SelectOption().setLabel(group));
  }

  /** As they are read, with one space between their parts. */
  private List<String> texts(String selector) {
    return page.locator(selector).allInnerTexts().stream()
        .map(text -> text.strip().replaceAll("\\s+", " "))
        .toList();
  }
}
