package jury.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.testing.Needs;
import jury.testing.Report;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The interactor says a number, and wants its double. Each row of the table of verdicts has a
 * program.
 */
class InteractiveTest {
  private static final String ANSWER =
      "int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); fflush(stdout);";
  private static final String WRONG = "int n; scanf(\"%d\", &n); puts(\"-1\"); fflush(stdout);";

  /** Each program, and the verdict of each of its cases. */
  private static final Map<String, List<String>> QUICK =
      Map.ofEntries(
          row("right", ANSWER, "AC"),
          row("right-unread", "puts(\"2\");", "AC"),
          row("right-then-more", ANSWER + "usleep(2000); puts(\"bye\");", "AC"),
          row("right-then-reads", ANSWER + "while (getchar() != EOF);", "AC"),
          row("right-then-crash", ANSWER + "abort();", "RTE"),
          row("wrong", WRONG, "WA"),
          row("wrong-and-crash", "write(1, \"-1\\n\", 3); abort();", "WA"),
          row("wrong-then-crash", WRONG + "getchar(); getchar(); abort();", "WA"),
          row("crash", "abort();", "RTE"),
          row("silent", "", "WA"),
          row("closes", "close(0); close(1); usleep(2000);", "WA"),
          row("closes-and-crash", "close(1); usleep(20000); abort();", "RTE"));

  private static final Map<String, List<String>> SLOW =
      Map.ofEntries(
          row(
              "unflushed",
              "int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); scanf(\"%d\", &n);",
              "TLE"),
          row("spins", "for (;;);", "TLE"),
          row("right-then-spins", ANSWER + "for (;;);", "TLE"),
          row("wrong-then-spins", WRONG + "for (;;);", "WA"),
          row("right-then-floods", ANSWER + "for (;;) printf(\"%999d\", 1);", "OLE"),
          row("floods", "for (;;) puts(\"-1\");", "WA"));

  private final Workspace work;
  private final Sums sums;

  InteractiveTest(@TempDir Path root) {
    Needs.sandbox();
    work = new Workspace(root);
    sums = new Sums(work);
  }

  @ParameterizedTest
  @CsvSource({
    "icpc, --jobs=2",
    "testlib, --jobs=2",
    "cms, --jobs=2",
    "icpc, --no-sandbox",
    "cms, --no-sandbox"
  })
  void eachEndingGetsItsVerdict(String protocol, String option) {
    Map<String, List<String>> programs = new HashMap<>(QUICK);
    programs.putAll(protocol.equals("icpc") ? SLOW : Map.of());
    contest(protocol, 1, "", programs);
    assertVerdicts(programs, option, "--time-limit", "0.2");
  }

  @Test
  void aProgramThatHasBeenRejectedIsStoppedAndSoCannotRaiseADerivedLimit() {
    contest("icpc", 1, "", Map.of("spins", SLOW.get("wrong-then-spins")));
    sums.grade("--time-limit", "5").exited(0);
    assertThat(work.report().result("spins", "1").get("cpuMillis").asInt()).isLessThan(5000);
  }

  @Test
  void aDeadlockIsNotWaitedOutButANapIsNone() {
    contest("icpc", 1, "", Map.of("unflushed", SLOW.get("unflushed")));
    work.write(
        "subs/napper/sum.c",
        work.read("subs/unflushed/sum.c")
            .replace("main() {", "main() { setbuf(stdout, 0); usleep(600000);"));
    sums.grade("--time-limit", "3600").exited(0);
    assertThat(work.report().firstVerdicts())
        .isEqualTo(Map.of("unflushed", "TLE wall_time", "napper", "AC"));
    assertThat(work.report().message("unflushed", "1")).contains("deadlock", "forgotten to flush");
  }

  @Test
  void anInteractorThatAwaitsATimerBesideItsReaderIsInNoDeadlock() {
    Needs.tools("python3");
    contest("icpc", 1, "", Map.of("right", QUICK.get("right")));
    sums.contestFile("interactor: {source: talk.py, protocol: icpc}");
    work.write(
        "talk.py",
        """
        import os, threading
        threading.Thread(target=lambda: os._exit(42 if input() == '2' else 43)).start()
        threading.Event().wait(0.6)
        print(1, flush=True)
        """);
    sums.grade("--time-limit", "9", "--fail-on-reject").exited(0);
  }

  @Test
  void noVerdictDependsOnARaceEvenUnderLoad() {
    contest("icpc", 25, "", QUICK);
    assertVerdicts(QUICK, "--no-cache", "--jobs", "12");
  }

