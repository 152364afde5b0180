package jury.judge.checker;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import jury.storage.Scratch;
import jury.testing.Needs;
import jury.testing.Packages;
import jury.testing.Report;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each checker here first makes sure of its arguments' order, and then does what the output tells
 * it to.
 */
class ProtocolsTest {
  private static final String HEAD =
      """
      import sys
      def obey(given, output, answer):
          assert (open(given).read(), open(answer).read()) == ("1 1\\n", "2\\n")
          code, _, words = output.read().partition(" ")
          return int(code), words
      """;

  private final Workspace work;
  private final Sums sums;

  ProtocolsTest(@TempDir Path root) {
    Needs.sandbox("python3");
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 1);
  }

  @Test
  void testlib() {
    assertOutcomes(
        "testlib",
        """
        code, words = obey(sys.argv[1], open(sys.argv[2]), sys.argv[3])
        sys.stderr.write(words.replace('~', 'partially correct').replace(';', '\\n').replace('=', 'points'))
        sys.exit(code)
        """,
        """
        0 ok | 100 AC
        1 wrong answer | 0 WA rejected
        2 wrong output format | 0 WA malformed
        3 FAIL | 0 JE validator_failed
        7 points 0.25 near | 25 PARTIAL partial_score
        7 points 1 | 100 AC
        7 points 0 | 0 WA no_points
        7 points 25 | 0 JE score_out_of_range
        40 ~ (40) near | 40 PARTIAL partial_score
        0 ~ (0) | 0 WA no_points
        0 read it;~ (0) | 0 WA no_points
        0 so far;~ (40);ok | 100 AC
        7 read it;= 0.5 | 50 PARTIAL partial_score
        7 = 1 read;= 0.5;= 0.25 | 50 PARTIAL partial_score
        7 found;points 1;= 0.25 near | 25 PARTIAL partial_score
        7 0.25 found;points 1 | 25 PARTIAL partial_score
        7 no number | 0 JE score_out_of_range
        1 partially correct (100) | 0 WA rejected
        1 Traceback (most recent call last): | 0 WA rejected
        no-number | 0 JE validator_failed
        """);
    assertThat(work.report().message("7 points 25", "1"))
        .contains("wrote the score 25; expected a number from 0 to 1");
  }

  @Test
  void cms() {
    assertOutcomes(
        "cms",
        """
        code, words = obey(sys.argv[1], open(sys.argv[3]), sys.argv[2])
        print(words)
        sys.stderr.write('translate:wrong' + '\\nADMIN_MESSAGE: it is 2' * (words == '0'))
        sys.exit(code)
        """,
        """
        0 1.0 | 100 AC
        0 0.5 | 50 PARTIAL partial_score
        0 0.0 | 0 WA no_points
        0 0 | 0 WA no_points
        0 1.5 | 0 JE score_out_of_range
        0 nan | 0 JE score_out_of_range
        1 1.0 | 0 JE validator_failed
        """);
    assertThat(work.report().message("0 0.0", "1")).isEqualTo("the output is not correct");
    assertThat(work.report().message("0 0", "1")).contains("it is 2");
    assertThat(work.report().result("0 0", "1").get("teamMessage").asText())
        .isEqualTo("the output is not correct");
  }

  @Test
  void lemon() {
    assertOutcomes(
        "lemon",
        """
        code, words = obey(sys.argv[1], open(sys.argv[2]), sys.argv[3])
        if words: open(sys.argv[5], 'w').write(words.replace('full', sys.argv[4]))
        open(sys.argv[6], 'w').write('because')
        sys.exit(code)
        """,
        """
        0 full | 100 AC
        0 30 | 30 PARTIAL partial_score
        0 0 | 0 WA no_points
        0 101 | 0 JE score_out_of_range
        0 | 0 JE validator_failed
        """);
    assertThat(work.report().message("0 0", "1")).isEqualTo("because");
  }

  @Test
  void icpc() {
    assertOutcomes(
        "icpc",
        """
        code, words = obey(sys.argv[1], sys.stdin, sys.argv[2])
        if words: open(sys.argv[3] + (words if words[0].isalpha() else 'score_multiplier.txt'), 'w').write(words)
        sys.exit(code)
        """,
        """
        42 | 100 AC
        43 | 0 WA rejected
        42 0.5 | 50 PARTIAL partial_score
        42 0 | 0 WA no_points
        0 | 0 JE validator_failed
        42 nextpass.in | 0 JE validator_failed
        1 judgeerror.txt | 0 JE validator_failed
        """);
    assertThat(work.report().message("42 nextpass.in", "1")).contains("a further pass", "passes:");
    assertThat(work.report().message("1 judgeerror.txt", "1")).endsWith("\njudgeerror.txt");
  }

  @Test
  void whereTheJudgeReadsOnlyTheWordsAnExitCodeOf0IsNoAcceptance() {
    work.write("cases/sum/config.yaml", "{checker_type: testlib, checker: chk.py}");
    work.write("cases/sum/chk.py", "import sys\nsys.stderr.write(open(sys.argv[2]).read())");
    Map<String, String> expected =
        Map.of(
            "ok fine",
            "100 AC",
            "wrong answer no",
            "0 WA",
            "points 0.3",
            "30 PARTIAL",
            "FAIL",
            "0 JE");
    expected.keySet().forEach(words -> work.write("subs/" + words + "/1.out", words));
    work.grade("--only", "outputs").exited(3);
    expected.forEach(
        (words, outcome) -> assertThat(new Packages(work).outcome(words)).isEqualTo(outcome));
  }

  @Test
  void aLaterValidatorThatAcceptsKeepsTheScoreOfAnEarlierOne() {
    Packages problem = new Packages(work);
    Scratch.deleteTree(work.path("cases/sum"));
    problem
        .create(Packages.MODERN + "type: scoring", "secret/1")
        .file(
            "output_validators/a.py",
            "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write('30')\nsys.exit(42)")
        .file("output_validators/b.py", "import sys\nsys.exit(42)");
    work.write("subs/ann/1.out", "2");
    work.grade().exited(0);
    assertThat(problem.outcome("ann")).isEqualTo("30 PARTIAL");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      python3 | py  | import sys, threading, os; threading.Thread(target=lambda: os._exit(1) if open(sys.argv[2]).read() != 'Traceback' else 1 / 0).start()
      go      | go  | package main; func main() { panic(1) }
      fpc     | pas | var f: text; begin assign(f, 'absent'); reset(f) end.
      """)
  void aCrashThatEndsWithTheExitCodeOfAVerdictIsNone(String tool, String extension, String source) {
    Needs.sandbox(tool);
    work.write("check." + extension, source);
    work.write("subs/ann/1.out", "Traceback");
    sums.contestFile("checker: {source: check." + extension + ", protocol: testlib}")
        .grade()
        .exited(3);
    assertThat(work.report().message("ann", "1")).contains("had an uncaught error");
  }

  @Test
  void aCheckerMayQuoteTheLargestOutput() {
    work.write(
        "check.py",
        "import sys\nsys.stderr.write('wrong answer ' + repr(open(sys.argv[2], 'rb').read()))\nsys.exit(1)");
    work.write("subs/ann/1.out", new byte[8 << 20]);
    assertThat(sums.contestFile("checker: {source: check.py, protocol: testlib}").outcomes())
        .containsEntry("ann", "0 WA");
    assertThat(work.report().message("ann", "1")).startsWith("wrong answer b'\\x00");
  }

  /** The header here is the test's own: it only stands for the two that have this name. */
  @Test
  void theProtocolMayBeLeftOutOnlyForATestlibCheckerThatRejectsJunk() {
    sums.outputs("subs/ann", "+").outputs("subs/bob", "-");
    String cms = "main(int n, char **v) { puts(number(v[2]) == number(v[3]) ? \"1\" : \"0\"); }";
    work.write("tools/check.c", cms);
    work.grade("--checker", "@tools/check.c")
        .refused("protocol must be stated", "--checker-protocol");
    work.write("tools/check.c", "#include \"testlib.h\"\n" + cms);
    work.grade("--checker", "@tools/check.c").refused("needs testlib.h");
    work.write(
        "tools/testlib.h",
        "#include <stdio.h>\nint number(char *file) { int n = -1; fscanf(fopen(file, \"r\"), \"%d\", &n); return n; }");
    work.grade("--checker", "@tools/check.c").refused("plainly wrong", "--checker-protocol cms");
    work.grade("--checker", "@tools/check.c", "--checker-protocol", "cms").exited(0);
    assertThat(work.report().scores()).isEqualTo(Map.of("ann", 100.0, "bob", 0.0));
    work.write(
        "tools/check.c",
        "#include \"testlib.h\"\nmain(int n, char **v) { return number(v[2]) != number(v[3]); }");
    work.grade("--checker", "@tools/check.c").exited(0);
    assertThat(work.report().scores()).isEqualTo(Map.of("ann", 100.0, "bob", 0.0));
  }

  /** Each line is an output, and the score and verdict that it must get. */
  private void assertOutcomes(String protocol, String body, String table) {
    Map<String, String> expected =
        table
            .lines()
            .map(line -> Text.split(line, '|'))
            .collect(toMap(row -> row.get(0).strip(), row -> row.get(1).strip()));
    expected.keySet().forEach(output -> work.write("subs/" + output + "/1.out", output));
    work.write("check.py", HEAD + body);
    sums.contestFile("checker: {source: check.py, protocol: " + protocol + "}").grade().exited(3);
    Report report = work.report();
    assertThat(
            report.names().stream()
                .collect(
                    toMap(
                        name -> name,
                        name -> Text.number(report.score(name)) + " " + report.verdict(name, "1"))))
        .isEqualTo(expected);
  }
}
