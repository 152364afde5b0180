package jury.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import jury.testing.Outcome;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandingBackTest {
  private static final String WORKSHEET =
      """
      Identifier,Full name,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments\r
      Participant 1,Ann Lee,,10.00,Yes,-,\r
      Participant 2,Mary Hill,,10.00,Yes,-,Neat. [Jury: sum: wrong answer.] See me [soon]\r
      Participant 3,Jean-Luc Roy,,10.00,Yes,-,Hm\r
      Participant 6,Omar Young,,10.00,No,-,\r
      """;

  private final Workspace work;

  HandingBackTest(@TempDir Path root) {
    work = new Workspace(root);
    work.write("export.csv", WORKSHEET);
  }

  @Test
  void privateOnlyLeavesNothingButThePagesOfAnEarlierPublishing() {
    new SchoolClass(work);
    publish("--each --reveal --gradebook @export.csv").exited(0);
    assertThat(publish("--each --private-only --gradebook @export.csv").exited(0).err())
        .contains("index.html", "scores.csv", "gradebook.csv");
    assertThat(work.files("site").keySet())
        .hasSize(7)
        .allMatch(name -> name.contains("contestants/"));
    assertThat(work.files("site").values())
        .noneMatch(text -> text.contains(SchoolClass.SECRET_ANSWER));
    assertThat(work.read("report.gradebook.csv")).contains("Mary Hill,10.00");

    work.write("site/index.html", "The course");
    publish("--each --private-only").exited(0);
    assertThat(work.read("site/index.html")).isEqualTo("The course");
    work.write("site/gradebook.csv", "edited");
    publish("--each --private-only").refused("gradebook.csv was not written by jury publish");
  }

  @Test
  void privateOnlyComparesNobodyWithOthers() {
    RankedContests contests = new RankedContests(work);
    contests.optimization();
    String[] figures = {
      "\"rank\":", "\"contestants\":", "\"division\":", "\"best\":", "10000000000000000"
    };
    assertThat(work.read(contests.pageOf("Alma"))).contains(figures);
    publish("--each --private-only").exited(0);
    assertThat(work.read(contests.pageOf("Alma"))).doesNotContain(figures);
    assertThat(work.path("site/values.csv")).doesNotExist();
    publish("--each --private-only --sheets").exited(0);
    assertThat(work.read("report.sheets.html")).doesNotContain("\"rank\":", "\"best\":");
  }

  @Test
  void norDoesItSayWhoWasFirst() {
    RankedContests contests = new RankedContests(work);
    contests.icpc();
    assertThat(work.read(contests.pageOf("Carmen"))).contains("\"first\":true");
    publish("--each --private-only").exited(0);
    assertThat(work.read(contests.pageOf("Carmen"))).doesNotContain("\"first\":true");
  }

  @Test
  void norWhoHasAnAward() {
    RankedContests contests = new RankedContests(work);
    contests.twoDays();
    assertThat(work.read(contests.pageOf("Alma"))).contains("\"award\":");
    publish("--each --private-only").exited(0);
    assertThat(work.read(contests.pageOf("Alma"))).doesNotContain("\"award\":");
  }

  @Test
  void moodleGetsAReasonAndALinkButNoSecretAndKeepsTheTeachersWords() {
    SchoolClass school = new SchoolClass(work);
    publish("--each --reveal --base-url https://example.org/a&b --gradebook @export.csv").exited(0);
    assertThat(work.path("site/gradebook.csv")).doesNotExist();
    assertThat(school.pageOf("s1")).startsWith("https://example.org/a&b/contestants/");
    String link = school.pageOf("s1").replace("&", "&amp;");
    var rows = work.read("report.gradebook.csv").lines().toList();
    assertThat(rows.get(1))
        .contains(
            "[Jury: sum: wrong answer on case sample/1 (line 1: token 1",
            "&lt;b&gt;］",
            "1 other case failed")
        .contains(">" + link + "</a>]");
    assertThat(rows.get(2))
        .contains("Neat. [Jury: sum: accepted. Details: ", "] See me [soon]")
        .doesNotContain(link);
    assertThat(rows.get(3)).contains("Hm [Jury: sum: wrong answer on case secret/2. Details");
    assertThat(rows.get(4)).endsWith("No,-,");
    assertThat(rows).noneMatch(row -> row.contains(SchoolClass.SECRET_ANSWER));
  }

  @Test
  void sheetsAreTheOrganizersAloneAndNeverRevealASecretCase() throws IOException {
    new SchoolClass(work);
    publish("--sheets --reveal").exited(0);
    assertThat(work.read("report.sheets.html"))
        .doesNotContain(SchoolClass.SECRET_ANSWER, "\"room\"");
    assertThat(Files.getPosixFilePermissions(work.path("report.sheets.html")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(work.files("site")).hasSameSizeAs(Site.FILES);

    publish("--sheets --sort-sheets rom").refused("did you mean");
    publish("--sort-sheets room").refused("give it with --sheets");
    publish("--sheets --contestant s1").refused("cannot go with");
    publish("--private-only").refused("give it with --each");
    publish("--base-url https://example.org").refused("give it with --each");
    publish("--each --base-url example.org").refused("needs the folder's address");
    work.jury("publish", "@report.json", "--out", "@.", "--sheets")
        .refused("must therefore lie outside");
  }

  private Outcome publish(String options) {
    return work.jury(("publish @report.json --out @site " + options).split(" ", -1));
  }
}