  @Test
  void aDeadlockIsExplainedTranscribedAndCached() {
    contest(
        "icpc",
        1,
        "",
        Map.of(
            "unflushed",
            SLOW.get("unflushed"),
            "wrong",
            QUICK.get("wrong"),
            "right",
            QUICK.get("right")));
    Sums cached = new Sums(work.withOwnCache());
    cached.grade("--time-limit", "0.1").exited(0);
    assertThat(work.report().message("unflushed", "1")).contains("forgotten to flush");
    assertThat(work.report().result("wrong", "1").get("transcript").asText())
        .isEqualTo("<1\n>-1\n");
    assertThat(work.report().result("wrong", "1").path("judgeStopped").asBoolean()).isTrue();
    assertThat(work.report().result("unflushed", "1").has("judgeStopped")).isFalse();
    assertThat(work.report().result("right", "1").has("transcript")).isFalse();
    String first = work.read("report.json");
    Map<String, String> stored = work.files("cache/jury/programs");
    cached.grade("--time-limit", "0.1").exited(0);
    assertThat(work.read("report.json")).isEqualTo(first);
    assertThat(work.files("cache/jury/programs")).isEqualTo(stored);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      abort();                                       | JE
      return 0;                                      | JE
      int p[2]; pipe(p); read(p[0], p, 1);           | JE
      usleep(1500000);                               | AC
      while (clock() < 1500000);                     | AC
      """)
  void anInteractorsOwnFaultsAndTimeAreNeverThePrograms(String first, String verdict) {
    contest("icpc", 1, first, Map.of("right", QUICK.get("right")));
    sums.grade("--time-limit", "0.1");
    assertThat(work.report().verdict("right", "1")).startsWith(verdict);
  }

  @Test
  void aProgramSeesNothingOfTheCaseOrTheInteractor() {
    String look =
        "#include <glob.h>\n#include <stdio.h>\nmain() { glob_t g; char *places[] = {\"/jury/work/*\", \"/proc/[0-9]*/cwd/*\", \"/proc/[3-9]\", \"/jury/program/talk*\", \""
            + work.path("cases")
            + "\"}; for (int i = 0; i < 5; i++) if (!glob(places[i], 0, 0, &g)) return 9; "
            + ANSWER
            + "}";
    contest("icpc", 1, "", Map.of());
    work.write("subs/spy/sum.c", look);
    assertThat(sums.outcomes()).containsEntry("spy", "100 AC");
  }

  @Test
  void aLongConversationKeepsItsStartAndItsEnd() {
    contest(
        "icpc",
        1,
        "for (int i = 0, x; i < 20000; i++) printf(\"%d\\n\", i), fflush(stdout), scanf(\"%d\", &x);",
        Map.of(
            "echo",
            List.of(
                "for (int n; scanf(\"%d\", &n) == 1; fflush(stdout)) printf(\"%d\\n\", n);", "WA"),
            "wide",
            List.of(
                "for (int n, i = 0; scanf(\"%d\", &n) == 1; fflush(stdout)) printf(\"%0*d\\n\", ++i > 20000 ? 30000 : 1, n);",
                "WA")));
    sums.grade().exited(0);
    assertThat(work.report().result("echo", "1").get("transcript").asText())
        .startsWith("<0\n>0\n<1\n")
        .contains("\n…\n")
        .endsWith("<19999\n>19999\n<1\n>1\n")
        .hasSizeLessThan(3100);
    assertThat(work.report().result("wide", "1").get("transcript").asText())
        .endsWith("<19999\n>19999\n<1\n>" + "0".repeat(199) + "…\n");
  }

  @Test
  void aManagerMayTalkThroughNamedPipesAndGivePartOfThePoints() {
    sums.cases("cases/sum", 2)
        .contestFile(
            "interactor: {source: talk.c, protocol: cms, pipes: named}", "include: stub.c");
    work.write("talk.c", interactor("cms", "").replace("right ? 1 : 0", "right ? 1 : 0.25"));
    work.write(
        "stub.c",
        "#include <stdio.h>\nint main(int c, char **v) { FILE *in = fopen(v[1], \"r\"), *out = fopen(v[2], \"w\"); int n;"
            + " fscanf(in, \"%d\", &n); fprintf(out, \"%d\\n\", twice(n)); }");
    work.write("subs/ann/sum.c", "twice(n) { puts(\"debug\"); return n + 1; }");
    assertThat(sums.outcomes()).containsEntry("ann", "62.5 AC PARTIAL");
  }

  @Test
  void aManagerThatClosesItsPipeEndsTheProgramsInput() {
    contest(
        "cms", 1, "", Map.of("patient", List.of("while (getchar() != EOF); puts(\"2\");", "AC")));
    work.write("talk.c", interactor("cms", "").replace("fflush(out)", "fclose(out)"));
    assertThat(sums.outcomes()).containsEntry("patient", "100 AC");
    work.write("talk.c", "main() { puts(\"0\"); }");
    assertThat(sums.outcomes()).containsEntry("patient", "0 WA");
  }

  @Test
  void anInteractorThatDiesOfTheEndOfItsInputIsToldSo() {
    contest("icpc", 1, "if (getchar() == EOF) abort();", Map.of("crash", QUICK.get("crash")));
    assertThat(sums.grade().exited(3).err())
        .contains("once the program had ended with signal 6", "must reject when its input ends");
  }

  @Test
  void initOffersAnInteractorThoughThereAreNoAnswers() {
    contest("icpc", 1, "", Map.of("right", QUICK.get("right")));
    work.write("cases/sum/interactor.c", interactor("icpc", ""));
    work.jury("init", "@subs", "--cases", "@cases", "--out", "@draft.yaml").exited(0);
    work.write(
        "jury.yaml",
        work.read("draft.yaml").replace("# interactor", "interactor").replace("testlib", "icpc"));
    assertThat(sums.outcomes()).containsEntry("right", "100 AC");
  }

  @Test
  void whatATestlibInteractorLeavesIsChecked() {
    sums.cases("cases/sum", 2).contestFile("interactor: {source: talk.c, protocol: testlib}");
    work.write(
        "talk.c",
        "#include <stdio.h>\nint main(int c, char **v) { int n; fscanf(fopen(v[1], \"r\"), \"%d\", &n); printf(\"%d\\n\", n); fflush(stdout);"
            + " scanf(\"%d\", &n); fprintf(fopen(v[2], \"w\"), \"%d\", n); }");
    work.write("subs/ann/sum.c", "main() { puts(\"2\"); }");
    assertThat(sums.outcomes()).containsEntry("ann", "50 AC WA");
    work.write("check.c", "main() { dprintf(2, \"points 0.5\"); return 7; }");
    sums.contestFile(
        "interactor: {source: talk.c, protocol: testlib}",
        "checker: {source: check.c, protocol: testlib}");
    assertThat(sums.outcomes()).containsEntry("ann", "50 PARTIAL PARTIAL");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "validation: custom interactive",
        "problem_format_version: 2025-09\ntype: interactive"
      })
  void aPackageSaysThatItIsInteractive(String settings) {
    work.write("cases/sum/problem.yaml", "name: Sum\n" + settings);
    work.write("cases/sum/data/secret/1.in", "1\n");
    work.write(
        "cases/sum/output_validator" + (settings.startsWith("validation") ? "s" : "") + "/talk.c",
        interactor("icpc", ""));
    work.write(
        "cases/sum/submissions/accepted/a.c", "#include <stdio.h>\nmain() { " + ANSWER + " }");
    work.write(
        "cases/sum/submissions/wrong_answer/b.c", "#include <stdio.h>\nmain() { " + WRONG + " }");
    work.write("subs/ann/sum.c", work.read("cases/sum/submissions/accepted/a.c"));
    work.grade("--fail-on-reject").exited(0);
    work.jury("verify", "@cases").exited(0);
    work.grade("--only", "outputs").refused("takes only programs");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      interactor: {source: talk.c, protocol: cms, processes: 2} | time: 1         | several of a contestant's processes
      interactor: {source: talk.c}                              | time: 1         | needs its protocol
      interactor: {source: talk.c, protocol: icpc}              | compare: tokens | gives the verdict itself
      interactor: {source: talk.c, protocol: icpc}              | io: stdio       | no use for io
      interactor: {source: talk.c, protocol: cms}               | passes: 2       | icpc protocol
      """)
  void whatCannotBeJudgedIsRefusedByName(String line, String other, String cause) {
    contest("icpc", 1, "", Map.of("right", QUICK.get("right")));
    sums.contestFile(line, other).grade().refused(cause);
  }

