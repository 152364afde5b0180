package jury.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.builtin.BuiltInProblem;
import jury.builtin.pots.Pots;
import jury.builtin.ttwo.Ttwo;
import jury.problem.ProblemInstance;
import jury.testing.Chromium;
import jury.testing.Needs;
import jury.testing.Published;
import jury.testing.Workspace;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageTest {
  @AutoClose private static Chromium chromium;

  private final Workspace work;
  private Page page;

  PageTest(@TempDir Path root) {
    work = Published.contest(root);
  }

  @BeforeEach
  void publishAndOpen() {
    chromium = chromium == null ? new Chromium() : chromium;
    work.jury("publish", "@report.json", "--out", "@site", "--reveal", "--title", "</title>Finals")
        .exited(0);
    page = chromium.open(work.path("site/index.html"), "");
  }

  @AfterEach
  void nothingWentWrongOrLeftThePage() {
    if (page != null) {
      assertThat(page.evaluate("window.ran")).isNull();
      assertThat(page.locator("img").count()).isZero();
      assertThat(chromium.takeTroubles()).isEmpty();
      page.close();
    }
  }

  @Test
  void sortsAndSearches() {
    assertThat(texts("h1")).containsExactly("</title>Finals");
    assertThat(texts(".rank")).containsExactly("1", "2", "2", "4", "4");
    page.click("th button:text('pots')");
    assertThat(texts(".name")).startsWith("ann", "bob");
    page.click("th button:text('pots')");
    assertThat(texts(".name")).endsWith("ann");
    page.fill("[type=search]", "队");
    assertThat(texts(".name")).containsExactly("队伍一");
    page.fill("[type=search]", "BO");
    page.click("nav a:text('Verdict map')");
    page.waitForSelector(".map");
    assertThat(texts(".map td.square")).containsExactly("W", "W", "✓", "✓");
    page.click("nav a:text('Problems')");
    page.waitForSelector(".histogram");
    assertThat(texts(".histogram b")).containsExactly("2", "1", "2", "3");
    assertThat(texts(".losses code")).contains("secret/pots-001", "WA not_shortest");
  }

  @Test
  void opensAContestantByKeyboardAndStepsThePotsReplay() {
    page.locator(".name:has-text('bob')").press("Enter");
    page.locator("summary:has-text('secret/pots-001')").press("Enter");
    assertThat(page.url()).endsWith("#contestant=bob");
    page.locator("button:text-is('Step')").press("Enter");
    assertThat(texts("figcaption")).containsExactly("3 of 3", "0 of 5", "0 of 3", "5 of 5");
    assertThat(texts("li.wrong code")).containsExactly("FILL(1)");
    page.locator("[type=range]").press("End");
    assertThat(texts("figcaption")).containsExactly("0 of 3", "4 of 5 ✓", "3 of 3", "4 of 5 ✓");
  }

  /** Jugs of 3 and 5 litres, and a target of 4. A star stands for 400 needless steps. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      FILL(2) POUR(2,1) DROP(1) POUR(2,1) FILL(2) POUR(2,1) | 3 of 3, 4 of 5 ✓ |
      2 FILL(2) POUR(2,1) | 3 of 3, 2 of 5 | the output stops too early
      3 FILL(2) SPILL(1) FILL(1) | 0 of 3, 5 of 5 | not an operation
      401 FILL(2) * | 0 of 3, 5 of 5 | first wrong step
      """)
  void aPotsReplayAndCheckMarkWhatIsWrongWithAnOutput(String output, String jugs, String mark) {
    work.write("subs/bob/pots-001.out", output.replace("*", "FILL(2) ".repeat(400)));
    work.grade().exited(0);
    work.jury("publish", "@report.json", "--out", "@site", "--reveal").exited(0);
    page.reload();
    page.click(".name:has-text('bob')");
    page.click("summary:has-text('secret/pots-001')");
    page.locator("[type=range]").press("End");
    List<String> marks = Stream.ofNullable(mark).toList();
    assertThat(texts("figcaption")).startsWith(jugs.split(", "));
    assertThat(texts("li.wrong strong"))
        .isEqualTo(marks.stream().map(words -> "✗ " + words).toList());
    assertThat(texts(".lanes .withheld")).hasSize(output.contains("*") ? 1 : 0);

    String table =
        work.jury("check", "pots", "@cases/pots/secret/pots-001.in", "@subs/bob/pots-001.out")
            .exited(1)
            .out();
    assertThat(
            table
                .lines()
                .filter(line -> line.contains("<- "))
                .map(line -> line.replaceFirst(".*<- ", "")))
        .isEqualTo(marks);
    assertThat(table).containsPattern("\n1 +FILL\\(2\\) +\\(0, 5\\)");
    assertThat(table.contains("The output goes on")).isEqualTo(output.contains("*"));
  }

  @Test
  void aCompileErrorIsShownOnceAndOnlyToItsOwner() {
    Needs.sandbox();
    work.write("subs/cy/pots.c", "nonsense");
    work.grade("--only", "either").exited(0);
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    page.reload();
    page.click(".name:has-text('cy')");
    page.waitForSelector(".person");
    assertThat(texts(".withheld"))
        .containsExactly("The compiler's words are for the contestant alone.");
    work.jury("publish", "@report.json", "--out", "@own", "--contestant", "cy").exited(0);
    page.close();
    page = chromium.open(work.path("own/index.html"), "");
    assertThat(page.textContent("main")).containsOnlyOnce("error: ");
  }

  @Test
  void playsAndStepsTheChase() {
    page.click(".name:has-text('=1+1')");
    page.click("summary:has-text('ttwo-001')");
    page.click("button:text-is('Step')");
    assertThat(texts(".chase [role=status]"))
        .containsExactly("The farmer at row 4, column 6; cows at row 7, column 3.");
    page.click("button:has-text('claimed minute')");
    assertThat(
            work.report()
                    .message("=1+1", "ttwo-001")
                    .replace("is at", "at")
                    .replace(" and the cows are", "; cows")
                + ".")
        .endsWith(texts(".chase [role=status]").get(0).substring(3));
    page.click("button:text-is('Go to the meeting')");
    assertThat(texts(".chase [role=status]").get(0)).startsWith("They meet");
    String last = page.getAttribute("[type=range]", "max");
    page.locator("[type=range]").fill(String.valueOf(Integer.parseInt(last) - 2));
    page.click("button:text-is('Play')");
    page.waitForSelector("output:text-is('Minute " + last + " of " + last + "')");
  }

  @Test
  void hostileTextStaysTextAndAPhoneNeedsNoSidewaysScrolling() {
    page.setViewportSize(360, 700);
    page.click(".name:has-text('onerror')");
    page.click("summary:has-text('ttwo-001')");
    page.waitForSelector("pre");
    assertThat(texts("pre")).contains("</script><script>window.ran=1</script>\\u{0}");
    page.reload();
    assertThat(texts(".person").get(0)).startsWith("<img src=x");
    for (String view : List.of("Scoreboard", "Verdict map", "Problems")) {
      assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
      page.click("nav a:text('" + view + "')");
      page.waitForSelector("nav [aria-current=page]:text('" + view + "')");
    }
    Object light = page.evaluate("getComputedStyle(document.body).backgroundColor");
    page.click("button:text('Dark theme')");
    assertThat(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        .isNotEqualTo(light);
  }

  @Test
  void aTranscriptIsShownAsAConversationAndThatOfASecretCaseOnlyOnRequest() {
    Needs.sandbox("g++", "python3");
    String example = Workspace.PROJECT.resolve("examples/interactive/jury.yaml").toString();
    work.jury("grade", example, "--time-limit", "0.2", "--report", "@report.json").exited(0);
    assertThat(work.report().scores())
        .isEqualTo(Map.of("thirds", 100.0, "halves", 75.0, "unflushed", 25.0));
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    assertThat(work.files("site").values()).noneMatch(text -> text.contains("? 1 1094 1093"));
    assertThat(work.read("site/index.html")).contains("? 1 501 500", "more than 7 weighings");
    work.jury("publish", "@report.json", "--out", "@site", "--reveal").exited(0);
    page.reload();
    page.click(".name:has-text('halves')");
    page.locator("summary:has-text('weighings')").last().click();
    page.waitForSelector(".conversation");
    assertThat(texts(".conversation .judge code")).startsWith("2187", "right");
    assertThat(texts(".conversation .program code")).startsWith("? 1 1094 1093");
  }

  @Test
  void withoutRevealOnlySamplesHaveReplays() {
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    page.reload();
    page.click(".name:has-text('bob')");
    page.click("summary");
    page.waitForSelector("li.wrong");
    assertThat(texts("summary > code")).containsExactly("sample/pots-000");
    assertThat(texts(".line .why")).containsExactly("Valid, but longer than needed");
  }

  @Test
  void thePagesSimulationAgreesWithTheSolver() {
    List<ProblemInstance> pots = puzzles(new Pots());
    assertThat(
            page.evaluate(
                "inputs => inputs.map(input => { const [a, b, c] = tokensOf(input).map(Number); const [best] = shortestSequences([a, b], c);"
                    + " return (best ? [best.length, ...best].join('\\n') : 'impossible') + '\\n'; })",
                pots.stream().map(ProblemInstance::input).toList()))
        .isEqualTo(pots.stream().map(ProblemInstance::answer).toList());
    List<ProblemInstance> grids = puzzles(new Ttwo());
    assertThat(
            page.evaluate(
                "inputs => inputs.map(input => simulateChase(tokensOf(input)).meeting + '\\n')",
                grids.stream().map(ProblemInstance::input).toList()))
        .isEqualTo(grids.stream().map(ProblemInstance::answer).toList());
  }

  private static List<ProblemInstance> puzzles(BuiltInProblem builtIn) {
    return builtIn.generate(3, 500).stream()
        .map(each -> builtIn.parse(each.input().getBytes(UTF_8)))
        .toList();
  }

  private List<String> texts(String selector) {
    return page.locator(selector).allTextContents();
  }
}
