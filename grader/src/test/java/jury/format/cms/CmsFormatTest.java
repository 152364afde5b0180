package jury.format.cms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jury.testing.Needs;
import jury.testing.Packages;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CmsFormatTest {
  private static final String STREAMS = "infile: \"\"\noutfile: \"\"\n";

  private final Workspace work;

  CmsFormatTest(@TempDir Path root) {
    work = new Workspace(root);
    for (int number = 0; number < 4; number++) {
      work.write("cases/sum/input/input" + number + ".txt", number + " " + number + "\n");
      work.write("cases/sum/output/output" + number + ".txt", 2 * number + "\n");
      work.write("subs/ann/output_00" + number + ".txt", number == 1 ? "9" : 2 * number + " \n\n");
    }
  }

  /** Ann is wrong on the second of four cases. A semicolon stands for a line's end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      n_input: 4 | | 75
      n_input: 4;score_type: GroupMin;score_type_parameters: [[30, '001'], [70, '00[023]']] | | 70
      total_value: 10 | | 8
      total_value: 10;score_precision: 1 | | 7.5
      total_value: 200 | 1;2;3 # small;#COPY: x | 150
      n_input: 4 | # a note;#ST: 0;#COPY: x;# ST: 30;1;;#ST: 70;2;3 | 70
      n_input: 4;score_type: Sum;score_type_parameters: 5 | #ST: 100;1;2;3;4 | 15
      n_input: 4;score_type: GroupMin;score_type_parameters: [[10, 1], [90, 3]] | | 10
      n_input: 4;score_type: GroupMin;score_type_parameters: [[40, '00[023]'], [60, '.*']] | | 40
      """)
  void scoresAsCmsDoes(String settings, String gen, double score) {
    task("output_only: True\n" + settings.replace(';', '\n'));
    if (gen != null) {
      work.write("cases/sum/gen/GEN", gen.replace(";", "\r\n"));
    }
    work.grade().exited(0);
    assertThat(work.report().score("ann")).isEqualTo(score);
  }

  @ParameterizedTest
  @CsvSource({
    "'1 \t 2;3;;', AC",
    "' 1 2 ;3', AC",
    "1;2;3, WA",
    "1 2;;3, WA",
    ";1 2;3, WA",
    "1 2 3, WA"
  })
  void comparesTokensLineByLine(String output, String verdict) {
    task("output_only: true");
    work.write("cases/sum/output/output0.txt", "1 2\n3\n");
    work.write("subs/ann/output_000.txt", output.replace(';', '\n'));
    work.grade().exited(0);
    assertThat(work.report().verdict("ann", "000")).startsWith(verdict);
  }

  @Test
  void aContestListsItsTasksAndNoLinkOutOfOneIsHandedOut() throws IOException {
    task("output_only: true");
    PathUtils.copyDirectory(work.path("cases/sum"), work.path("cases/spare"));
    work.write("cases/contest.yaml", "tasks: [sum]");
    work.write("cases/sum/statement/italian.pdf", "");
    work.write("cases/sum/statement/editorial.pdf", "");
    work.jury("handout", "@cases", "--out", "@out").refused("spare/task.yaml", "--problem sum");
    work.jury("handout", "@cases", "--out", "@out", "--problem", "sum").exited(0);
    assertThat(work.files("out").keySet())
        .filteredOn(path -> !path.endsWith(".in"))
        .containsExactly(
            "README.txt", "jury.yaml", "sum/jury-rules.yaml", "sum/statement/italian.pdf");
    Files.createSymbolicLink(
        Files.createDirectory(work.path("cases/sum/att")).resolve("a.txt"),
        work.write("private.txt", ""));
    work.jury("handout", "@cases/sum", "--out", "@again").refused("a link leads out");
  }

  @Test
  void aManagerThatStandsInKeepsTheStub() {
    Needs.sandbox();
    task("");
    work.write("cases/sum/check/manager", "\0");
    work.write("cases/sum/sol/stub.c", "");
    work.write("manager.c", "");
    assertThat(
            new Sums(work)
                .contestFile("interactor: {source: manager.c, protocol: cms}")
                .grade("--dry-run")
                .exited(0)
                .out())
        .contains("through named pipes", "only c;");
  }

  @Test
  void programsUseFilesUnlessTheTaskSaysOtherwise() {
    Needs.sandbox();
    work.write("subs/streams/sum.c", Sums.RIGHT);
    work.write(
        "subs/files/sum.c",
        "#include <stdio.h>\n"
            + Sums.RIGHT.replace(
                "long a",
                "freopen(\"input.txt\", \"r\", stdin); freopen(\"output.txt\", \"w\", stdout); long a"));
    task("");
    work.grade().exited(0);
    assertThat(work.report().scores())
        .isEqualTo(Map.of("ann", 0.0, "files", 100.0, "streams", 0.0));
    task(STREAMS);
    work.grade().exited(0);
    assertThat(work.report().score("streams")).isEqualTo(100);
  }

  @Test
  void theCheckerIsBuiltFromItsSourceAndTheGraderIsIncluded() {
    Needs.sandbox();
    task(STREAMS);
    work.script("cases/sum/check/checker", "#!/bin/sh\necho 1");
    work.write("subs/bob/sum.c", "add(a, b) { return a + b; }");
    work.grade().refused("checker has no source beside it", "protocol: cms");
    work.write("cases/sum/check/checker.c", "main() { puts(\"0.5\"); }");
    work.write("cases/sum/sol/grader.c", "main() { printf(\"%d\", add(1, 1)); }");
    work.grade().exited(0);
    assertThat(work.report().score("bob")).isEqualTo(50);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aManagerTalksWithTheStubThroughNamedPipesInEitherOrder(boolean reversed) {
    Needs.sandbox();
    task("");
    work.write(
        "cases/sum/check/manager.c",
        "#include <stdio.h>\nint main(int c, char **v) { int a, b; scanf(\"%d\", &a); FILE *to = fopen(v[2], \"w\"); fprintf(to, \"%d\\n\", a);"
            + " fflush(to); printf(\"%d\", fscanf(fopen(v[1], \"r\"), \"%d\", &b) == 1 && b == 2 * a); }");
    work.write(
        "cases/sum/sol/stub.c",
        "#include <stdio.h>\nint main(int c, char **v) { int a; fscanf(fopen(v[1], \"r\"), \"%d\", &a); fprintf(fopen(v[2], \"w\"), \"%d\\n\", twice(a)); }");
    for (String file :
        reversed
            ? List.of("cases/sum/check/manager.c", "cases/sum/sol/stub.c")
            : List.<String>of()) {
      work.write(file, work.read(file).replace("v[1]", "v[3 - 1]").replace("v[2]", "v[1]"));
    }
    work.write("subs/bob/sum.c", "twice(a) { puts(\"debug\"); return a * a; }");
    work.grade().exited(0);
    assertThat(new Packages(work).outcome("bob")).isEqualTo("50 AC WA AC WA");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      num_processes: 2 | several of a contestant's processes
      output_only_testcases: 1, 2 | output_only_testcases
      n_input: 5 | input/ holds 4 cases
      n_input: 4;score_type: GroupThreshold;score_type_parameters: [[100, 4, 1]] | with subtasks:
      n_input: 4;score_type: GroupMin;score_type_parameters: [[100, 3]] | must cover exactly
      infile: ../x | no folder
      """)
  void whatCouldChangeAScoreIsRefusedByName(String settings, String cause) {
    task(settings.replace(';', '\n'));
    work.grade().refused(cause);
  }

  @Test
  void anEmptiedFileIsNotReadAsTheDefaults() {
    work.write("cases/sum/task.yaml", "");
    work.grade().refused("task.yaml", "name is missing");
  }

  @Test
  void subtasksOfTheContestFileStandInForAScoreTypeThatIsRefused() {
    task(
        "output_only: true\nn_input: 4\nscore_type: GroupMul\nscore_type_parameters: [[40, 2], [60, 2]]");
    assertThat(
            new Sums(work)
                .contestFile("subtasks: {a: {points: 40, cases: 0-1}, b: {points: 60, cases: 2-3}}")
                .outcomes())
        .containsEntry("ann", "60 AC WA AC AC");
  }

  private void task(String settings) {
    work.write(
        "cases/sum/task.yaml",
        "name: sum\ntitle: Sum\ntime_limit: 1\nmemory_limit: 64\n" + settings);
  }
}
