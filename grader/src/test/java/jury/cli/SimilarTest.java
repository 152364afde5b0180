package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import jury.testing.Chromium;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimilarTest {
  private static final String MARKUP = "</script><img src=x onerror=window.ran=1><!--<script>";
  private static final String HOSTILE = "=<img src=x onerror=window.ran=1>,\033";

  /** It prints a wrong answer that depends on the input. */
  private static final String COPIED =
      """
      #include <stdio.h>
      const char *note = "%s 😀";
      long table[64];
      long mix(long x, long y) {
        for (int i = 1; i < 64; i++) table[i] = (table[i - 1] * 31 + (x ^ i)) %% 1009;
        while (y > 0 && table[y & 63] != x) y -= 1 + (table[y & 63] >> 3);
        return y < -5 ? table[7] - y : table[9] + x * x;
      }
      long fold(long n) {
        long sum = 0;
        do { sum += n & 1 ? table[n %% 64] : -n / 3; n >>= 1; } while (n != 0);
        switch (sum %% 3) { case 0: sum++; break; case 1: sum *= 2; break; default: sum--; }
        return sum;
      }
      int main() {
        long a, b;
        if (scanf("%%ld%%ld", &a, &b) != 2) return puts(note);
        printf("%%ld\\n", 100000 * a + mix(a, b) + fold(a + b));
      }
      """
          .formatted(MARKUP);

  private static final String OTHER =
      """
      import sys
      def read(stream):
          return [int(word) for line in stream for word in line.split() if word.strip()]
      class Tally:
          def __init__(self, values):
              self.values = sorted(values, key=lambda v: (-abs(v), v))
              self.seen = {v: i for i, v in enumerate(self.values)}
          def total(self):
              left, right = 0, len(self.values) - 1
              result = 0
              while left < right:
                  result += self.values[left] + self.values[right]
                  left, right = left + 1, right - 1
              return result + (self.values[left] if left == right else 0)
      try:
          print(Tally(read(sys.stdin)).total())
      except (ValueError, IndexError) as error:
          sys.exit(str(error))
      """;

  private Workspace work;

  @BeforeEach
  void writeProblem(@TempDir Path root) {
    work = new Workspace(root);
    new Sums(work).cases("cases/sum", 3);
  }

  @Test
  void noProgramIsLostToAConflictAnAttemptOrAChecker() throws IOException {
    work.write("cases/sum/checker.cpp", "does not compile");
    work.write("subs/1/ann/sum.c", COPIED);
    work.write("subs/2/ann/sum.c", COPIED + "// again\n");
    work.write("subs/1/bob/one.c", "\uFEFF" + COPIED.replace("\n", "\r\n"));
    work.write("subs/1/bob/two.c", Sums.RIGHT);
    work.write("subs/1/cyd/sum.py", OTHER);
    Outcome outcome = similar("--layout", "{attempt}/{contestant}").exited(0);
    assertThat(outcome.out()).containsPattern("sum +100% +ann, bob").doesNotContain("cyd");
    assertThat(outcome.err()).doesNotContain("warning");
    assertThat(rows()).containsExactly("problem,first,second,similarity", "sum,ann,bob,1.00000000");
    similar("--layout", "{attempt}/{contestant}", "--all").exited(0);
    assertThat(rows()).hasSize(4);
    assertThat(work.files("out")).containsOnlyKeys("index.html", "pairs.csv");
    for (String name : List.of("out/index.html", "out/pairs.csv")) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(work.path(name))))
          .isEqualTo("rw-------");
    }
  }

  @Test
  void equalShortProgramsDoNotStandOut() {
    for (int person = 0; person < 20; person++) {
      work.write("subs/p" + person + "/sum.c", Sums.RIGHT);
    }
    assertThat(similar().exited(0).out()).contains("No programs stand out", "20 for sum");
    assertThat(rows()).hasSize(1);
  }

  @Test
  void everySourceIsComparedOnceWhateverItsName() {
    new Sums(work).cases("cases/twice", 1);
    work.write("subs/ann/sum.py", OTHER);
    work.write("subs/ann/twice.c", COPIED);
    work.write("subs/bob/untitled.c", COPIED);
    work.write("subs/bob/.vscode/tool.py", OTHER);
    work.write("subs/cyd/sum.c", Sums.RIGHT);
    work.write("subs/cyd/twice.c.txt", COPIED);
    work.write("subs/cyd/sum.c.exe", "\0" + OTHER);
    work.write(
        "subs/dan/work.ipynb",
        """
        {"cells": [{"cell_type": "markdown", "source": "My own work"},
          {"cell_type": "code", "source": ["%s"]}]}
        """
            .formatted(OTHER.replace("\n", "\\n\", \"")));
    work.write("subs/dan/large.c", COPIED + " ".repeat(1 << 20));
    work.write("subs/dan/more.rar", "unread");
    Outcome outcome = similar("--layout", "{contestant}").exited(0);
    assertThat(outcome.err())
        .contains(
            "6 programs of 4 contestants", "dan/large.c is larger than 1 MiB", "dan/more.rar");
    assertThat(outcome.out()).contains("not graded: work.ipynb").doesNotContain("also");
    assertThat(rows().stream().skip(1))
        .containsExactlyInAnyOrder(
            "sum,ann,dan,1.00000000",
            "twice,ann,bob,1.00000000",
            "twice,ann,cyd,1.00000000",
            "twice,bob,cyd,1.00000000");
  }

  @Test
  void aFileThatCameWithTheTaskIsNobodysProgram() {
    for (int person = 0; person < 4; person++) {
      work.write("subs/p" + person + "/sum.c", "int main() { return " + person + "; }");
      work.write("subs/p" + person + "/test_sum.py", OTHER);
    }
    for (int draft = 0; draft < 201; draft++) {
      work.write("subs/p0/zz/" + draft + ".h", "");
    }
    assertThat(similar("--layout", "{contestant}").exited(0).err())
        .contains("4 programs of 4 contestants", "past the limit of 200 ungraded sources");
  }

  @Test
  void thoseWhoShareOneHandInAreOneOwner() {
    work.write("subs/submission_1/sum.c", COPIED);
    work.write("subs/submission_2/sum.c", COPIED);
    work.write(
        "subs/submission_metadata.yml",
        """
        submission_1: {":submitters": [{":name": Ann}, {":name": Bob}]}
        submission_2: {":submitters": [{":name": Cyd}]}
        """);
    similar("--all").exited(0);
    assertThat(rows().stream().skip(1)).containsExactly("sum,Ann & Bob,Cyd,1.00000000");
  }

  @Test
  void whatTheProblemGaveIsNoMatchButAnEarlierSolutionIs() {
    work.write("subs/ann/sum.c", COPIED);
    work.write("subs/bob/sum.c", COPIED);
    work.write("subs/cyd/sum.py", OTHER);
    work.write("earlier/2020/x.py", OTHER);
    work.write("cases/sum/problem.yaml", "name: Sum\n");
    work.write("cases/sum/attachments/start.c", COPIED);
    Path data = work.path("cases/sum");
    for (int test = 1; test <= 3; test++) {
      assertThat(data.resolve(test + ".in").toFile().delete()).isTrue();
      assertThat(data.resolve(test + ".ans").toFile().delete()).isTrue();
    }
    new Sums(work).cases("cases/sum/data/secret", 1);
    assertThat(similar("--against", "@earlier").exited(0).out())
        .contains("cyd", "2020/x.py")
        .doesNotContain("ann");
    similar("--against", "@cases/sum/data").refused("holds no program");
    similar("--against", "@subs").refused("holds no program");
  }

  @Test
  void peopleAreJoinedOverRounds() {
    work.write("jury.yaml", "rounds: {one: one.yaml, two: two.yaml}\n");
    for (String round : List.of("one", "two")) {
      work.write(
          round + ".yaml", "submissions: " + round + "\nproblems: {sum: {folder: cases/sum}}\n");
    }
    work.write("one/ann/sum.c", COPIED);
    work.write("one/bob/sum.c", COPIED);
    work.write("two/Ann/sum.py", OTHER);
    work.write("two/bob/sum.py", OTHER);
    assertThat(work.jury("similar", "@jury.yaml", "--out", "@out").exited(0).out())
        .containsPattern("one/sum +100% +ann, bob +also two/sum");
  }

  @Test
  void itsFilesAndAPublishedFolderNeverMeet() {
    new Sums(work).outputs("outputs/ann/sum", "+++");
    work.jury("grade", "@outputs", "--cases", "@cases", "--report", "@report.json").exited(0);
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    work.write("subs/ann/sum.c", COPIED);
    work.write("mine/index.html", "mine");
    for (String out : List.of("@site", "@site/deep/er", "@new/../site/x")) {
      work.jury("similar", "@subs", "--cases", "@cases", "--out", out).refused("private");
    }
    work.jury("similar", "@subs", "--cases", "@cases", "--out", "@mine").refused("not written by");
    work.jury("similar", "@subs", "--cases", "@cases", "--out", "@www/a/b").exited(0);
    for (String out : List.of("@www", "@www/a/b")) {
      work.jury("publish", "@report.json", "--out", out).refused("jury similar", "private");
    }
    similar("--report", "@site/public-report.json").refused("public report");
    similar("--report", "@report.json").refused("none of these programs");
  }

  @Test
  void thePageShowsTheEvidenceAndKeepsMarkupAsText() {
    Needs.sandbox("chromium");
    work.write("subs/7/ann/sum.c", COPIED);
    work.write("subs/7/" + HOSTILE + "/sum.c", COPIED);
    work.write("subs/8/cyd/sum.c", Sums.WRONG);
    work.grade("--layout", "{room}/{contestant}").exited(0);
    work.write("subs/8/cyd/sum.c", Sums.RIGHT);
    work.write("subs/8/cyd/" + HOSTILE + ".rar", "unread");
    Outcome outcome =
        similar("--layout", "{room}/{contestant}", "--report", "@report.json").exited(0);
    assertThat(outcome.out())
        .contains("same wrong output on 3 cases; both in room 7")
        .doesNotContain("\033");
    assertThat(outcome.err()).contains("have changed or are gone", "8/cyd/sum.c");
    assertThat(rows().get(1)).contains("\"'=<img").doesNotContain("\033");
    try (Chromium chromium = new Chromium()) {
      Page page = chromium.open(work.path("out/index.html"), "");
      assertThat(page.innerText("header")).contains("a reason to look, and no proof");
      assertThat(page.innerText(".not-compared")).contains("8/cyd/=<img src=x");
      page.press("a.pair", "Enter");
      page.press("button:text-is('Next')", "Enter");
      assertThat(page.innerText("main"))
          .contains("=<img src=x", "100% similar on sum", "Both were in room 7")
          .contains("Of this problem's 3 pairs, no other reaches 100%");
      assertThat(page.locator(".outputs tbody tr").count()).isEqualTo(3);
      for (String side : List.of("First", "Second")) {
        String region = "[aria-label='" + side + " program'] ";
        assertThat(page.locator(region + "li").allTextContents())
            .isEqualTo(COPIED.lines().toList());
        assertThat(page.locator(region + "mark.chosen").count()).isPositive();
      }
      page.setViewportSize(375, 700);
      assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);
      page.goBack();
      page.waitForSelector("a.pair:focus");
      assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);
      page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
      page.waitForSelector("html[data-theme=dark]");
      assertThat(page.evaluate("window.ran")).isNull();
      assertThat(chromium.takeTroubles()).isEmpty();
    }
  }

  private Outcome similar(String... options) {
    List<String> args =
        new ArrayList<>(List.of("similar", "@subs", "--cases", "@cases", "--out", "@out"));
    args.addAll(List.of(options));
    return work.jury(args.toArray(String[]::new));
  }

  private List<String> rows() {
    return work.read("out/pairs.csv").lines().toList();
  }
}
