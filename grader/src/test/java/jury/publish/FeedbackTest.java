package jury.publish;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Stream;
import jury.storage.Scratch;
import jury.testing.Needs;
import jury.testing.Workspace;
import jury.text.FileNames;
import jury.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every text of this contest is a word of its own, so that each file can be searched for what it
 * must not hold.
 */
class FeedbackTest {
  private static final List<String> TEAMS = List.of("wrongteam", "crashteam", "brokenteam");
  private static final String[] SECRETS = {"SECRETINPUT", "SECRETANSWER", "FORJUDGES"};

  private final Workspace work;

  FeedbackTest(@TempDir Path root) {
    Needs.sandbox();
    work = new Workspace(root);
    work.write("cases/echo/problem.yaml", "validation: custom\ntype: scoring\n");
    work.write("cases/echo/.timelimit", "1");
    work.write("cases/echo/data/testdata.yaml", "on_reject: continue");
    for (String kind : List.of("sample", "secret")) {
      work.write("cases/echo/data/" + kind + "/1.in", kind.toUpperCase(Locale.ROOT) + "INPUT");
      work.write(
          "cases/echo/data/" + kind + "/1.ans",
          kind.toUpperCase(Locale.ROOT) + "ANSWER" + " x".repeat(9000));
    }
    work.write(
        "cases/echo/output_validators/v.c",
        """
        #include <stdio.h>
        int main(int c, char **v) {
          char word[99];
          fscanf(fopen(v[2], "r"), "%98s", word);
          fprintf(fopen("feedback/judgemessage.txt", "w"), "FORJUDGES %s", word);
          fprintf(fopen("feedback/teammessage.txt", "w"), "FORTEAM %s", word);
          return 43;
        }
        """);
    work.write(
        "subs/wrongteam/wrongfile.c",
        "main() { char s[99]; scanf(\"%s\", s); printf(\"wrongoutput %s\", s); }");
    work.write(
        "subs/crashteam/crashfile.c",
        "main() { char s[99]; scanf(\"%s\", s); printf(\"crashoutput %s\", s);"
            + " dprintf(2, \"crasherror %s\", s); return 1; }");
    work.write("subs/brokenteam/brokenfile.c", "brokensource");
    work.grade("--all-cases").exited(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--each", "--each --reveal-privately"})
  void thePublicFilesExplainSamplesAndHoldNoSecretNoSourceAndNoLink(String options) {
    publish(options.split(" ", -1));
    SortedMap<String, String> files = work.files("site");
    Map<String, String> pages = pages();
    assertThat(files.get("contestants/index.html")).isNotNull();
    files.keySet().removeAll(pages.values());
    assertThat(files.get("index.html"))
        .contains("SAMPLEINPUT", "SAMPLEANSWER", "wrongoutput SAMPLEINPUT", "FORTEAM SAMPLEANSWER");
    assertThat(files.values().toString())
        .doesNotContain(SECRETS)
        .doesNotContain("crasherror", "crashoutput", "brokensource", "wrongfile");
    pages
        .values()
        .forEach(
            page ->
                assertThat(files.toString())
                    .doesNotContain(FileNames.stem(FileNames.fileName(page))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--each", "--each --reveal", "--each --reveal-privately"})
  void aPrivatePageHoldsItsOwnersDetailsAndNobodyElses(String options) {
    boolean reveal = options.contains("reveal");
    publish(options.split(" ", -1));
    Map<String, String> own =
        Map.of(
            "wrongteam",
            "wrongoutput SAMPLEINPUT",
            "crashteam",
            "crasherror SAMPLEINPUT",
            "brokenteam",
            "brokensource");
    pages()
        .forEach(
            (team, path) -> {
              String page = work.read("site/" + path);
              assertThat(page).contains(team, requireNonNull(own.get(team)));
              TEAMS.stream()
                  .filter(other -> !other.equals(team))
                  .forEach(
                      other ->
                          assertThat(page)
                              .doesNotContain(
                                  other,
                                  other.replace("team", "file"),
                                  Text.split(own.get(other), ' ').get(0)));
              assertThat(page.contains("crashoutput SAMPLEINPUT"))
                  .isEqualTo(team.equals("crashteam"));
              if (reveal) {
                assertThat(page)
                    .contains("SECRETINPUT")
                    .containsOnlyOnce("SECRETANSWER x")
                    .doesNotContain("SECRETANSWER" + " x".repeat(250));
              } else {
                assertThat(page).doesNotContain(SECRETS);
              }
            });
  }

  @Test
  void linksOutlastAnotherPublishingAndThoseOfOthersAreRemoved() throws IOException {
    publish("--each");
    Map<String, String> before = pages();
    assertThat(before).containsOnlyKeys(TEAMS);
    assertThat(before.values())
        .doesNotHaveDuplicates()
        .allMatch(path -> path.matches("contestants/[0-9a-f]{32}\\.html"));
    assertThat(Files.getPosixFilePermissions(work.path("report.pages.key"))).hasSize(2);

    Scratch.deleteTree(work.path("subs/brokenteam"));
    work.grade("--all-cases").exited(0);
    publish("--each");
    assertThat(work.path("site/" + before.remove("brokenteam"))).doesNotExist();
    assertThat(pages()).isEqualTo(before);

    Files.delete(work.path("report.pages.key"));
    work.jury("publish", "@report.json", "--out", "@site", "--each").refused("would break");
    Scratch.deleteTree(work.path("site/contestants"));
    publish("--each");
    assertThat(pages().values()).doesNotContainAnyElementsOf(before.values());
    work.jury("publish", "@report.json", "--out", "@.", "--each")
        .refused("must therefore lie outside");
  }

  private void publish(String... options) {
    work.jury(
            Stream.concat(
                    Stream.of("publish", "@report.json", "--out", "@site"), Stream.of(options))
                .toArray(String[]::new))
        .exited(0);
  }

  private Map<String, String> pages() {
    return work.read("report.pages.csv")
        .lines()
        .skip(1)
        .map(line -> Text.split(line, ','))
        .collect(toMap(cells -> cells.get(0), cells -> cells.get(1)));
  }
}
