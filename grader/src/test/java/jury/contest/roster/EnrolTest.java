package jury.contest.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.intake.scan.Submitter;
import jury.testing.Submitters;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which hand-ins each row of a roster gets. Nothing is graded. */
class EnrolTest {
  private final Workspace work;

  EnrolTest(@TempDir Path root) {
    work = new Workspace(root);
    new Sums(work).cases("cases/sum", 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id~r17                                  | a/r17;b/R17             | r17=b/R17+a/r17
          id,name~s1,Ann Lee                      | a/s1;b/Ann Lee          | s1=b/Ann Lee+a/s1
          id,name~s1,Ann Lee                      | a/lee_ann;b/lee_ann     | s1=a/lee_ann+b/lee_ann
          id,name~s1,Li Wu                        | a/Li Wu;a/Wu Li         | Wu Li=a/Wu Li s1=a/Li Wu
          id~s1                                   | a/s01;a/s001            | s001=a/s001 s01=a/s01 s1=
          id,name~s1,Al~s2,Al                     | a/Al;b/Al               | Al (a)=a/Al Al (b)=b/Al s1= s2=
          id,name~s1,Al~s2,Al                     | a/Al;a/s1               | Al=a/Al s1=a/s1 s2=
          id,name,hand-in~s1,Al,Al (b)~s2,Al,     | a/Al;b/Al               | s1=b/Al s2=a/Al
          id,hand-in~al,al (a)                    | a/al;b/al               | al=a/al al (b)=b/al
          id,hand-in~s1,"Red; Blue"               | a/red;a/blue;b/blue     | s1=a/blue+b/blue+a/red
          id,Hand In~s1,x                         | a/s1;a/x                | s1=a/s1+a/x
          id,Username~s1,alee                     | a/ALee                  | s1=a/ALee
          identifier,github_username,github_id,name~s1,Al,7,~s2,bo-ray,8,~s3,ray,9,~s4,,, | a/hw-1-al;a/hw-1-bo-ray | s1=a/hw-1-al s2=a/hw-1-bo-ray s3= s4=
          identifier,github_username,github_id,name~s1,al,7,~s2,bo,8,~s3,ray,9, | a/hw-al;a/hw-bo;a/hw-cy-ray | hw-cy-ray=a/hw-cy-ray s1=a/hw-al s2=a/hw-bo s3=
          identifier,github_username,github_id,name~s1,al,7, | a/al         | s1=a/al
          """)
  void aPersonGetsAllTheirFoldersAndNobodyElses(String roster, String folders, String rows)
      throws IOException {
    assertThat(describe(enrol(roster, "{room}/{contestant}", folders))).isEqualTo(rows);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id,name~s1,Al                    | Al (7), Al (8), s1
          name~Al                          | Al, Al (7), Al (8)
          id,name~7,Al                     | 7, Al (8)
          id,hand-in~s1,Al                 | Al (7), Al (8), s1
          id,hand-in~s1,"Al (7); Al (8)"   | s1
          """)
  void twoAccountsAreOnePersonOnlyIfTheRosterNamesBoth(String roster, String names)
      throws IOException {
    assertThat(enrol(roster, "moodle", "Al_7_assignsubmission_file;Al_8_assignsubmission_file"))
        .extracting(Submitter::name)
        .containsExactly(names.split(", ", -1));
  }

  @Test
  void gradescopesStudentsAreFoundByNumberOrAddress() throws IOException {
    work.write(
        "subs/submission_metadata.yml",
        """
        submission_1:
          :submitters:
          - {":name": Al, ":sid": '007'}
          - {":name": Al, ":email": Al@example.org}
        """);

    assertThat(
            describe(
                enrol(
                    "id,name,email~7,Alan,~s2,Alma,al@example.org", "gradescope", "submission_1")))
        .isEqualTo("7=submission_1 s2=submission_1");
  }

  @Test
  void somebodyWhoChangedRoomsHasBothAndADeliveryFromEach() throws IOException {
    Submitter person = enrol("id~r17", "{room}/{contestant}", "101/r17;102/r17").get(0);

    assertThat(person.info().columns()).containsEntry("room", "101, 102");
    assertThat(person.parts()).extracting(Submitter.SubmittedEntry::stamp).doesNotHaveDuplicates();
  }

  @Test
  void theSubmittedColumnIsTheTimeOfWhatHasNone() throws IOException {
    List<Submitter> people =
        enrol(
            "id,submitted~al,3/24/2026 9:05~bo,-",
            "{time}/{contestant};late/{contestant}",
            "45/al;late/al;late/bo");

    assertThat(people.stream().flatMap(each -> each.parts().stream()))
        .extracting(part -> String.valueOf(part.stamp().time()))
        .containsExactly("45 min", "2026-03-24 09:05", "null");
  }

  private List<Submitter> enrol(String roster, String layouts, String folders) throws IOException {
    Text.split(folders, ';')
        .forEach(folder -> work.write("subs/" + folder + "/sum.c", "main() {}"));
    work.write("roster.csv", roster.replace('~', '\n'));
    return RosterFile.read(work.path("roster.csv"), UTF_8)
        .enrol(Submitters.in(work, layouts), new ArrayList<String>()::add);
  }

  private static String describe(List<Submitter> people) {
    return people.stream()
        .map(
            each ->
                each.name()
                    + "="
                    + each.parts().stream()
                        .map(Submitter.SubmittedEntry::path)
                        .collect(joining("+")))
        .collect(joining(" "));
  }
}
