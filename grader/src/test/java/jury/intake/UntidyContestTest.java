package jury.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.testing.Zip;
import jury.text.Text;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Hand-ins that are nearly in a usual layout. Each program prints 2, which solves both problems.
 */
class UntidyContestTest {
  private final Workspace work;

  UntidyContestTest(@TempDir Path root) {
    work = new Workspace(root);
    new Sums(work).cases("cases/sum", 1).cases("cases/mul", 1);
  }

  private Outcome dryRun(String files, String... options) {
    Text.split(files, ' ').forEach(file -> work.write("subs/" + file, "print(2) # " + file));
    return work.grade(
        Stream.concat(Stream.of("--dry-run"), Stream.of(options)).toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a/sum.py b/sum.py c/sum.py d/sum.py e/sum.py z/f/sum.py z/g/sum.py z/h/sum.py | z/{contestant}
      ann/sum.py bob/sum.py late/cat/sum.py late/dan/mul.py                         | late/{contestant}
      ann/sum.py bob/sum.py late/cat/sum.py                                         | late/{contestant}
      sum/ann.py sum/bob.py mul/ann.py sum/late/cat.py mul/late/cat.py              | {problem}/late/{contestant}
      day1/ann/sum.py day1/bob/sum.py day2/ann/mul.py day2/bob/mul.py               | */{contestant}
      """)
  void aFolderOfPeopleIsNeverRankedUnasked(String files, String layout) {
    dryRun(files).refused("--layout '" + layout + "'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      eve_sum.py Eve_mul.py
      bob_sum.py bob-mul.py
      cat_sum.py mul_cat.py
      dan_sum.py dan_mul_v2.py
      """)
  void flatNamesOfEveryKindAreOnePersons(String files) {
    assertThat(dryRun("ann_sum.py ann_mul.py " + files).exited(0).out())
        .contains("Found 2 contestants")
        .contains(Text.split(files, ' '));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ann/sum.py north/fay/sum.py north/gus/sum.py                 | ann fay gus
      ann/sum.py north/fay/sum.py north/gus/sum.py                 | ann north
      east/ann/sum.py east/bob/sum.py west/cho/sum.py              | ann bob cho
      ann/sum.py bob/sum.py north/fay/sum.py north/gus/mul.py      | ann bob fay gus
      ann/try1/sum.py ann/try2/sum.py                              | ann
      all/ann/sum.py all/bob/mul.py                                | ann bob
      hw-1-annlee/sum.py hw-1-bob-ray/sum.py                       | annlee bob-ray
      team-1/sum.py team-2/sum.py                                  | team-1 team-2
      """)
  void aRosterTellsWhoIsMeant(String files, String people) {
    work.write("roster.csv", "id\n" + people.replace(' ', '\n'));
    Outcome outcome = dryRun(files, "--roster", "@roster.csv").exited(0);
    assertThat(outcome.out()).contains("Found " + Text.split(people, ' ').size() + " contestant");
    assertThat(outcome.err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ann/v1/sum.py ann/v2/sum.py bob/sum.py                   | {contestant}/{attempt}
      ann/v1/sum.py ann/v2/sum.py                              | {contestant}/{attempt}
      in/ann/hw/v1/sum.py in/ann/hw/v2/sum.py in/bob/hw/v1/sum.py | in/{contestant}/hw/{attempt}
      """)
  void aQuestionAboutVersionsOffersThemAsAttempts(String files, String layout) {
    dryRun(files).refused("--layout '" + layout + "'");
    assertThat(dryRun(files, "--layout", layout).exited(0).out()).containsPattern("v2/sum.py +yes");
  }

  @Test
  void aRosterDoesNotHideThatEverybodyKeepsVersions() {
    work.write("roster.csv", "id\nann\nbob");
    dryRun("ann/hw/v1/sum.py ann/hw/v2/sum.py bob/hw/v1/sum.py", "--roster", "@roster.csv")
        .refused("--layout '{contestant}/hw/{attempt}'");
  }

  @Test
  void programsThatStrayedIntoOtherProblemsFoldersAreAskedAboutAtOnce() {
    new Sums(work).cases("cases/max", 1);
    String files = "sum/X/sum.py sum/X/max.py mul/X/mul.py mul/X/max.py";
    dryRun(files.replace("X", "ann") + " " + files.replace("X", "bob"))
        .refused("ann has attempts at max", "bob has attempts at max");
  }

  @Test
  void oneNameWithADashIsNoClassroomsRepository() {
    work.write("roster.csv", "id\nann\nbob\ncho");
    assertThat(dryRun("mary-ann/sum.py bob/sum.py cho/sum.py", "--roster", "@roster.csv").err())
        .contains("mary-ann is not on the roster");
  }

  @Test
  void aStrangersFileIsNotGivenToWhoeverHasItsNameAsId() {
    work.write("roster.csv", "id\n1\n2\n3");
    dryRun("2/sum.py 3/sum.py zed/1.py", "--problem", "sum", "--roster", "@roster.csv")
        .refused("(2, 3, zed)", "(1, 2, 3)");
  }

  @ParameterizedTest
  @CsvSource({
    "ann/hw.py ann/gen.py, ann",
    "ann/old/sum.py ann/new/sum.py, ann",
    "src/sum.py tools/make.py, subs"
  })
  void onePersonsFilesAreNeverRankedUnasked(String files, String person) {
    dryRun(files, "--problem", "sum").refused("2 contestants", "1 contestant (" + person + ")");
  }

  @Test
  void everyFolderOfLatecomersIsInTheLayoutThatIsOffered() {
    String files = "ann/main.py hallie/work/x.py bob/x.py late/cat.py extra/dan/sum.py";
    dryRun(files, "--problem", "sum").refused("5 contestants (ann, bob, cat, dan, hallie)");
  }

  @Test
  void aProgramBesideAnotherProblemsIsUsedIfThereIsNoOther() {
    String files = "ann/sum/sum.py ann/sum/mul.py bob/sum/sum.py bob/sum/mul.py bob/mul/any.py";
    assertThat(dryRun(files).exited(0).out())
        .contains("ann/sum/mul.py", "bob/mul/any.py")
        .doesNotContain("bob/sum/mul.py");
  }

  @ParameterizedTest
  @CsvSource({
    "solution.py, sum_brute.py",
    "eve.py, gen_sum.py",
    "main.py, tests/sum.py",
    "sum.py, old/sum.py",
    "src/sum.py, backup/sum.py"
  })
  void draftsAndToolsGiveWayToTheProgram(String program, String other) {
    String files = "old/" + program + " old/" + other + " bob/sum.py";
    assertThat(dryRun(files, "--problem", "sum", "--layout", "{contestant}").exited(0).out())
        .contains("old/" + program)
        .doesNotContain("old/" + other, "conflict");
  }

  @Test
  void anotherVersionThatIsPassedOverIsNamed() {
    assertThat(dryRun("ann/sum.py ann/sum_v2.py ann/sum_brute.py bob/sum.py").exited(0).out())
        .endsWith("used:\n  ann: sum: ann/sum.py is graded, and not ann/sum_v2.py\n");
  }

  @Test
  void aNumberedZipInCanvasGivesWayOnlyToOneForTheSameProblem() {
    work.write("subs/ann_11_701_part-1.zip", new Zip().add("sum.py", "print(2)").bytes());
    work.write("subs/ann_11_702_part-2.zip", new Zip().add("mul.py", "print(2)").bytes());
    work.write("subs/bob_12_703_hw.zip", new Zip().add("sum.py", "print(1)").bytes());
    work.write("subs/bob_12_704_hw-1.zip", new Zip().add("sum.py", "print(2)").bytes());
    assertThat(work.grade("--dry-run").exited(0).out())
        .contains("part-1.zip/sum.py", "part-2.zip/mul.py", "hw-1.zip/sum.py")
        .doesNotContain("703_hw.zip");
  }

  @Test
  void aTemplatesAnswersDoNotDecideThatOutputsAreTaken() {
    for (String name : List.of("ann", "bob")) {
      new Sums(work).cases("subs/" + name + "/sum/tests", 1);
    }
    work.grade("--problem", "sum").refused("a copy of the tests", "--only programs");
  }

  @Test
  void looseProgramsThatCannotBeBuiltAreNamed() {
    FileUtils.deleteQuietly(work.path("cases/mul").toFile());
    assertThat(dryRun("ann.py bob.py eve.rb fay.py.txt notes.md").exited(0).err())
        .contains("eve.rb", "fay.py.txt")
        .doesNotContain("notes.md");
  }

  @Test
  void namesThatMayOnlyLookLikeADownloadAreAskedAbout() {
    FileUtils.deleteQuietly(work.path("cases/mul").toFile());
    dryRun("class_10_1_ann.py class_10_2_bob.py").refused("2 contestants", "--layout 'canvas'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Sum-1.py", "sum(1).py", "sum-0a1b2c3d-1111-2222-3333-0123456789ab.py"})
  void aLaterUploadToCanvasReplacesTheEarlier(String later) {
    assertThat(dryRun("leeann_11_701_sum.py leeann_11_702_" + later).exited(0).out())
        .contains("702_" + later)
        .doesNotContain("701_sum");
  }
}
