package jury.format.hydro;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jury.storage.Scratch;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HydroFormatTest {
  private final Workspace work;

  HydroFormatTest(@TempDir Path root) {
    work = new Workspace(root);
    new Sums(work).cases("cases/sum/testdata", 3).outputs("subs/ann", "+-+");
    work.write("cases/sum/problem.yaml", "title:\tSum\npid: P7\n");
  }

  /** Ann is wrong on case 2 alone. A number in angle brackets stands for that case's files. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      type: default | 67
      cases: [{<3>}, {<1>}, {<2>}] | 66
      cases: [{<1>, score: 80}, {<2>}, {<3>}] | 90
      subtasks: [{score: 10, cases: [{<1>}, {<2>}]}, {cases: [{<1>}, {<3>}]}] | 90
      subtasks: [{score: 40, type: max, cases: [{<2>}, {<1>}]}, {score: 9, type: sum, cases: [{<2>}, {<3>}]}] | 45
      subtasks: [{id: 1, if: [2], cases: [{<1>}]}, {id: 2, cases: [{<2>}]}, {id: 3, cases: [{<3>}]}] | 34
      subtasks: [{id: 1, score: 30, type: min}] | 0
      """)
  void scoresAsHydroDoes(String config, double score) {
    assertThat(score(config.replaceAll("<(\\d)>", "input: $1.in, output: $1.ans")))
        .isEqualTo(score);
  }

  @Test
  void namesWithTwoNumbersMakeSubtasksAndOthersAreNamed() {
    Scratch.deleteTree(work.path("cases/sum/testdata"));
    for (String name : List.of("s1-1", "s1-2", "s2-1", "s3_1", "sample")) {
      work.write("cases/sum/testdata/" + name + ".in", "");
      work.write("cases/sum/testdata/" + name + ".out", "1");
      work.write("subs/ann/" + name + ".out", name.equals("s1-2") ? "0" : "1");
    }
    work.grade("--only", "outputs").refused("further cases", "sample.in");
    new Sums(work).contestFile("unread_files: ignore", "takes: outputs").grade().exited(0);
    assertThat(work.report().score("ann")).isEqualTo(67);
  }

  @ParameterizedTest
  @CsvSource({
    "default, , 'a b ;c;;', AC",
    "default, , 'a  b;c', WA",
    "strict, , 'a b;c', AC",
    "strict, , 'a b;c;;', WA",
    "testlib, wcmp, 'a;b c', AC",
    "testlib, lcmp, 'a;b c', WA",
    "testlib, nyesno, 'A B C', AC"
  })
  void hasTheStockCheckers(String type, String checker, String output, String verdict) {
    work.write("cases/sum/testdata/1.ans", "a b\nc\n");
    work.write("subs/ann/1.out", output.replace(';', '\n'));
    score("checker_type: " + type + (checker == null ? "" : "\nchecker: " + checker));
    assertThat(work.report().verdict("ann", "1")).startsWith(verdict);
  }

  @Test
  void aTestlibCheckerGivesAFractionOrAPercentageAndNeedsTheHeader() {
    Needs.sandbox();
    work.write(
        "cases/sum/testdata/check.c",
        "#include \"testlib.h\"\nint main(int c, char **v) { char s[9]; fscanf(fopen(v[2], \"r\"), \"%8s\", s); fprintf(stderr, \"points %s\", s); return 7; }");
    Map.of(1, "0.5", 2, "10", 3, "1")
        .forEach((number, points) -> work.write("subs/ann/" + number + ".out", points));
    String config = "checker_type: testlib\nchecker: {file: check.c, lang: auto}";
    work.write("cases/sum/testdata/config.yaml", config);
    work.grade().refused("needs testlib.h");
    work.write("cases/testlib.h", "#include <stdio.h>");
    assertThat(score(config)).isEqualTo(16 + 3 + 34);
  }

  @Test
  void readsLimitsFilesAndLanguages() {
    work.write(
        "cases/sum/testdata/config.yaml",
        """
        time: 1.5s
        memory: 65536k
        filename: add
        langs: [cc.cc17, py.py3]
        subtasks:
        - {time: 300ms, cases: [{input: 1.in, output: 1.ans}]}
        - {cases: [{input: 2.in, output: 2.ans, memory: 1g}, {input: 3.in, output: 3.ans}]}
        """);
    work.write("subs/bob/P7.cpp", "");
    assertThat(work.grade("--dry-run").exited(0).out())
        .contains(
            "by case up to 1.5 s, by case up to 1024 MiB",
            "add.in and add.out",
            "only cpp, python3",
            "P7.cpp");
  }

  @Test
  void anInteractorGivesTheVerdict() {
    Needs.sandbox();
    work.write("cases/sum/testdata/config.yaml", "type: interactive\ninteractor: talk.c");
    work.write(
        "cases/sum/testdata/talk.c",
        "#include <stdio.h>\nint main(int c, char **v) { int a, b = 0; fscanf(fopen(v[1], \"r\"), \"%d\", &a); printf(\"%d 1\\n\", a);"
            + " fflush(stdout); scanf(\"%d\", &b); return b != a + 1; }");
    work.write("subs/bob/sum.c", Sums.RIGHT.replace("a + b", "a == 3 ? 0 : a + b"));
    work.grade().exited(0);
    assertThat(work.report().score("bob")).isEqualTo(66);
    work.write(
        "talk.c",
        work.read("cases/sum/testdata/talk.c")
            .replace("return", "fputs(\"a log\", fopen(v[2], \"w\")); return"));
    assertThat(
            new Sums(work)
                .contestFile("interactor: {source: talk.c, protocol: testlib}")
                .outcomes())
        .containsEntry("bob", "66 AC AC WA");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      type: objective | objective is not supported
      checker_type: syzoj | checker: {source: FILE
      time: 1 | write it with its unit
      memory: lots | as in 256m
      time_limit_rate: {py: 2, py.py3: 3} | time_factor
      user_extra_files: [compile.sh] | include: FOLDER
      1.in: {score: 10} | 1.in is not a setting
      """)
  void refusesWhatItCannotFollow(String config, String words) {
    work.write("cases/sum/testdata/config.yaml", config);
    work.grade().refused("config.yaml, line 1", words);
  }

  private double score(String config) {
    work.write("cases/sum/testdata/config.yaml", config);
    work.grade("--only", "outputs").exited(0);
    return work.report().score("ann");
  }
}
