package jury.publish;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.testing.Chromium;
import jury.testing.Needs;
import jury.testing.Workspace;
import jury.text.Content;
import jury.text.Text;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A contestant's own code and its warnings: on their page, and nowhere else. */
class SourcePageTest {
  private static final String MARKUP = "// </script><img src=x onerror=window.ran=1> OWNCODE";

  /** With CRLF, a comment in GBK that ends in the byte of a backslash, and a void main. */
  private static final byte[] REPAIRED =
      String.join(
              "\r\n",
              "#include <stdio.h>",
              "// \u00d5\\",
              MARKUP,
              "void main() {",
              "  int ownvariable;",
              "  printf(\"x%d\", ownvariable);",
              "}")
          .getBytes(ISO_8859_1);

  private static Workspace work;
  private static Chromium chromium;
  private Page page;

  @BeforeAll
  static void gradeAndPublish(@TempDir Path root) {
    Needs.sandbox("python3", "chromium");
    work = new Workspace(root);
    for (String kind : List.of("sample", "secret")) {
      work.write("cases/sum/" + kind + "/1.in", kind);
      work.write("cases/sum/" + kind + "/1.ans", "3");
    }
    work.write("subs/unset/sum.c", REPAIRED);
    work.write("subs/broken/sum.c", "int f() { int n; return n; }\nint main() { return m; }\n");
    work.write("subs/right/sum.c", "int f() { int n; return n; }\nint main() { puts(\"3\"); }\n");
    work.write("subs/crash/sum.py", "import helper\nhelper.run(input())\n");
    work.write(
        "subs/crash/helper.py", "def run(word):\n  if word == 'secret':\n    1 / 0\n  int(word)\n");
    work.grade("--all-cases").exited(0);
    work.jury("publish", "@report.json", "--out", "@site", "--each").exited(0);
    chromium = new Chromium();
  }

  @AfterAll
  static void closeBrowser() {
    if (chromium != null) {
      chromium.close();
    }
  }

  @AfterEach
  void nothingWentWrong() {
    if (page != null) {
      assertThat(page.evaluate("window.ran")).isNull();
      assertThat(chromium.takeTroubles()).isEmpty();
      page.close();
    }
  }

  @Test
  void aWarningLeadsToItsLineWhateverWasRepaired() {
    open("unset");
    page.click(".cause button:text-is('sum.c, line 6')");
    assertThat(texts(".source li:focus code")).containsExactly("  printf(\"x%d\", ownvariable);");
    assertThat(texts(".named small")).singleElement().asString().contains("before it is given");
    assertThat(texts(".source code")).hasSize(7).element(2).isEqualTo(MARKUP);
    assertThat(texts(".sources .digest"))
        .containsExactly("SHA-256 " + Content.of(REPAIRED).digest());
  }

  @Test
  void aCompileErrorLeadsToItsLine() {
    open("broken");
    page.locator("pre button").first().click();
    assertThat(texts(".named:focus code")).containsExactly("int main() { return m; }");
    assertThat(texts(".named")).hasSize(1);
  }

  @Test
  void aTracebackMarksEachFileButNotForASecretCase() {
    open("crash");
    page.click("summary:has-text('sample/1')");
    page.click("pre button:has-text('sum.py')");
    page.click("pre button:has-text('helper.py')");
    assertThat(texts(".named code")).containsExactly("helper.run(input())", "  int(word)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cpp        | a+b (1).cc    | main: ./a+b (1).cc:5: int main(): Assertion failed | 5
          cpp        | a.h           | /usr/include/a.h:5:1: error ./data.h:6:1: error    |
          java       | p/Stack.java  | ~at java.base/java.util.Stack.pop(Stack.java:9) ~at p.Stack.main(Stack.java:5) | 5
          python3    | a.py          | File "/usr/lib/a.py", line 9 File "a.py", line 5   | 5
          python3    | a.py          | IndentationError: unexpected indent (a.py, line 5) | 5
          pascal     | a.pas         | a.pas(5,3) Error: Identifier not found             | 5
          rust       | a.rs          | --> ./a.rs:5:3                                     | 5
          go         | a.go          | ~/usr/lib/go/src/os/a.go:9 +0x1 ~/tmp/a.go:5 +0x1d | 5
          javascript | a.mjs         | at f (file://a.mjs:5:3)                            | 5
          """)
  void eachToolsWayToNameALineIsKnown(String language, String name, String said, Integer line) {
    open("right");
    assertThat(
            page.evaluate(
                "({name, language, said}) => mentionFinder([{name}], language)(said).map(each => each.line)",
                Map.of("name", name, "language", language, "said", said.replace("~", "\n\t"))))
        .isEqualTo(line == null ? List.of() : List.of(line));
  }

  @Test
  void onlyAFailureBringsWarnings() {
    assertThat(work.report().contestant("right").findValue("warnings")).isNull();
    assertThat(work.report().contestant("broken").toString()).doesNotContain("warning");
    assertThat(work.jury("check", "@cases/sum", "sample/1", "--program", "@subs/unset/sum.c").out())
        .contains("sum.c:6: A variable is read", "6 | printf(");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--each", "--reveal", "--reveal-privately"})
  void onlyTheOwnersPageHasTheirCodeAndWarnings(String option) {
    String folder = "site" + option;
    String[] command = {"publish", "@report.json", "--out", "@" + folder, "--each", option};
    work.jury(Stream.of(command).distinct().toArray(String[]::new)).exited(0);
    for (String secret : List.of("OWNCODE", "ownvariable", Content.of(REPAIRED).digest())) {
      Map<String, String> files = work.files(folder);
      files.values().removeIf(text -> !text.contains(secret));
      assertThat(files).containsOnlyKeys(pageOf("unset"));
    }
  }

  @Test
  void theSheetsOfAllContestantsHoldNoCode() {
    work.jury("publish", "@report.json", "--out", "@with-sheets", "--each", "--sheets").exited(0);
    assertThat(work.read("report.sheets.html"))
        .contains("unset")
        .doesNotContain("OWNCODE", "ownvariable");
  }

  private void open(String team) {
    page = chromium.open(work.path("site/" + pageOf(team)), "");
  }

  private static String pageOf(String team) {
    return work.read("report.pages.csv")
        .lines()
        .map(line -> Text.split(line, ','))
        .filter(cells -> cells.get(0).equals(team))
        .findFirst()
        .orElseThrow()
        .get(1);
  }

  private List<String> texts(String selector) {
    return page.locator(selector).allTextContents();
  }
}
