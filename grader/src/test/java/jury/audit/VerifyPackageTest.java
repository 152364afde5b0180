package jury.audit;

import static jury.testing.Packages.MODERN;
import static jury.testing.Packages.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import jury.storage.Scratch;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Packages;
import jury.testing.Workspace;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class VerifyPackageTest {
  private static final String ONLY_SMALL = "main() { puts(\"2\"); }";

  private final Workspace work;
  private final Packages problem;

  VerifyPackageTest(@TempDir Path root) {
    Needs.sandbox();
    work = new Workspace(root);
    problem =
        new Packages(work)
            .create(MODERN + "type: scoring", "secret/a/1", "secret/b/2")
            .file("data/secret/a/test_group.yaml", "max_score: 40\ninput_validator_args: [1]")
            .file(
                "data/secret/b/test_group.yaml",
                "max_score: 60\ninput_validator_args: {bound: [2]}")
            .file(
                "input_validators/bound.c",
                "main(int n, char **v) { scanf(\"%d\", &n); return v[1] && n <= atoi(v[1]) ? 42 : 43; }")
            .file(
                "submissions/accepted/parts/main.c",
                "main() { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }")
            .file("submissions/accepted/parts/twice.c", "twice(n) { return 2 * n; }");
  }

  @Test
  void runsInputValidatorsAndSaysWhichItCannot() {
    problem.file("input_validators/format.ctd", "INT(1, 2)");
    assertThat(verify(0))
        .contains(
            "format.ctd was not run",
            "1 of 2 input validators",
            "1 of 1 program as expected",
            "derived from its programs, is 1 s");
    problem.file("data/secret/a/1.in", "2");
    assertThat(verify(1)).contains("bound.c rejects secret/a/1");
  }

  @Test
  void anInputValidatorThatCrashesInAThreadDoesNotAccept() {
    problem.file(
        "input_validators/threaded.py",
        """
        import sys, threading
        def main():
            assert int(input()) < 2
        thread = threading.Thread(target=main)
        thread.start()
        thread.join()
        sys.exit(42)
        """);
    String first = verify(1);
    assertThat(first).contains("threaded.py crashes on secret/b/2").doesNotContain("secret/a/1");
    assertThat(verify(1)).as("from the cache").isEqualTo(first);
  }

  /** The program is wrong outside its subtask, and no other bounds the limit. */
  @ParameterizedTest
  @CsvSource({"small, 0", "large, 2"})
  void anExpectationForASubtaskBoundsADerivedTimeLimit(String subtask, int exit)
      throws IOException {
    FileUtils.deleteDirectory(work.path("cases/submissions").toFile());
    problem
        .file("submissions/mine/small.c", ONLY_SMALL)
        .file("submissions/submissions.yaml", "mine: {" + subtask + ": {permitted: [AC]}}");
    work.write("subs/ann/double.c", RIGHT);
    work.write("subs/bob/double.c", ONLY_SMALL);
    work.write(
        "jury.yaml",
        """
        submissions: subs
        problems:
          double:
            folder: cases
            subtasks: {small: {points: 40, cases: a}, large: {points: 60, cases: b}}
        """);
    work.jury("grade", "@jury.yaml", "--report", "@report.json").exited(exit);
    if (exit == 0) {
      assertThat(work.report().json().at("/problems/0/rules/timeMillis").asLong()).isEqualTo(1000);
    }
  }

  @Test
  void holdsValidatorsToTheCasesMadeForThem() {
    problem
        .file("data/invalid_input/1.in", "3")
        .file("data/invalid_input/test_group.yaml", "input_validator_args: [2]");
    problem
        .create(MODERN + "type: scoring", "invalid_output/1", "valid_output/1")
        .file("data/invalid_output/1.out", "3")
        .file("data/valid_output/1.out", " 2");
    verify(0);
    problem
        .file("data/invalid_input/1.in", "2")
        .file("data/invalid_output/1.out", "2")
        .file("data/valid_output/1.out", "3");
    assertThat(verify(1))
        .contains("rejects invalid_input/1", "invalid_output/1 gets AC", "valid_output/1 gets WA");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      mine/*.{c,py}: {score: 40, secret/a: {permitted: [AC]}, secret/b: {required: [WA], score: [0, 1]}} | 0 | 3 of 3
      mine: {message: expected "4"} | 0 | 3 of 3
      mine/small.c: {score: [41, 100]} | 1 | scores 40
      mine: {secret/*/2: {permitted: [AC]}} | 1 | WA on secret/b/2
      mine: {message: hello} | 1 | no case's message
      accepted: {permitted: [WA]} | 1 | AC on secret/a/1
      mine: {permitted: [WA], language: cobol} | 0 | 1 not run
      """)
  void appliesSubmissionsYaml(String yaml, int exit, String words) {
    problem
        .file("submissions/mine/small.c", ONLY_SMALL)
        .file("submissions/partially_accepted/small.c", ONLY_SMALL)
        .file("submissions/submissions.yaml", yaml);
    assertThat(verify(exit)).contains(words);
  }

  @Test
  void aPartialSolutionMayNotEarnEverything() {
    problem.file("submissions/partially_accepted/whole.c", RIGHT);
    assertThat(verify(1)).contains("whole.c: scores 100");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      accepted/fats.c: {score: 100} | accepted/fats.c matches no program
      accepted: {secret/c: {score: 1}} | secret/c matches no case
      """)
  void aPatternThatMatchesNothingIsAFault(String yaml, String words) {
    problem.file("submissions/submissions.yaml", yaml);
    assertThat(verify(1)).contains(words);
  }

  @Test
  void showsSubtasksMarginsAndProgressAndWritesJunit() throws Exception {
    problem
        .file("submissions/accepted/README.md", "notes")
        .file("submissions/accepted/Main.class", "x")
        .file(
            "submissions/time_limit_exceeded/slow.c",
            "main() { int n; scanf(\"%d\", &n); while (n > 1); puts(\"2\"); }")
        .file("submissions/wrong_answer/<lucky>.c", RIGHT);
    Outcome outcome =
        work.jury("verify", "@cases", "--time-limit", "0.2", "--junit", "@out/verify.xml")
            .exited(1);
    assertThat(outcome.out())
        .containsPattern("slow.c +40 +0\\.0\\d s +0 +0\\.4\\d s\n")
        .contains(
            "slow.c takes over 0.4 s, or 200% of it",
            "It separates them. A limit of", "2 of 3 programs as expected, 1 not, 0 not run");
    assertThat(outcome.err())
        .contains("[1/3] accepted/parts: ok", "[3/3] wrong_answer/<lucky>.c: MISSED");
    Element suites =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(work.path("out/verify.xml").toFile())
            .getDocumentElement();
    assertThat(Stream.of("tests", "failures").map(suites::getAttribute)).containsExactly("4", "1");
  }

  @Test
  void namesRepeatedInputsAndFailsThoseWhoseAnswersDiffer() {
    problem
        .file("data/secret/a/again.in", "1")
        .file("data/secret/a/again.ans", "2")
        .file("data/secret/b/shared.in", "1")
        .file("data/secret/b/shared.ans", "2");
    problem.file("data/secret/a/1.in", "1");
    assertThat(verify(0)).contains("These cases have the same input: secret/a/1, secret/a/again.");
    problem.file("data/secret/b/shared.ans", "3");
    assertThat(verify(1))
        .contains("secret/a/1 and secret/b/shared have the same input, but different answers");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      while (scanf("%d", &x) == 1) if (x != 7) return 43; return 42; | accepts an empty output
      return scanf("%d", &x) == 1 && x == 7 ? 42 : 43;               | accepts an answer that is cut in half
      if (scanf("%d", &x) < 1) abort(); return x == 7 ? 42 : 43;     | breaks down on junk text
      """)
  void findsACheckerThatTrustsItsInput(String body, String words) {
    problem
        .file("output_validator/check.c", "main() { int x; " + body + " }")
        .file("data/secret/a/1.ans", "7 7")
        .file("data/secret/b/2.ans", "7 7");
    assertThat(verify(1)).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @EXPECTED_RESULTS@: WRONG-ANSWER, TIMELIMIT | 0 | 2 of 2
      @EXPECTED_RESULTS@: CORRECT,RUN-ERROR | 1 | WA on secret/b/2
      @EXPECTED_SCORE@: 40.00 | 0 | 2 of 2
      @EXPECTED_SCORE@: 60 | 1 | scores 40, where 60 is expected
      """)
  void appliesDomjudgesTags(String tag, int exit, String words) {
    problem.file("submissions/mixed/small.c", "/* " + tag + " */\n" + ONLY_SMALL);
    assertThat(verify(exit)).contains(words);
  }

  @Test
  void aPackageThatIsScoredAsDomjudgeDoesFailsAndGetsTheLinesThatMendIt() throws IOException {
    Scratch.deleteTree(work.path("cases"));
    problem
        .create(
            "type: scoring", "sample/1", "secret/a/1", "secret/a/2", "secret/b/c/3", "secret/b/d/4")
        .file("data/testdata.yaml", "on_reject: continue")
        .file("data/secret/a/testdata.yaml", "accept_score: 10")
        .file("data/secret/b/testdata.yaml", "grader_flags: avg")
        .file("data/secret/b/c/testdata.yaml", "accept_score: 20")
        .file("data/secret/b/d/testdata.yaml", "accept_score: 40")
        .file("submissions/accepted/right.c", "// @EXPECTED_SCORE@: 40\n" + RIGHT);
    Outcome failed = work.jury("verify", "@cases").exited(1);
    assertThat(failed.out()).contains("scores 51, where 40 is expected");
    String lines =
        failed
            .err()
            .substring(failed.err().indexOf("  subtasks:"), failed.err().lastIndexOf('}') + 1);
    work.write("jury.yaml", "problems:\n  double:\n    folder: cases\n" + lines.indent(2));
    assertThat(work.jury("verify", "@jury.yaml").exited(0).err()).doesNotContain("DOMjudge");
    work.write("subs/ann/main.c", RIGHT);
    assertThat(work.grade().exited(0).err()).contains(lines);
  }

  private String verify(int exit) {
    return work.jury("verify", "@cases").exited(exit).out();
  }
}
