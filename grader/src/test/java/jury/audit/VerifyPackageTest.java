package jury.audit;

import static jury.testing.Packages.MODERN;
import static jury.testing.Packages.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jury.testing.Needs;
import jury.testing.Packages;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  private String verify(int exit) {
    return work.jury("verify", "@cases").exited(exit).out();
  }
}
