package jury.intake;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import jury.config.Values;
import jury.contest.Contest;
import jury.intake.detect.RosterLookup;
import jury.intake.handin.HandIn;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.Timetable;
import jury.intake.layout.Layout;
import jury.intake.scan.PathIndex;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.problem.SubmissionKind;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.testing.Zip;
import jury.text.AmbiguityException;
import jury.text.Remedy;
import jury.text.Text;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is found in which tree of files, and which of their files is graded. Nothing is run. */
class LayoutPatternTest {
  private final Workspace work;

  LayoutPatternTest(@TempDir Path root) {
    work = new Workspace(root);
    new Sums(work).cases("cases/sum/group1", 1).cases("cases/sum/group2", 2);
    work.write("cases/sum/0.in", "");
    work.write("cases/sum/0.ans", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {room}/{contestant}      | east/ann/x.c;east/bob.c;west/ann/y.c   | ann (east){room=east} east/ann/x.c;ann (west){room=west} west/ann/y.c;bob{room=east} east/bob.c
          */{contestant}           | day1/ann/sum.c;day2/ann/notes;day2/bob/x.c | ann day1/ann/sum.c;bob day2/bob/x.c
          {contestant}_{problem}.* | ann_lee_SUM.c;bob_sum.py;readme.txt    | ann_lee ann_lee_SUM.c;bob bob_sum.py
          {contestant}_*           | ann_main.c;ann_gen.c                   | ann ann_main.c
          {contestant}/final       | ann/final/x.c;ann/draft/sum.c;bob/x.c  | ann ann/final/x.c;bob -
          {problem}/{contestant}   | sum/Ann.c;sum/ann.c;other/bob.c        | Ann sum/Ann.c;ann sum/ann.c
          hw-{contestant}          | hw-ann/sum.c;tools/x.c                 | ann hw-ann/sum.c
          .                        | a/sum.c;b/x.c                          | subs a/sum.c
          """)
  void aStatedLayoutIsFollowed(String layout, String files, String found) throws IOException {
    assertThat(find(Layout.parse(List.of(layout)), files)).isEqualTo(found);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ann_sum.c;bob_sum.c;cho.c                                    | ann ann_sum.c;bob bob_sum.c;cho cho.c
          ann/util.h;ann/solve.c;ann/lib.c;bob/a.c;bob/lib.c           | ann ann/solve.c;bob bob/a.c
          ann/util.h;ann/solve.c;ann/lib.c                             | ann ann/solve.c
          main.c;lib.c                                                 | subs main.c
          python/sum.c;BruteSolve/main.c;ann/a.c                       | BruteSolve BruteSolve/main.c;ann ann/a.c;python python/sum.c
          ann/sum.c;ann/v1/sum.c;ann/v2/sum.c;bob/sum.c                | ann ann/sum.c;bob bob/sum.c
          ann/sum/sum.c;ann/copy/sum/sum.c;bob/src/sum.c;bob/2/src/sum.c | ann ann/sum/sum.c;bob bob/src/sum.c
          ann/src/a.c;ann/include/lib.c;bob/sum.c                      | ann ann/src/a.c;bob bob/sum.c
          sum.c;ann/sum.c;bob/sum.c                                    | ann ann/sum.c;bob bob/sum.c
          ann/Project/sum.c;bob/untitled/sum.c;cho/sum.c               | ann ann/Project/sum.c;bob bob/untitled/sum.c;cho cho/sum.c
          ann/x.c;ann/y.c;bob/sum.c                                    | ann (conflict);bob bob/sum.c
          ann/sum.c;ann/x.c;ann/y.c;bob/main.c;bob/p.c;bob/q.c         | ann ann/sum.c;bob bob/main.c
          sum-ann/sum.c;sum-bob/sum.c                                  | sum-ann sum-ann/sum.c;sum-bob sum-bob/sum.c
          hw1-submissions/hw1-ann/sum.c;hw1-submissions/hw1-ann/.github/x.py | ann hw1-submissions/hw1-ann/sum.c
          Default group_assignsubmission_file/sum.c;late/sum.c         | Default group Default group_assignsubmission_file/sum.c;late late/sum.c
          lee_1_71_sum.c;lee_1_79_sum-1.c;lee_2_LATE;kim_LATE_3_75_x.c | kim{late=yes} kim_LATE_3_75_x.c;lee lee_1_79_sum-1.c
          lee_1_71_sum.c;lee_2_72_sum.c;kim_3_text.html                | kim -;lee (1) lee_1_71_sum.c;lee (2) lee_2_72_sum.c
          """)
  void whatIsPlainlyMeantIsTaken(String files, String found) throws IOException {
    assertThat(find(null, files)).isEqualTo(found);
  }

  /** Every layout that is offered must work as it is written. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          east/ann/sum.c;east/bob/sum.c;west/cho/sum.c     | 2 contestants (east, west) | 3 contestants (ann, bob, cho)
          east/ann.c;east/bob.c;west/cho.c                 | 2 contestants (east, west) | 3 contestants (ann, bob, cho)
          east/sum/ann.c;east/sum/bob.c;west/sum/cho.c     | 2 contestants (east, west) | 3 contestants (ann, bob, cho)
          east/ann/sum.c;east/bob/sum.c;eve/sum.c          | 2 contestants (east, eve)  | 3 contestants (ann, bob, eve)
          group1/0.out;group2/2.out                        | 2 contestants (group1, group2) | 1 contestant (subs)
          alice/A/0.out;alice/B/2.out                      | 1 contestant (alice)       | 2 contestants (A, B)
          all/ann.c;all/bob.c;all/main.c                   | 3 contestants (ann, bob, main) | 1 contestant (all)
          ann/sum.c;ann/grid.c;ann/tour.c                  | 2 contestants (grid, tour) | 1 contestant (ann)
          ann/try1/sum.c;ann/try2/sum.c                    | 2 contestants (try1, try2) | 1 contestant (ann)
          outputs/ann/0.out                                | 1 contestant (outputs)     | 1 contestant (ann)
          solve.c;lib.c                                    | 2 contestants (lib, solve) | 1 contestant (subs)
          a/x.c;b/x.c;c/x.c;north/f/x.c;north/g/sum.c      | 4 contestants (a, b, c, north) | 5 contestants (a, b, c, f, g)
          bob/main.c;late/cy/x.c;late/dee/sum.c            | 2 contestants (bob, late)  | 3 contestants (bob, cy, dee)
          """)
  void twoReadingsAreShownWithTheOptionForEach(String files, String one, String other)
      throws IOException {
    AmbiguityException question =
        Assertions.assertThrows(AmbiguityException.class, () -> find(null, files));
    assertThat(question.remedies())
        .extracting(Remedy::purpose)
        .filteredOn(purpose -> !purpose.endsWith("attempts"))
        .containsExactly("for " + one, "for " + other);
    for (Remedy choice : question.remedies()) {
      List<String> patterns =
          Pattern.compile("\"(.*?)\"")
              .matcher(choice.value())
              .results()
              .map(found -> found.group(1))
              .toList();
      assertThat(Text.split(find(Layout.parse(patterns), files), ';'))
          .hasSize(choice.purpose().charAt("for ".length()) - '0');
    }
  }

  @ParameterizedTest
  @CsvSource({"{contestant}, late/{contestant}", "late/{contestant}, {contestant}"})
  void aFolderThatALayoutNamesIsThatLayoutsInEitherOrder(String one, String other)
      throws IOException {
    assertThat(
            find(
                Layout.parse(List.of(one, other)),
                "ann/main.c;bob/notes;late/cy/x.c;late/dee/notes"))
        .isEqualTo("ann ann/main.c;bob -;cy late/cy/x.c;dee -");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{room}", "{contestant}/{contestant}", "{contestant", "{contestant}/{day}"})
  void whatIsNoLayoutIsRefused(String layout) {
    work.grade("--layout", layout).refused("--layout \"" + layout);
  }

  @Test
  void canvasFilesGetTheirOwnNamesBack() {
    Needs.sandbox("python3");
    work.write("subs/lee_1_71_sum-2.py", "from adding import add\nadd()");
    work.write(
        "subs/lee_1_72_adding-1.py",
        "import sys\ndef add(): print(sum(map(int, sys.stdin.read().split())) or '')");
    work.grade("--fail-on-reject").exited(0);
  }

  @Test
  void namesInACodePageAreReadOnceItIsNamed() {
    work.write(
        "subs.zip",
        new Zip()
            .with(zip -> zip.setEncoding("Shift_JIS"))
            .add("表/0.out", "")
            .add("能/0.out", "")
            .bytes());
    assertThat(work.jury("grade", "@subs.zip", "--cases", "@cases", "--dry-run").exited(0).err())
        .contains("subs.zip", "zip_encoding");
    Outcome named =
        work.jury("grade", "@subs.zip", "--cases", "@cases", "--dry-run", "--zip-encoding", "932")
            .exited(0);
    assertThat(named.out()).contains("表", "能");
    assertThat(named.err()).isEmpty();
  }

  /** Each contestant as "name{columns} program". A file named lib has no main routine. */
  private String find(Layout layout, String files) throws IOException {
    Text.split(files, ';')
        .forEach(
            file ->
                work.write(
                    "subs/" + file, file.endsWith("lib.c") ? "int f;" : "main() {} // " + file));
    try (Contest contest = Contest.fromFolders(null, work.path("cases"), Values.NONE)) {
      List<Problem> problems =
          contest.loadProblems(Assertions::fail).stream()
              .map(each -> each.withStatedKind(SubmissionKind.PROGRAMS))
              .toList();
      List<SettledProblem> settled =
          problems.stream().map(each -> new SettledProblem(each, SubmissionKind.PROGRAMS)).toList();
      try (Submissions submissions =
          Submissions.open(
              new Submissions.Location(work.path("subs"), layout, null),
              new PathIndex(problems, List.of(), contest.languages()),
              List.of(),
              RosterLookup.NONE,
              1)) {
        return submissions.submitters().stream()
            .map(
                submitter ->
                    submissions.withHandIn(
                        submitter, settled, Timetable.NONE, LayoutPatternTest::describe))
            .collect(joining(";"));
      }
    }
  }

  private static String describe(HandIn handIn) {
    String program =
        handIn.attempts().get(0).get(0).work() instanceof ProblemSubmission.SourceCode code
            ? code.path()
            : handIn.unusable().toString().contains("several") ? "(conflict)" : "-";
    return handIn.info().name()
        + (handIn.info().columns().isEmpty() ? "" : handIn.info().columns())
        + " "
        + program;
  }
}
