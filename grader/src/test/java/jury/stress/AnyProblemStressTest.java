package jury.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Stream;
import jury.builtin.ttwo.Ttwo;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnyProblemStressTest {
  private static final String GENERATOR =
      """
      main(int c, char **v) {
        srand(atoi(v[1]));
        int n = atoi(v[2]);
        printf("%d\\n", n);
        while (n--) printf("%d%c", rand() % 1000, n ? 32 : 10);
      }
      """;
  private static final String VALIDATOR =
      "main() { int n, x, k = 0; if (scanf(\"%d\", &n) < 1) return 1; while (scanf(\"%d\", &x) == 1) k++; return n < 1 || k != n; }";

  private final Workspace work;

  AnyProblemStressTest(@TempDir Path root) {
    Needs.sandbox();
    work = new Workspace(root);
    work.write("cases/sum/1.in", "2\n1 2\n");
    work.write("cases/sum/1.ans", "3\n");
    work.write("gen.c", GENERATOR);
    work.write("valid.c", VALIDATOR);
    work.write("model.c", summing(""));
    work.write(
        "jury.yaml",
        "submissions: subs\nproblems:\n  sum:\n    folder: cases/sum\n    generator: gen.c {seed} {size}\n    solution: model.c\n");
  }

  /** A program that adds up its input, with a statement put in before each number is added. */
  private static String summing(String bug) {
    return "main() { int n, x, s = 0; scanf(\"%d\", &n); for (int i = 0; i < n; i++) { scanf(\"%d\", &x); "
        + bug
        + " s += x; } printf(\"%d\\n\", s); }";
  }

  @Test
  void withNoValidatorAFailureIsTheGeneratorsOwnInputOfTheSmallestSize() {
    work.write("mine.c", summing("if (i == 6) x++;"));
    Outcome outcome = stress("--out", "@bad.in").exited(1);
    assertThat(work.read("bad.in")).startsWith("7\n");
    assertThat(outcome.out())
        .contains("WA wrong_token", "The answer:", "The output:")
        .containsPattern("This prints the input again: .*gen.c \\d+ 7\n");
    assertThat(outcome.err()).contains("No validator has vetted");
  }

  @Test
  void aValidatorLetsItBeCutFurther() {
    work.write("mine.c", summing("if (i > 1 && x > 900) x++;"));
    assertThat(stress("--validator", "@valid.c", "--out", "@bad.in").exited(1).out())
        .contains("was cut from");
    assertThat(work.read("bad.in")).isEqualTo("3\n0 0 901\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      gen.c | main() { abort(); } | the generator failed
      gen.c | main() { puts("2 1"); } | the generator's input is not legal
      gen.c | nonsense | gen.c does not compile
      model.c | main() { int n; scanf("%d", &n); if (n > 2) abort(); puts("3"); } | model.c gets RTE
      model.c | main() { puts("4"); } | gets WA on the problem's own case 1
      """)
  void aGeneratorOrReferenceThatFailsIsNamedAndNotTheProgram(
      String file, String text, String words) {
    work.write(file, text);
    work.write("mine.c", "main() { puts(\"3\"); }");
    Outcome outcome = stress("--validator", "@valid.c");
    outcome.refused(words);
    assertThat(outcome.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"--solution, 3, helper.py gets RTE", "--generator, 1 3, the generator failed"})
  void soIsOneThatCrashesInAThread(String option, String printed, String words) {
    Needs.sandbox("python3");
    work.write(
        "helper.py",
        "import threading\nprint('"
            + printed
            + "')\nthreading.Thread(target=lambda: 1 / 0).start()");
    work.write("mine.c", summing(""));
    assertThat(stress(option, "@helper.py").exited(2).err()).contains(words, "ZeroDivisionError");
  }

  @Test
  void aReferenceThatTheCheckerRejectsIsNamed() {
    work.write(
        "check.c",
        "main(int c, char **v) { int x; fscanf(fopen(v[2], \"r\"), \"%d\", &x); return x != 3; }");
    work.write("mine.c", summing(""));
    stress("--checker", "@check.c", "--checker-protocol", "testlib")
        .refused("model.c gets WA from the checker");
  }

  @Test
  void aReferenceThatTheRightProgramsContradictIsDoubted() {
    work.write("model.c", summing("if (i == 2) x++;"));
    work.write("cases/sum/submissions/accepted/right.c", summing(""));
    work.write("mine.c", summing(""));
    assertThat(stress("--min-size", "4", "--out", "@bad.in").exited(1).err())
        .contains("may be the one that is wrong", "accepted/right.c");
    assertThat(work.read("bad.in")).startsWith("4\n");
    stress("--out", "@cases/sum/1.in").refused("one of the problem's files");
  }

  @Test
  void aSlowReferenceBoundsTheSizes() {
    work.write("model.c", summing("while (n > 5);"));
    work.write("mine.c", summing(""));
    assertThat(stress("--time-limit", "0.1", "--budget", "1.5").exited(0).out())
        .contains("No failure", "above which the reference solution is too slow");
  }

  @Test
  void anInteractiveFailureShowsTheConversation() {
    work.write(
        "talk.c",
        """
        #include <stdio.h>
        main(int c, char **v) {
          FILE *in = fopen(v[1], "r");
          int n, x, s = 0;
          fscanf(in, "%d", &n);
          printf("%d\\n", n);
          while (n--) fscanf(in, "%d", &x), s += x, printf("%d\\n", x);
          fflush(0);
          return scanf("%d", &x) == 1 && x == s ? 42 : 43;
        }
        """);
    work.write(
        "jury.yaml",
        work.read("jury.yaml")
            + "    interactor: {source: talk.c, protocol: icpc}\n    validator: valid.c\n");
    work.write("mine.c", summing("if (i) x = 0;"));
    assertThat(stress().exited(1).out())
        .contains(
            "\n2\n0 1\n", "The conversation", "  <1\n", "  >0\n  The judge stopped reading here.");
    work.jury("check", "@jury.yaml", "1", "@mine.c").refused("--program");
    work.jury("check", "@jury.yaml", "1", "--program", "@model.c").exited(0);
  }

  @Test
  void aFieldGetsAFewCasesThatChangeNothingUntilTheyAreAdded() {
    work.write("subs/ann/sum.c", summing("if (i > 3) x++;"));
    work.write("subs/bob/sum.c", summing("if (i > 5) x--;"));
    work.write("subs/cy/sum.c", summing(""));
    work.write("subs/di/sum.c", summing("x++;"));
    SortedMap<String, String> before = work.files("cases");
    Outcome outcome =
        work.jury("stress", "@jury.yaml", "--out", "@found", "--budget", "2", "--seed", "1")
            .exited(1);
    assertThat(outcome.out())
        .contains("2 of 3 programs with full marks are broken", "copy the files into")
        .containsPattern("cy +\\d+ +-\n")
        .doesNotContain("di ");
    assertThat(work.files("cases")).isEqualTo(before);
    assertThat(work.files("found/sum"))
        .hasSize(2)
        .allSatisfy((name, text) -> work.write("cases/sum/" + name, text));
    work.jury("grade", "@jury.yaml", "--report", "@report.json").exited(0);
    assertThat(work.report().scores())
        .isEqualTo(Map.of("ann", 50.0, "bob", 50.0, "cy", 100.0, "di", 0.0));
    work.jury("stress", "@jury.yaml", "--out", "@cases").refused("among the cases");
    work.jury("stress", "@subs", "--cases", "@cases").refused("sum names no generator");
  }

  @Test
  void aBuiltInProblemsFieldNeedsNoSetUp() {
    Workspace project = new Workspace(Workspace.PROJECT);
    work.write("ttwo/1.in", new Ttwo().sample().input());
    work.write(
        "teams/ann/ttwo.c",
        project.read("cases/ttwo/submissions/wrong_answer/visited-key-adds-the-headings.c"));
    work.write(
        "teams/bob/ttwo.c",
        project.read("cases/ttwo/submissions/wrong_answer/gives-up-after-400-minutes.c"));
    assertThat(
            work.jury("stress", "@teams", "--cases", "@ttwo", "--out", "@found", "--seed", "1")
                .exited(1)
                .out())
        .contains("2 of 2 programs");
  }

  @Test
  void theExamplesDozenAreAllBrokenAndTheCasesRejectThem() {
    Needs.sandbox("g++", "python3");
    new Workspace(Workspace.PROJECT)
        .files("examples/hardening")
        .forEach(
            (name, text) ->
                work.write(
                    "example/" + name.replace("streak/submissions/accepted/", "right/"), text));
    String[] stress = {
      "stress",
      "@example/jury.yaml",
      "--solution",
      "@example/right/one-pass.cpp",
      "--out",
      "@found",
      "--time-limit",
      "0.4",
      "--seed",
      "1"
    };
    assertThat(work.jury(stress).exited(1).out()).contains("12 of 12 programs");
    work.files("found/streak").forEach((name, text) -> work.write("example/streak/" + name, text));
    work.files("example/right")
        .forEach((name, text) -> work.write("example/streak/submissions/accepted/" + name, text));
    assertThat(work.jury("verify", "@example/jury.yaml", "--time-limit", "0.4").out())
        .contains("ok      accepted/one-pass.cpp", "ok      accepted/prefix-sums.py")
        .doesNotContain("let through");
  }

  @Test
  void checkFindsTheAnswerOfAnyInput() {
    work.write("own.in", "2\r\n1 2\r\n");
    work.write("new.in", "1\n9\n");
    work.write("out.txt", "3");
    work.jury("check", "@cases/sum", "@own.in", "@out.txt").exited(0);
    work.jury("check", "@cases/sum", "@new.in", "@out.txt").refused("--answer", "--solution");
    work.jury("check", "@cases/sum", "@new.in", "@out.txt", "--answer", "@out.txt").exited(0);
    assertThat(work.jury("check", "@jury.yaml", "@new.in", "@out.txt").exited(1).out())
        .contains("WA wrong_token", "The answer:\n  1 | 9");
    work.write("new.in", "2\n9\n");
    work.jury("check", "@jury.yaml", "@new.in", "@out.txt", "--validator", "@valid.c")
        .refused("valid.c rejects it");
  }

  private Outcome stress(String... options) {
    return work.jury(
        Stream.concat(
                Stream.of("stress", "@jury.yaml", "@mine.c", "--seed", "1"), Stream.of(options))
            .toArray(String[]::new));
  }
}
