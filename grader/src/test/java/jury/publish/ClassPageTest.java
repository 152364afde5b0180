package jury.publish;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.InflaterInputStream;
import jury.testing.Chromium;
import jury.testing.Firefox;
import jury.testing.Workspace;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages and the sheets of a {@link SchoolClass}, on screen and on paper. */
class ClassPageTest {
  @AutoClose private static Chromium chromium;
  private static Workspace work;
  private static Path annsPage;

  @BeforeAll
  static void publish(@TempDir Path root) {
    chromium = new Chromium();
    work = new Workspace(root);
    SchoolClass school = new SchoolClass(work);
    work.jury(
            "publish",
            "@report.json",
            "--out",
            "@site",
            "--each",
            "--sheets",
            "--sort-sheets",
            "Room")
        .exited(0);
    annsPage = work.path("site/" + school.pageOf("s1"));
  }

  @AfterEach
  void nothingWentWrong() {
    assertThat(chromium.takeTroubles()).isEmpty();
  }

  @Test
  void searchFindsANameHoweverItsWordsAreJoinedAndNoOtherColumn() {
    try (Page page = chromium.open(work.path("site/index.html"), "")) {
      Map.of(
              "Lee, Ann", "Ann Lee",
              "jean luc", "Jean-Luc Roy",
              "山田太郎", "山田　太郎",
              "\u0643\u0631\u064A\u0645\u064A", "کریمی",
              "mary", "Mary Hill",
              "s6", "Omar Young")
          .forEach(
              (query, name) -> {
                page.fill("[type=search]", query);
                assertThat(page.locator(".name").allTextContents()).containsExactly(name);
              });
    }
  }

  @Test
  void aPrivatePageIsHeadedByTheNameAndKeepsItsOpenedCases() {
    try (Page page = chromium.open(annsPage, "")) {
      assertThat(page.textContent(".person bdi")).isEqualTo("Ann Lee");
      assertThat(page.title()).startsWith("Ann Lee");
      assertOpenedCasesStay(page, new Page.PdfOptions().setPreferCSSPageSize(true));
    }
  }

  @Test
  void everybodyIsPrintedOnOneSheetInTheOrderOfTheRooms() {
    try (Page page = chromium.open(work.path("report.sheets.html"), "")) {
      assertThat(page.locator(".sheet:has-text('Ann Lee')").textContent())
          .contains("room: 10", "Line 1: token 1 is \"<b>]", "The output differs from the answer");
      assertOneSheetEach(page, new Page.PdfOptions().setPreferCSSPageSize(true));
    }
  }

  @Test
  void backAndPrintingWorkInFirefox() {
    try (Firefox firefox = new Firefox()) {
      Page page = firefox.open(work.path("site/index.html"));
      page.fill("[type=search]", "lee");
      page.click(".name");
      page.waitForSelector(".person");
      page.evaluate("history.back()");
      page.waitForSelector(".scores");
      assertThat(page.inputValue("[type=search]")).isEqualTo("lee");
      assertThat(page.locator(".name").allTextContents()).containsExactly("Ann Lee");

      page.navigate(annsPage.toUri().toString());
      assertOpenedCasesStay(page, Firefox.a4());
      page.navigate(work.path("report.sheets.html").toUri().toString());
      assertOneSheetEach(page, Firefox.a4());
    }
  }

  private static void assertOpenedCasesStay(Page page, Page.PdfOptions paper) {
    page.click("summary:has-text('sample/1')");
    page.waitForSelector(".opened");
    page.check("[type=checkbox]");
    assertThat(print(page, paper, "details[open] > .opened").texts())
        .singleElement()
        .asString()
        .contains("1 2");
    page.reload();
    assertThat(page.textContent("details[open] > .opened")).contains("1 2");
    assertThat(page.isChecked("[type=checkbox]")).isTrue();
  }

  private static void assertOneSheetEach(Page page, Page.PdfOptions paper) {
    Printout printout = print(page, paper, ".sheet .person > bdi");
    assertThat(printout.texts()).isEqualTo(SchoolClass.BY_ROOM);
    assertThat(printout.pages()).isEqualTo(SchoolClass.BY_ROOM.size());
  }

  private record Printout(long pages, List<?> texts) {}

  /** Prints to a PDF, and notes the texts of some elements as the page drew them for paper. */
  private static Printout print(Page page, Page.PdfOptions paper, String selector) {
    page.evaluate(
        """
        selector => addEventListener('beforeprint', () => {
          window.printed = [...document.querySelectorAll(selector)].map(each => each.textContent);
        })
        """,
        selector);
    return new Printout(pagesOf(page.pdf(paper)), (List<?>) page.evaluate("window.printed"));
  }

  /** Firefox packs a PDF's objects into compressed streams, and Chromium does not. */
  private static long pagesOf(byte[] pdf) {
    StringBuilder objects = new StringBuilder(new String(pdf, ISO_8859_1));
    Matcher packed = Pattern.compile("/ObjStm[^>]*>>\\s*stream\\r?\\n").matcher(objects.toString());
    while (packed.find()) {
      var stream = new InflaterInputStream(new ByteArrayInputStream(pdf, packed.end(), pdf.length));
      objects.append(new String(Uncheck.get(stream::readAllBytes), ISO_8859_1));
    }
    return Pattern.compile("/Type ?/Page\\b").matcher(objects).results().count();
  }
}
