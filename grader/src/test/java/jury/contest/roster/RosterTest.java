package jury.contest.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterTest {
  private final Workspace work;
  private final Sums sums;

  RosterTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 2).contestFile();
  }

  @Test
  void noAddressGetsOnTheScoreboard() {
    sums.outputs("subs/bo@example.org", "++").outputs("subs/@ann", "++").grade().exited(0);
    String[] publish = {"publish", "@report.json", "--out", "@site"};
    work.jury(publish).refused("would show email addresses: bo@example.org.");
    assertThat(work.path("site")).doesNotExist();
    work.jury("publish", "@report.json", "--out", "@own", "--each", "--private-only").exited(0);

    work.write("roster.csv", "id,name\ns1,bo@example.org\n");
    sums.grade("--roster", "@roster.csv").exited(0);
    work.jury(publish).refused("bo@example.org");

    work.write("roster.csv", "id,email\ns1,bo@example.org\n");
    sums.grade("--roster", "@roster.csv").exited(0);
    work.jury(publish).exited(0);
    assertThat(work.files("site").values()).noneMatch(text -> text.contains("bo@example.org"));
  }

  @Test
  void aClassroomsAddressesStayPrivate() {
    sums.outputs("subs/hw1-annlee", "++").outputs("subs/hw1-bo-ray", "+-");
    work.write(
        "roster.csv",
        """
        identifier,github_username,github_id,name
        ann@example.org,annlee,7,Ann Lee
        bob@example.org,bo-ray,8,bob@example.org
        cy@example.org,,,
        """);

    Outcome graded = sums.grade("--roster", "@roster.csv").exited(0);
    work.jury("publish", "@report.json", "--out", "@site").exited(0);

    assertThat(work.report().names())
        .containsExactlyInAnyOrder("annlee", "bo-ray", "no account, row 4");
    assertThat(work.report().score("annlee")).isEqualTo(100);
    assertThat(graded.out() + graded.err() + work.read("site/scores.csv"))
        .doesNotContain("example.org");
    assertThat(work.read("report.json")).contains("cy@example.org");
  }

  @Test
  void absenteesAreListedAndStrangersAreGradedAndNamed() {
    sums.outputs("subs/ANN", "++").outputs("subs/bobb", "+-");
    work.write(
        "roster.csv",
        "Name,ID,email,division\nAnn Lee,ann,ann@example.org,junior\nBob Ray,bob,bob@example.org,senior\n");
    Outcome graded = sums.grade("--roster", "@roster.csv", "--public-column", "Division").exited(0);

    assertThat(graded.err())
        .contains(
            "bobb is not on the roster",
            "the nearest there is Bob Ray (bob)",
            "in a column \"hand-in\"");
    assertThat(graded.out())
        .contains("bob (absent)", "bobb (not on the roster)", "Ann Lee", "junior")
        .doesNotContain("example.org");
    assertThat(work.report().scores()).isEqualTo(Map.of("ann", 100.0, "bobb", 50.0, "bob", 0.0));
    assertThat(work.report().contestant("ann").at("/columns/email").asText())
        .isEqualTo("ann@example.org");

    work.jury("publish", "@report.json", "--out", "@site", "--reveal", "--each").exited(0);
    assertThat(work.read("site/scores.csv").lines())
        .containsExactly(
            "\uFEFFRank,Contestant,Score,sum,sum verdict,name,division,Notes",
            "1,ann,100,100,AC,Ann Lee,junior,",
            "2,bobb,50,50,WA,,,not on the roster",
            "3,bob,0,0,MISSING,Bob Ray,senior,absent");
    assertThat(work.files("site").toString()).doesNotContain("example.org");
    assertThat(work.read("report.pages.csv")).contains("ann@example.org");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      ignoreLeadingAndTrailingWhitespace = true,
      textBlock =
          """
      UTF-8    | \uFEFFid,name~7,"Müller, Jo"~,~~
      UTF-8    | ~ Id ; Name ;~007;Müller, Jo;
      UTF-8    | sep=;~id;name~7;Müller, Jo
      UTF-16LE | \uFEFFid\tname~7\tMüller, Jo
      UTF-8    | student,name,ID~x,"Müller, Jo",7
      """)
  void aRosterAsASpreadsheetSavesItIsRead(String encoding, String text) {
    sums.outputs("subs/007", "++");
    work.write("roster.csv", text.replace("~", "\r\n").getBytes(Charset.forName(encoding)));
    sums.grade("--roster", "@roster.csv").exited(0);
    assertThat(work.report().names()).hasSize(1);
    assertThat(work.report().json().at("/contestants/0/columns/name").asText())
        .isEqualTo("Müller, Jo");
    assertThat(work.report().scores().values()).containsExactly(100.0);
  }

  @Test
  void aStrangerIsLikenedOnlyToSomebodyWhoIsNear() {
    List.of("Lee Anne", "hw1-bobray", "Zed", "joanna")
        .forEach(name -> sums.outputs("subs/" + name, "++"));
    work.write("roster.csv", "id,name\nann,Ann Lee\ns2,Bob Ray\n");
    assertThat(sums.grade("--roster", "@roster.csv").exited(0).err())
        .contains(
            "Lee Anne is not on the roster, and is graded all the same; the nearest there is Ann Lee (ann)",
            "hw1-bobray is not on the roster, and is graded all the same; the nearest there is Bob Ray (s2)",
            "Zed is not on the roster, and is graded all the same\n",
            "joanna is not on the roster, and is graded all the same\n");
  }

  @Test
  void anotherEncodingMustBeNamed() {
    sums.outputs("subs/Müller", "++");
    work.write("roster.csv", "name\nMüller\n".getBytes(ISO_8859_1));
    work.write("jury.yaml", work.read("jury.yaml") + "roster: roster.csv\n");
    sums.grade().refused("is not in UTF-8", "roster_encoding: 1252");
    work.write("jury.yaml", work.read("jury.yaml") + "roster_encoding: 1252\n");
    assertThat(sums.outcomes()).containsOnlyKeys("Müller");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      id~ann~Ann | row 3: Ann is listed twice
      id,Hand-in~s1,Red~s2,~s3,~s4,red | row 5: row 2 has the hand-in red too
      id,hand-in~s1,a; b~s2,B | row 3: row 2 has the hand-in b too
      id,Submitted~ann,3/4/2026 10:00 | row 2: under Submitted, "3/4/2026 10:00" could have the day
      id,room~,4 | row 2: its id is empty
      Class 7b,~id,room~ann,4 | no title above it
      id,room,Room~ann,1,2 | two columns are called Room
      ann | nobody is listed
      Email,Class~a@example.org,7b | is an email address
      id~"ann | not valid CSV
      """)
  void aDoubtfulRosterIsRefused(String text, String words) {
    sums.outputs("subs/ann", "++");
    work.write("roster.csv", text.replace('~', '\n'));
    sums.grade("--roster", "@roster.csv").refused("roster.csv", words);
  }

  @Test
  void downloadsAreMatchedByNumberOrByANameThatFitsNobodyElse() {
    work.write("subs/leeann_LATE_11_901_1.out", "2");
    work.write("subs/raybob_12_902_1.out", "2");
    work.write("subs/wuli_13_903_1.out", "2");
    work.write(
        "roster.csv", "id,name\n11,Ann Lee\n12,Cy Dee\ns2,\"Ray, Bob\"\ns3,\"Wu, Li\"\ns4,Wu Li\n");
    sums.grade("--roster", "@roster.csv", "--public-column", "late").exited(0);
    assertThat(work.report().scores())
        .isEqualTo(Map.of("11", 50.0, "s2", 50.0, "wuli", 50.0, "12", 0.0, "s3", 0.0, "s4", 0.0));
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    assertThat(work.read("site/scores.csv"))
        .contains("name,late,Notes", "1,11,50,50,MISSING,Ann Lee,yes,");
    sums.grade("--public-column", "room").refused("the public column room");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      No.,Student ID,Full name~1,s7,Ann Lee | s7 | s7
      Email,First name,Last name~a@example.org,Ann,Lee | A@example.org | Ann Lee
      id,name~s1,"Lee, Ann" | Ann Lee | s1
      id,name,Hand-in~s1,Robert Ray,Bob Ray | Bob Ray | s1
      id~s0042 | S42 | s0042
      id~7b_03 | 7b3 | 7b_03
      id~11-2 | 1-12 | 1-12
      """)
  void aHandInGoesToItsOwnRowOrToNone(String roster, String folder, String graded) {
    sums.outputs("subs/" + folder, "++");
    work.write("roster.csv", roster.replace('~', '\n'));
    sums.grade("--roster", "@roster.csv").exited(0);
    assertThat(work.report().scores()).containsEntry(graded, 100.0);
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    assertThat(work.files("site").toString()).doesNotContain("example.org");
  }

  @Test
  void shardsOfOneRosterMergeIntoTheWholeReport() {
    sums.outputs("subs/ann", "++").outputs("subs/cy", "+-");
    work.write("roster.csv", "id,room\nann,1\nbob,2\ncy,3\n");
    sums.grade("--roster", "@roster.csv").exited(0);
    for (String shard : List.of("1", "2")) {
      work.jury(
              "grade",
              "@jury.yaml",
              "--roster",
              "@roster.csv",
              "--shard",
              shard + "/2",
              "--report",
              "@" + shard + ".json")
          .exited(0);
    }
    work.jury("merge", "@1.json", "@2.json", "--report", "@merged.json").exited(0);
    assertThat(work.read("merged.json")).isEqualTo(work.read("report.json"));
  }
}