  private static Map.Entry<String, List<String>> row(String name, String body, String verdict) {
    return Map.entry(name, List.of(body, verdict));
  }

  private static String interactor(String protocol, String first) {
    boolean cms = protocol.equals("cms");
    return "#include <stdio.h>\n#include <time.h>\nint main(int c, char **v) { "
        + (cms
            ? "FILE *input = stdin, *in = fopen(v[1], \"r\"), *out = fopen(v[2], \"w\");"
            : "FILE *input = fopen(v[1], \"r\"), *in = stdin, *out = stdout;")
        + first
        + " int n, got; fscanf(input, \"%d\", &n); fprintf(out, \"%d\\n\", n); fflush(out);"
        + " int right = fscanf(in, \"%d\", &got) == 1 && got == 2 * n; "
        + (cms
            ? "printf(\"%f\", (double)(right ? 1 : 0));"
            : protocol.equals("icpc") ? "return right ? 42 : 43;" : "return !right;")
        + " }";
  }

  /** Cases differ only in what follows the number, so that none is recalled for another. */
  private void contest(
      String protocol,
      int cases,
      String interactorsFirstSteps,
      Map<String, List<String>> programs) {
    for (int number = 1; number <= cases; number++) {
      work.write("cases/sum/" + number + ".in", "1 " + number + "\n");
    }
    sums.contestFile("interactor: {source: talk.c, protocol: " + protocol + "}");
    work.write("talk.c", interactor(protocol, interactorsFirstSteps));
    programs.forEach(
        (name, row) ->
            work.write(
                "subs/" + name + "/sum.c",
                "#include <stdio.h>\nint main() { " + row.get(0) + " }"));
  }

  private void assertVerdicts(Map<String, List<String>> programs, String... options) {
    sums.grade(options).exited(0);
    Report report = work.report();
    assertThat(report.names()).containsExactlyInAnyOrderElementsOf(programs.keySet());
    programs.forEach(
        (name, row) ->
            assertThat(report.results(name))
                .as(name)
                .allSatisfy(
                    result -> assertThat(result.get("verdict").asText()).isEqualTo(row.get(1))));
  }
}
