package jury.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradebookTest {
  private static final String MOODLE =
      "Identifier,Full name,Email address,Group,Grade,Maximum Grade,Grade can be changed,Online text\r\n";

  private final Workspace work;
  private final Sums sums;

  GradebookTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 3).contestFile();
  }

  @Test
  void moodleRowsAreMatchedByNumberAndEveryOtherCellStays() {
    sums.outputs("subs/Li Wu_1_assignsubmission_file", "+++")
        .outputs("subs/Li Wu_2_assignsubmission_file", "+--")
        .outputs("subs/Jo Ng_3_assignsubmission_file", "+++")
        .outputs("subs/Gone_4_assignsubmission_file", "+++");
    String sheet =
        "\uFEFF"
            + MOODLE
            + "Participant 2,Li Wu,b@example.org,,%s,20.00,Yes,\"=1+1, \"\"well\"\"\nmeant\"\r\n"
            + "Participant 1,Li Wu,a@example.org,,%s,20.00,Yes,\r\n"
            + "Participant 3,Jo Ng,c@example.org,,5.00,20.00,No,\r\n"
            + "Participant 4,Al Bo,d@example.org,,,20.00,Yes,\r\n";
    Outcome published = fill(sheet.formatted("", "1.00")).exited(0);
    assertThat(work.read("site/gradebook.csv")).isEqualTo(sheet.formatted("6.67", "20.00"));
    assertThat(published.err())
        .contains(
            "Jo Ng (row 4) gets no grade, since Moodle says",
            "Al Bo (row 5) gets no grade",
            "the contestant Gone, with 100 points, matches no single row");
  }

  @Test
  void namesakesGetNoGradeUntilTheirAddressesTellThemApart() {
    sums.outputs("subs/Li Wu", "+++");
    String sheet =
        MOODLE
            + "Participant 1,Li Wu,a@example.org,,%s,3.00,Yes,\r\nParticipant 2,Li Wu,b@example.org,,%s,3.00,Yes,\r\n";
    assertThat(fill(sheet.formatted("", "")).exited(0).err())
        .contains("the name fits more than one person");
    assertThat(work.read("site/gradebook.csv")).isEqualTo(sheet.formatted("", ""));
    sums.outputs("subs/s1", "+--");
    work.write(
        "roster.csv",
        "id,name,email,hand-in\ns1,Li Wu,a@example.org,s1\ns2,Li Wu,b@example.org,Li Wu\n");
    fill(sheet.formatted("", ""), "--roster", "@roster.csv").exited(0);
    assertThat(work.read("site/gradebook.csv")).isEqualTo(sheet.formatted("1.00", "3.00"));
  }

  @Test
  void aGroupsHandInIsEachMembersAndNotThatOfTheStudentWithItsNumber() {
    sums.outputs("subs/Team A_1_assignsubmission_file", "++-")
        .outputs("subs/Team C_3_assignsubmission_file", "+++");
    String sheet =
        MOODLE
            + "Participant 1,Al,,Team B,,3.00,Yes,\r\nParticipant 2,Bo,,Team A,%1$s,3.00,Yes,\r\nParticipant 3,Cy,,Team A,%1$s,3.00,Yes,\r\n";
    fill(sheet.formatted("")).exited(0);
    assertThat(work.read("site/gradebook.csv")).isEqualTo(sheet.formatted("2.00"));
  }

  @Test
  void anAbsenteeGetsNoZeroWhileAHandInMayBeTheirsOrOverAnEarlierGrade() {
    sums.outputs("subs/Ann Lee_1_assignsubmission_file", "+++");
    work.write("roster.csv", "name\nAnn Lee-Park\nCy Dee\nDi Eve\n");
    String sheet =
        MOODLE
            + "Participant 1,Ann Lee-Park,,,%s,3.00,Yes,\r\nParticipant 2,Cy Dee,,,%s,3.00,Yes,\r\nParticipant 3,Di Eve,,,2.00,3.00,Yes,\r\n";
    assertThat(fill(sheet.formatted("", ""), "--roster", "@roster.csv").exited(0).err())
        .contains("have a grade already");
    assertThat(work.read("site/gradebook.csv")).isEqualTo(sheet.formatted("3.00", "0.00"));
    sums.outputs("subs/Sy_9_assignsubmission_file", "+++");
    assertThat(fill(sheet.formatted("", ""), "--roster", "@roster.csv").exited(0).err())
        .contains("may be theirs");
    assertThat(work.read("site/gradebook.csv")).isEqualTo(sheet.formatted("3.00", ""));
  }

  @Test
  void aWorksheetInAnotherLanguageKeepsItsDecimalComma() {
    sums.outputs("subs/ann", "++-");
    work.write("roster.csv", "id,email\nann,a@example.org\nbob,b@example.org\n");
    String sheet =
        """
        ID;Vollständiger Name;E-Mail-Adresse;Bewertung;Bestwertung;Feedback\r
        Teilnehmer/in1;A. Lee;a@example.org;%s;10,00;\r
        Teilnehmer/in2;B. Ray;b@example.org;%s;10,00;\r
        """;
    fill(sheet.formatted("", ""), "--roster", "@roster.csv").exited(0);
    assertThat(work.read("site/gradebook.csv")).isEqualTo(sheet.formatted("6,67", "0,00"));
  }

  @Test
  void canvasGetsOneAssignmentsColumnWithAdjustmentsApplied() throws IOException {
    for (String student : List.of("leeann_11_1", "raybob_12_2", "wuli_13_3")) {
      work.write("subs/" + student + "_1.out", "2");
    }
    work.write(
        "jury.yaml",
        work.read("jury.yaml") + "adjustments: [{contestant: raybob, score: 90, why: appeal}]");
    String sheet =
        """
        Student,ID,SIS Login ID,Section,Quiz (71),Sums (72),Current Score
        ,,,,Manual Posting,,
            Points Possible,,,,5.00,30.00,(read only)
        "Lee, Ann",11,al,S1,4.00,%s,80
        "Ray-Smith, Bob",12,br,S1,,%s,
        "Wu, Li",13,lw,S1,,EX,
        """;
    fill(sheet.formatted("", "")).refused("--assignment", "Quiz (71), Sums (72)");
    assertThat(work.path("site")).doesNotExist();
    assertThat(
            work.jury(
                    "publish",
                    "@report.json",
                    "--out",
                    "@site",
                    "--gradebook",
                    "@export.csv",
                    "--assignment",
                    "sums")
                .exited(0)
                .err())
        .contains("excused");
    assertThat(cells(work.read("site/gradebook.csv")))
        .isEqualTo(
            cells(
                """
        Student,ID,SIS Login ID,Section,Sums (72)
            Points Possible,,,,30.00
        "Lee, Ann",11,al,S1,10.00
        "Ray-Smith, Bob",12,br,S1,27.00
        """));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      , | 1,000.00      | 666.67
      ; | 1.000,00      | 666,67
      ; | 1\u202F000,00 | 666,67
      ; | 1'000.00      | 666.67
      , | 1,00,000.00   | 66666.67
      , | 7.5           | 5.00
      , | 1000          | 666.67
      """)
  void canvasPointsAreReadAsTheTeachersLanguageWritesThem(
      char separator, String points, String grade) {
    sums.outputs("subs/ann", "++-");
    String sheet =
        "Student|ID|Section|Notes (2025)|Sums (1)|Final Score (2025)\nPoints Possible||||\"%s\"|(read only)\nann|1|A|||\n";
    fill(sheet.replace('|', separator).formatted(points)).exited(0);
    assertThat(work.read("site/gradebook.csv"))
        .endsWith(String.join("" + separator, "ann", "1", "A", grade) + "\r\n");
  }

  @ParameterizedTest
  @CsvSource({"leeann, true", "teamred, false"})
  void anAbsenteeGetsNoZeroWhereCanvasDownloadedAGroupsFile(String downloaded, boolean zero) {
    work.write("subs/" + downloaded + "_11_1_1.out", "2");
    work.write("roster.csv", "id,name\n11,Ann Lee\n12,Bob Ray\n");
    String sheet =
        "Student,ID,Section,Sums (1)\nPoints Possible,,,3.00\n\"Lee, Ann\",11,A,\n\"Ray, Bob\",12,A,\n";
    Outcome published = fill(sheet, "--roster", "@roster.csv").exited(0);
    assertThat(work.read("site/gradebook.csv"))
        .endsWith("11,A,1.00\r\n" + (zero ? "\"Ray, Bob\",12,A,0.00\r\n" : ""));
    assertThat(published.err().contains("may be in a group")).isEqualTo(!zero);
  }

  @ParameterizedTest
  @ValueSource(strings = {"name,canvas_user_id,group_name", "remark,id,Group"})
  void theRosterGivesACanvasGroupsGradeToEachMember(String headings) {
    work.write("subs/teamred_11_1_1.out", "2");
    work.write(
        "roster.csv",
        headings + "\nAnn Lee,11,Team Red\nBob Ray,12,Team Red\nCho Doe,13,Team Blue\nDi Wu,14,\n");
    String sheet =
        """
        Student,ID,Section,Sums (1)
        Points Possible,,,3.00
        "Lee, Ann",11,A,
        "Ray, Bob",12,A,
        "Doe, Cho",13,A,
        "Wu, Di",14,A,
        """;
    assertThat(fill(sheet, "--roster", "@roster.csv").exited(0).err()).doesNotContain("warning");
    assertThat(work.read("site/gradebook.csv"))
        .contains("11,A,1.00", "12,A,1.00", "13,A,0.00", "14,A,0.00");
  }

  @Test
  void groupsThatDifferOnlyInSignsAreKeptApartAndTheirMembersAreNotAbsent() {
    sums.outputs("subs/C++_1_assignsubmission_file", "+++");
    work.write("roster.csv", "name\nAl\n");
    String sheet =
        MOODLE + "Participant 1,Bo,,C#,,3.00,Yes,\r\nParticipant 2,Al,,C++,%s,3.00,Yes,\r\n";
    assertThat(fill(sheet.formatted(""), "--roster", "@roster.csv").exited(0).err())
        .doesNotContain("no single row");
    assertThat(work.read("site/gradebook.csv")).isEqualTo(sheet.formatted("3.00"));
  }

  @Test
  void aDraftIsGradedAndNamed() {
    sums.outputs("subs/Participant_1_assignsubmission_file", "+++");
    String sheet =
        "Identifier,Status,Grade,Maximum Grade\r\nParticipant 1,Draft (not submitted),%s,3\r\n";
    assertThat(fill(sheet.formatted("")).exited(0).err())
        .contains(
            "Participant 1 (row 2) gets a grade, but has only a draft",
            "download the worksheet again");
    assertThat(work.read("site/gradebook.csv")).isEqualTo(sheet.formatted("3.00"));
    work.jury(
            "publish",
            "@report.json",
            "--out",
            "@site",
            "--gradebook",
            "@export.csv",
            "--assignment",
            "Sums")
        .refused("is Moodle's worksheet");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      name,grade~ann,1 | is neither Moodle's
      Identifier,Full name,Grade,Scale~Participant 1,ann,,good | not on a scale
      Identifier,Full name,Grade,Notes,Maximum Grade~Participant 1,ann,,,10 | not just before
      Student,ID,Sums (1)~Points Possible,,0.00~ann,1, | cannot be scaled
      Student,ID,Sums (1)~Points Possible,,"1,000"~ann,1, | not clear how many points
      ID,Name,Institution,Kurs,Status,Bewertung,Skala,Änderbar,Zeit~Teilnehmer/in1,ann,,12,Abgegeben,,gut,Ja,- | not on a scale
      """)
  void anExportThatCannotBeFilledIsRefused(String sheet, String words) {
    sums.outputs("subs/ann", "+++");
    fill(sheet.replace('~', '\n')).refused(words);
  }

  private static List<List<String>> cells(String csv) throws IOException {
    return CSVParser.parse(csv, CSVFormat.RFC4180).stream().map(CSVRecord::toList).toList();
  }

  private Outcome fill(String sheet, String... gradeOptions) {
    sums.grade(gradeOptions).exited(0);
    work.write("export.csv", sheet);
    return work.jury("publish", "@report.json", "--out", "@site", "--gradebook", "@export.csv");
  }
}
