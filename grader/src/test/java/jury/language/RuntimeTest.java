package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What other judges allow, on programs that add two numbers. */
class RuntimeTest {
  private static final String PYTHON = "print(sum(map(int, input().split())))\n";
  private static final String DEEP =
      "int down(int n) { volatile char pad[99] = {0}; return n ? down(n - 1) + pad[0] : 2; }\n"
          + "main() { printf(\"%d\", down(300000)); }";

  private final Workspace work;
  private final Sums sums;

  RuntimeTest(@TempDir Path root) {
    Needs.sandbox("python3");
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 1).contestFile("time: 5");
  }

  @Test
  void ordinaryHabitsAreAccepted() {
    Needs.tools("fpc", "javac");
    work.write(
        "subs/stack/sum.py",
        "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (1 << 29, resource.getrlimit(resource.RLIMIT_STACK)[1]))\n"
            + PYTHON);
    work.write("subs/digits/sum.py", "str(10 ** 5000) + str(" + "1".repeat(5000) + ")\n" + PYTHON);
    work.write(
        "subs/debug/sum.py", "import sys\nsys.stderr.write('trace\\n' * 3_000_000)\n" + PYTHON);
    work.write("subs/library/random.py", "import statistics, random\nrandom.seed(1)\n" + PYTHON);
    work.write("subs/own-name/sum.py", "assert __file__.endswith('/sum.py')\n" + PYTHON);
    work.write("subs/unit/math.pas", "uses math; begin writeln(max(2, 0)) end.");
    work.write(
        "subs/reserved/sum.c",
        "#include <stdlib.h>\nmain() { volatile char *p = malloc(3L << 30); p[9] = 2; printf(\"%d\", p[9]); }");
    work.write(
        "subs/shadow/sum.c",
        "#include <sys/mman.h>\nmain() { printf(\"%d\", 2 * (mmap(0, 1L << 40, 3, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0) != MAP_FAILED)); }");
    work.write(
        "subs/table/sum.c",
        "int table[35000000] = {2}; main() { printf(\"%d\", table[getchar() - '1']); }");
    work.write(
        "subs/java/Sum.java",
        "class Sum { static int down(int n) { return n == 0 ? 2 : down(n - 1) | n & 0; }"
            + " public static void main(String[] a) { System.out.print(down(3_000_000)); } }");
    assertThat(sums.outcomes())
        .as(() -> work.read("report.json"))
        .hasSize(10)
        .allSatisfy((name, outcome) -> assertThat(outcome).isEqualTo("100 AC"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--jobs=1", "--no-sandbox"})
  void theEndOfStandardErrorIsKeptForEveryRejection(String option) {
    work.write(
        "subs/wrong/sum.py",
        "import sys\nsys.stderr.write('x' * 9_000_001 + 'last words')\nprint(0)");
    work.write("subs/crash/sum.py", "1 / 0");
    assertThat(sums.outcomes(option)).isEqualTo(Map.of("wrong", "0 WA", "crash", "0 RTE"));
    assertThat(work.report().result("wrong", "1").get("stderr").asText()).endsWith("xxlast words");
    assertThat(work.report().result("crash", "1").get("stderr").asText())
        .contains("File \"sum.py\"");
  }

  @Test
  void standardErrorCountsWhereTheFormatSaysSo() {
    work.write(
        "cases/sum/problem.yaml",
        "problem_format_version: 2025-09\nname: Sum\nuuid: x\nlimits: {output: 1}");
    sums.cases("cases/sum/data/secret", 1);
    work.write("subs/debug/sum.py", "import sys\nsys.stderr.write('x' * 2_000_000)\n" + PYTHON);
    assertThat(sums.outcomes()).containsEntry("debug", "0 OLE");
  }

  @Test
  void aRepairNeverChangesWhatAProgramComputes() {
    Charset old = Charset.forName("windows-1251");
    work.write("subs/comment/sum.py", ("# сумма\n" + PYTHON).getBytes(old));
    work.write("subs/declared/sum.py", "# coding: cp1251\nprint(len(set('аб')))".getBytes(old));
    work.write("subs/literal/sum.py", "print(len(set('''\n#аб''')) - 2)".getBytes(old));
    work.write(
        "subs/joined/sum.c", "main() { printf(\"%d\", (int)strlen(\"я\\\nя\")); }".getBytes(old));
    assertThat(sums.outcomes())
        .isEqualTo(
            Map.of(
                "comment", "100 AC", "declared", "100 AC", "literal", "0 CE", "joined", "100 AC"));
    assertThat(work.report().message("literal", "1")).contains("UTF-8");
  }

  @Test
  void compilerMessagesHoldNothingOfJurysOwn() {
    work.write("subs/syntax/sum.c", "void main() { " + "x = ; ".repeat(20) + "}");
    work.write("subs/link/sum.c", "void main() { absent(); }");
    work.write("subs/python/sum.py", "print(");
    assertThat(sums.outcomes().values()).containsOnly("0 CE");
    assertThat(work.report().json().findValuesAsText("compilerMessage"))
        .hasSize(3)
        .allSatisfy(
            message ->
                assertThat(message).contains("sum.").doesNotContain("-Wno", "-fmax", "jury"));
  }

  @Test
  void aVirtualEnvironmentBringsItsPackages() throws Exception {
    assertThat(
            new ProcessBuilder(
                    "python3", "-m", "venv", "--without-pip", work.path("venv").toString())
                .start()
                .waitFor())
        .isZero();
    try (Stream<Path> folders = Files.walk(work.path("venv/lib"))) {
      Files.writeString(
          folders
              .filter(each -> each.endsWith("site-packages"))
              .findFirst()
              .orElseThrow()
              .resolve("extra.py"),
          "");
    }
    work.write("languages.yaml", "python3: {tool: " + work.path("venv/bin/python3") + "}");
    work.write("subs/ann/sum.py", "import extra\n" + PYTHON);
    assertThat(sums.outcomes("--languages", "@languages.yaml")).containsEntry("ann", "100 AC");
  }

  @ParameterizedTest
  @CsvSource({"-S -s 8192, AC", "-s 8192, JE inherited_limit"})
  void aLimitOfTheOrganizersShellIsNeverTheContestantsCrash(String limit, String verdict)
      throws Exception {
    work.write("subs/ann/sum.c", DEEP);
    ProcessBuilder jury = work.process("grade", "jury.yaml", "--no-cache");
    jury.command().addAll(0, List.of("sh", "-c", "ulimit " + limit + " && exec \"$@\"", "sh"));
    work.finish(jury);
    assertThat(work.report().verdict("ann", "1")).isEqualTo(verdict);
  }

  @Test
  void aLanguageMayHaveMoreTime() {
    String busy = "import time\nwhile time.process_time() < 0.5: pass\n" + PYTHON;
    work.write("subs/ann/sum.py", busy);
    assertThat(sums.outcomes("--time-limit", "0.2")).containsEntry("ann", "0 TLE");
    work.write("jury.yaml", work.read("jury.yaml") + "languages: {python3: {time_factor: 5}}\n");
    assertThat(sums.outcomes("--time-limit", "0.2")).containsEntry("ann", "100 AC");
    assertThat(work.report().contestant("ann").at("/problems/0/program/timeLimitMillis").asInt())
        .isEqualTo(1000);
  }

  @Test
  void aValidatorsBuildScriptCanUseJavac() {
    Needs.tools("javac");
    work.write("cases/sum/problem.yaml", "name: Sum\nvalidation: custom");
    sums.cases("cases/sum/data/secret", 1).outputs("subs/ann", "-");
    work.write(
        "cases/sum/output_validators/v/V.java",
        "class V { public static void main(String[] a) { System.exit(42); } }");
    work.script("cases/sum/output_validators/v/build", "#!/bin/sh\njavac V.java");
    work.script("cases/sum/output_validators/v/run", "#!/bin/sh\nexec java -cp \"${0%/*}\" V");
    assertThat(sums.outcomes()).containsEntry("ann", "100 AC");
  }

  @Test
  void casesLargerThanTheHeapAreGraded() throws Exception {
    byte[] line = "0123456789".repeat(100_000).getBytes(UTF_8);
    try (OutputStream out = Files.newOutputStream(work.path("cases/sum/1.in"))) {
      for (int megabyte = 0; megabyte < 40; megabyte++) {
        out.write(line);
      }
    }
    Files.copy(
        work.path("cases/sum/1.in"),
        work.path("cases/sum/1.ans"),
        StandardCopyOption.REPLACE_EXISTING);
    for (int team = 0; team < 3; team++) {
      work.write(
          "subs/t" + team + "/sum.c",
          "char b[65536]; main() { int n"
              + team
              + ", n; while ((n = read(0, b, sizeof b)) > 0) write(1, b, n); }");
    }
    ProcessBuilder jury = work.process("grade", "jury.yaml", "--jobs", "3", "--fail-on-reject");
    jury.command().set(1, "-Xmx32m");
    work.finish(jury).exited(0);
    assertThat(work.report().scores().values()).containsExactly(100.0, 100.0, 100.0);
  }
}
