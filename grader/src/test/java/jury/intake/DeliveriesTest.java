package jury.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import jury.intake.handin.Stamp;
import jury.intake.scan.Submitter;
import jury.testing.Outcome;
import jury.testing.Submitters;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.testing.Zip;
import jury.text.Text;
import jury.text.UsageException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The people, attempts and times that a layout reads from names. Nothing is run. */
class DeliveriesTest {
  private static final String METADATA =
      """
      ---
      submission_1:
        :submitters:
        - :name: Ann Lee
          :sid: '007'
          :email: ann@example.org
        - :name: Bob Ray
          :sid:
          :email: bob@example.org
        :results:
          output: |+
            submission_2:
              :submitters:
            ...

      ...
      submission_2:
        :history:
        - :submitters: []
          :created_at: 2026-02-01 10:00:00.000000000 Z
        :submitters:
        - :name: Ann Lee
          :sid: '008'
        :created_at: 2026-03-01 14:00:05.250000000 -08:00
      """;

  private final Workspace work;

  DeliveriesTest(@TempDir Path root) {
    work = new Workspace(root);
    new Sums(work).cases("cases/sum", 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {contestant}/{attempt}          | ann/v2/a.c;ann/v10/a.c;ann/3.c;ann/util.c | ann: 3.c 3, util.c, v10, v2
          {contestant}/hw1/v{attempt}     | ann/hw1/a.c;ann/hw2/v1/a.c                | ann: a.c
          {attempt}/{contestant}          | 1/ann/a.c;2/ann/a.c                       | ann: 1, 2
          {contestant}_{attempt}.*        | ann_lee_1.2.c;ann_ray_2.c                 | ann_lee: ann_lee_1.2.c 1.2; ann_ray: ann_ray_2.c 2
          {attempt}-{contestant}          | 1-ann-lee/a.c                             | ann-lee: 1
          {contestant}_v{attempt}         | ann_vik_v2/a.c                            | ann_vik: 2
          {contestant}{attempt}           | ann12/a.c                                 | ann: 12
          {contestant}/{problem}_{time}.* | ann/sum_45.c;ann/sum_notes.txt            | ann: sum_45.c 45 min, sum_notes.txt
          {contestant}/{problem}_{time}.* | ann/sum_2026.03.01.14.00.05.c             | ann: sum_2026.03.01.14.00.05.c 2026-03-01 14:00:05
          {contestant}_{time}             | team_1_2026_03_01_14_00/a.c;team_1_9/a.c  | team_1: 2026-03-01 14:00, 9 min
          {time}_{contestant}_{problem}.* | 2026-03-01_14-00_12_b_sum.c               | 12_b: 2026-03-01_14-00_12_b_sum.c 2026-03-01 14:00
          {contestant}/{time}_*           | ann/1772373600_a.c;ann/1772373600_b.h     | ann: a.c 2026-03-01 14:00Z, b.h 2026-03-01 14:00Z
          Submitted files/{contestant}/*/Version {attempt} | Submitted files/Ann Lee/HW 1/Version 2/a.c | Ann Lee: 2
          """)
  void aLayoutGivesAttemptsAndTimes(String layout, String files, String found) throws IOException {
    assertThat(describe(read(layout, files))).isEqualTo(found);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          blackboard  | HW 1_al_attempt_2025-09-05-10-52-33_a_b.c;HW 1_al_attempt_2025-09-05-10-52-33.txt | al: a_b.c 2025-09-05 10:52:33
          blackboard  | H_1_a_lee_attempt_2025-09-05-10-52-33_a.c;H_1_b_lee_attempt_2025-09-06-10-00-00.txt | a_lee: a.c 2025-09-05 10:52:33; b_lee:
          blackboard  | A_al_attempt_2025-09-05-10-00-00_a.c;B_al_attempt_2025-09-06-10-00-00_b.c | al: a.c 2025-09-05 10:00, b.c 2025-09-06 10:00
          brightspace | 3-25 - Ann Lee - Sep 24, 2025 926 PM/a.c;3-25 - Ann Lee - Sep 25, 2025 1205 AM /a.c;index.html | Ann Lee: 2025-09-24 21:26, 2025-09-25 00:05
          brightspace | 3-25 - Red - Fall 2025 - 24 September 2025 926 p.m. - a - b.c | Red - Fall 2025: a - b.c 2025-09-24 21:26
          brightspace | 3-25 - Li Wu - Sep 4, 2025 926 PM.zip;4-25 - Li Wu - 2025-09-04 2130/a.c | Li Wu (3): 2025-09-04 21:26; Li Wu (4): 2025-09-04 21:30
          canvas      | LATE_anon_aB3xZ_701_a.c;anon_Ab3xZ_702_a.c;anon_12345_text.html | anon_12345: text.html; anon_Ab3xZ: a.c; anon_aB3xZ: a.c late
          canvas      | lee_ann11_question_55_701_a.c;lee_ann11_question_56_702_a-1.c;_12_question_55_703_a.c | 12: a.c; lee_ann: a.c, a.c
          canvas      | lee_11_701_hw1_question_2_3_a.c | lee: hw1_question_2_3_a.c
          canvas      | team_1_1001_70001_a.c;team_2_LATE_1002_70002_a.c;lee_1003_70003_2025_a.c | lee: 2025_a.c; team_1: a.c; team_2: a.c late
          canvas      | lee_7_70001_2025_a.c;ray_8_70002_2025_a.c;ray_9_70003_a.c | lee: 2025_a.c; ray (8): 2025_a.c; ray (9): a.c
          canvas      | team_1_1001_text.html;team_2_1002_70002_2025_a.c | team_1: text.html; team_2: 2025_a.c
          canvas      | lee_1_71_a.c;lee_LATE_1_72_a-1.c | lee: a.c, a.c late
          canvas      | lee_1_71_my.lib.h;lee_1_72_my-1.lib.h;lee_1_73_v1.0-2.c | lee: my.lib.h, v1.0.c
          """)
  void aDownloadGivesPeopleAndTimes(String layout, String files, String found) throws IOException {
    assertThat(describe(read(layout, files))).isEqualTo(found);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {contestant}/{problem}_{time}.* | ann/sum_final.c            | "final" cannot be read
          {contestant}/{problem}_{time}.* | ann/sum_03-04-2026_10-00.c | the day or the month first
          {contestant}_{time}.*           | ann_2026_03_01.c           | has no time of day
          brightspace                     | 3-25 - Ann - 4 mei 2025 2126 - a.c | cannot be read
          """)
  void workWithADoubtfulTimeIsRefused(String layout, String file, String why) {
    assertThatThrownBy(() -> read(layout, file))
        .isInstanceOf(UsageException.class)
        .hasMessageContainingAll(file + ": ", why, "like 2026-03-01 14:00");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          H_al_attempt_2025-09-05-10-00-00_1.out | H_al_attempt_2025-09-06-09-00-00_1.out | H_al_attempt_2025-09-06-09-00-00.txt | al
          3-25 - Al - Sep 4, 2025 926 AM/1.out   | 3-25 - Al - Sep 4, 2025 1026 AM/1.out  | index.html                           | Al
          """)
  void aDownloadsLastAttemptCountsWithNoOption(
      String wrong, String right, String paperwork, String name) {
    work.write("subs/" + wrong, "0");
    work.write("subs/" + right, work.read("cases/sum/1.ans"));
    work.write("subs/" + paperwork, "Name: Al");

    Outcome graded = work.grade().exited(0);

    assertThat(work.report().scores()).isEqualTo(Map.of(name, 100.0));
    assertThat(graded.out() + graded.err()).doesNotContain(paperwork);
    assertThat(work.read("report.json")).contains(paperwork);
  }

  @Test
  void blackboardsReceiptShowsWhereTheTitleEnds() throws IOException {
    String time = "_attempt_2025-09-05-10-00-00";
    work.write("subs/HW_1_st_al" + time + ".txt", "Name: Al (Jr) Lee (st_al)\r\nAssignment: HW_1");

    assertThat(read("blackboard", "HW_1_st_al" + time + "_a.c;HW_1_st_bo" + time + "_a.c"))
        .extracting(Submitter::name)
        .containsExactly("st_al", "st_bo");
  }

  @Test
  void aContestantsZipHoldsAttemptsAsAFolderDoes() {
    work.write("subs/ann.zip", new Zip().add("9/1.out", "0").add("10/1.out", "2").bytes());
    work.write("subs/bob.zip", new Zip().add("bob/1/1.out", "2").add("bob/2/1.out", "0").bytes());
    work.write("subs/cy.zip", new Zip().add("work/1.out", "2").bytes());
    work.write("subs/di.zip", "damaged");

    work.grade("--layout", "{contestant}/{attempt}").exited(0);

    assertThat(work.report().scores())
        .isEqualTo(Map.of("ann", 100.0, "bob", 0.0, "cy", 100.0, "di", 0.0));
    assertThat(work.report().verdict("bob", "1")).startsWith("WA");
    assertThat(work.report().verdict("di", "1")).startsWith("MISSING");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {contestant};late/{contestant} | bob/a.c;late/bob/a.c                 | 2
          {contestant}                   | ann/a.c;ann.zip                      | 2
          {contestant}_*                 | ann_main.c;ann_util.h;ann_more/a.c   | 1
          {contestant}/{problem}_{time}.* | ann/sum_4.c;ann/sum_4.h;ann/sum_5.c | 2
          */canvas                       | a/lee_1_71_a.c;b/lee_1_72_b.h        | 1
          """)
  void filesThatCameTogetherHaveOneStamp(String layout, String files, int deliveries)
      throws IOException {
    List<Submitter> found = read(layout, files);

    assertThat(found).hasSize(1);
    assertThat(found.get(0).parts().stream().map(Submitter.SubmittedEntry::stamp).distinct())
        .hasSize(deliveries);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void gradescopeGivesAGroupsWorkToEachMember(String lineEnd) throws IOException {
    work.write(
        "subs/submission_metadata.yml",
        ("\uFEFF" + METADATA.replace("\n", lineEnd)).getBytes(UTF_8));

    List<Submitter> found =
        read("gradescope", "submission_1/a.c;submission_2/a.c;submission_3/a.c");

    assertThat(found)
        .extracting(
            each -> each.name() + " " + each.info().account().number() + each.parts().get(0).path())
        .containsExactly(
            "Ann Lee (1) 007submission_1", "Ann Lee (2) 008submission_2", "Bob Ray submission_1");
    assertThat(found.get(1).parts().get(0).stamp().time())
        .hasToString("2026-03-01 14:00:05.250-08:00");
  }

  @Test
  void gradescopesResultsMayBeLargerThanAnyFileOfSettings() throws IOException {
    work.write(
        "subs/submission_metadata.yml",
        METADATA.replace("      ...\n", ("      " + "x".repeat(1000) + "\n").repeat(4000)));

    assertThat(read("gradescope", "submission_1/a.c")).hasSize(2);
  }

  @Test
  void aFaultInGradescopesFileHasItsLine() {
    work.write("subs/submission_metadata.yml", METADATA.replace("-08:00", "PST"));

    assertThatThrownBy(() -> read("gradescope", "submission_2/a.c"))
        .hasMessageContainingAll("submission_metadata.yml, line 24", "cannot be read");
  }

  private List<Submitter> read(String layouts, String files) throws IOException {
    Text.split(files, ';').forEach(file -> work.write("subs/" + file, "main() {}"));
    return Submitters.in(work, layouts);
  }

  /**
   * Each contestant's name, and then the label, attempt, time and mark of each of their entries.
   */
  private static String describe(List<Submitter> submitters) {
    return submitters.stream()
        .map(
            each ->
                each.name()
                    + ": "
                    + each.parts().stream().map(DeliveriesTest::describe).collect(joining(", ")))
        .map(String::strip)
        .collect(joining("; "));
  }

  private static String describe(Submitter.SubmittedEntry part) {
    Stamp stamp = part.stamp();
    return Stream.of(
            part.label(), stamp.attempt(), stamp.time(), stamp.markedLate() ? "late" : null)
        .filter(Objects::nonNull)
        .map(Object::toString)
        .collect(joining(" "))
        .strip();
  }
}
