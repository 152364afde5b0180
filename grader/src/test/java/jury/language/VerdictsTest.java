package jury.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.testing.Needs;
import jury.testing.Report;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each verdict in each language, with the real compilers and the real sandbox. */
class VerdictsTest {
  private static final List<String> VERDICTS =
      List.of("AC", "WA", "CE", "RTE", "TLE", "MLE", "OLE");

  private final Workspace work;

  VerdictsTest(@TempDir Path root) {
    work = new Workspace(root).withOneCase();
  }

  /** A tool, an extension, a frame, and a body for each verdict. */
  static Stream<Arguments> languages() {
    return Stream.of(
        Arguments.of(
            "gcc",
            "c",
            "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) { BODY }",
            List.of(
                "puts(\"49\");",
                "puts(\"48\");",
                "nonsense;",
                "fputs(\"last words\", stderr); abort();",
                "for (;;);",
                "for (;;) { char *volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }",
                "for (;;) printf(\"%9999d\", 1);")),
        Arguments.of(
            "g++",
            "cpp",
            "#include <stdexcept>\n#include <cstdio>\nint main() { BODY }",
            List.of(
                "puts(\"49\");",
                "puts(\"48\");",
                "nonsense;",
                "throw std::runtime_error(\"last words\");",
                "for (volatile int i;;) i = 1;",
                "std::string big(200 << 20, 'x'); puts(big.c_str() + big.size());",
                "for (;;) printf(\"%9999d\", 1);")),
        Arguments.of(
            "javac",
            "java",
            "class Main { public static void main(String[] args) { BODY } }",
            List.of(
                "System.out.println(49);",
                "System.out.println(48);",
                "nonsense();",
                "throw new Error(\"last words\");",
                "for (;;);",
                "System.out.println(new byte[200 << 20].length);",
                "for (String s = \"x\".repeat(9999);;) System.out.print(s);")),
        Arguments.of(
            "python3",
            "py",
            "BODY\n",
            List.of(
                "print(49)",
                "print(48)",
                "nonsense nonsense",
                "raise ValueError('last words')",
                "while True: pass",
                "big = b'x' * (200 << 20)",
                "while True: print('x' * 9999)")),
        Arguments.of(
            "fpc",
            "pas",
            "var p: pointer; begin BODY end.",
            List.of(
                "writeln(49)",
                "writeln(48)",
                "nonsense",
                "writeln(stderr, 'last words'); halt(3)",
                "while true do",
                "getmem(p, 200 shl 20); fillchar(p^, 200 shl 20, 1)",
                "while true do write(1:200)")));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("languages")
  void givesEachVerdict(String tool, String extension, String frame, List<String> bodies) {
    Needs.sandbox(tool);
    for (int index = 0; index < bodies.size(); index++) {
      work.write(
          "subs/" + VERDICTS.get(index) + "/ttwo." + extension,
          frame.replace("BODY", bodies.get(index)));
    }
    work.grade("--time-limit", "0.5", "--memory-limit", "64").exited(0);
    Report report = work.report();
    for (String verdict : VERDICTS) {
      assertThat(report.verdict(verdict, "")).as(report.message(verdict, "")).startsWith(verdict);
    }
    assertThat(report.contestant("CE").at("/problems/0/program/compilerMessage").asText())
        .contains("nonsense");
    assertThat(report.message("RTE", ""))
        .containsPattern("exit code [13]|signal 6 \\(SIGABRT")
        .contains("last words");
    assertThat(report.result("AC", "").get("peakKiB").asInt()).isPositive();
    assertThat(report.json().at("/execution/limits/ttwo/timeMillis").asInt()).isEqualTo(500);
    assertThat(report.json().at("/execution/toolchains").elements().next().asText())
        .containsPattern("\\d+\\.\\d+");
    assertThat(work.read("report.json")).doesNotContain(work.root().toString());
  }

  @Test
  void oneHugeArrayOrAllocationIsOverTheMemoryLimit() {
    Needs.sandbox();
    work.write("subs/array/ttwo.c", "char big[1L << 40]; int main(int n) { big[n] = 1; }");
    work.write(
        "subs/linkable/ttwo.c",
        "char big[3L << 30]; int main(int n) { for (long at = 0; at < 3L << 30; at += 999) big[at] = n; }");
    work.write(
        "subs/allocation/ttwo.c",
        "#include <stdlib.h>\nint main() { char *volatile p = malloc(1L << 40); *p = 1; }");
    work.write(
        "subs/unused/ttwo.c",
        "char big[1 << 29]; int main(int n) { printf(\"%d\", big[n] + 49); }");
    work.grade().exited(0);
    assertThat(work.report().firstVerdicts())
        .isEqualTo(
            Map.of(
                "linkable",
                "MLE memory_limit",
                "array",
                "MLE memory_limit",
                "allocation",
                "MLE memory_limit",
                "unused",
                "AC"));
  }

  @Test
  void trustedProgramsRunUnconfinedWithTimeAndOutputLimits() {
    Needs.tools("gcc");
    work.write(
        "subs/right/ttwo.c",
        "#include <stdio.h>\nmain() { freopen(\"ttwo.out\", \"w\", stdout); puts(\"49\"); }");
    work.write("subs/loop/ttwo.c", "main() { for (;;); }");
    work.write("subs/sleep/ttwo.c", "main() { sleep(60); }");
    work.write("subs/flood/ttwo.c", "main() { for (;;) printf(\"%9999d\", 1); }");
    work.write("subs/crash/ttwo.c", "main() { abort(); }");
    work.grade("--no-sandbox", "--time-limit", "0.2").exited(0);
    assertThat(work.report().firstVerdicts())
        .isEqualTo(
            Map.of(
                "right",
                "AC",
                "loop",
                "TLE time_limit",
                "sleep",
                "TLE wall_time",
                "flood",
                "OLE output_limit",
                "crash",
                "RTE signal"));
    assertThat(work.report().json().at("/execution/sandbox").asBoolean(true)).isFalse();
  }
}
