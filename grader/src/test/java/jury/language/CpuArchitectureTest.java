package jury.language;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs that were written for another processor. */
class CpuArchitectureTest {
  private static final Languages LANGUAGES = new Languages(List.of());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          X86_64  | c   | #pragma GCC target("avx2,popcnt")                      | ~~
          X86_64  | c   | # pragma GCC target "sse4.2", "tune=native" // fast    | // fast
          X86_64  | c   | _Pragma("GCC target(\\"avx\\")") int a;                | int a;
          X86_64  | c   | __attribute__((target("avx2"))) int f();               | __attribute__(( )) int f();
          X86_64  | c   | __attribute__((optimize("O3"), __target__("bmi")))     | __attribute__((optimize("O3"), ))
          X86_64  | c   | __attribute__((target_clones("avx2", "default")))      | __attribute__(( ))
          X86_64  | cpp | [[gnu::target("avx2")]] int f();                       | [[ ]] int f();
          X86_64  | cpp | #include<x86intrin.h>                                  | #include <stdlib.h>
          X86_64  | rs  | #[target_feature(enable = "avx2")] unsafe fn f() {}    | unsafe fn f() {}
          X86_64  | pas | {$ASMMODE intel}                                       | { ASMMODE intel}
          AARCH64 | c   | #pragma GCC target("+sve")                             | ~~
          AARCH64 | c   | __attribute__((target("arch=armv8-a+crc")))            | __attribute__(( ))
          AARCH64 | c   | #include <arm_neon.h>                                  | #include <stdint.h>
          AARCH64 | rs  | #[target_feature(enable = "neon")] fn                  | fn
          """)
  void aRequestIsLeftOutOnlyOnTheOtherProcessor(
      CpuArchitecture meant, String extension, String source, String without) {
    Language language = requireNonNull(LANGUAGES.of("a." + extension));
    String lines = "\r\n" + source + "\r\n\n";
    assertThat(meant.withoutForeignRequests(lines, language)).isEqualTo(lines);
    assertThat(meant.other().withoutForeignRequests(lines, language))
        .isEqualToNormalizingWhitespace(without)
        .startsWith("\r\n")
        .endsWith("\r\n\n");
  }

  @Test
  void aPragmaMayGoOnOverSeveralLines() {
    String source = "#pragma GCC target(\"sse,\\\r\navx\", \\\n\"bmi\")\nint a;";
    assertThat(
            CpuArchitecture.AARCH64
                .withoutForeignRequests(source, requireNonNull(LANGUAGES.of("a.c")))
                .replace(" ", ""))
        .isEqualTo("\r\n\n\ninta;");
  }

  @Test
  void textThatOnlyLooksLikeARequestStays() {
    String source =
        "#pragma GCC optimize(\"O3\")\nputs(\"#include <immintrin.h> #include <arm_neon.h>\"); target(\"avx\");";
    for (CpuArchitecture here : CpuArchitecture.values()) {
      assertThat(here.withoutForeignRequests(source, requireNonNull(LANGUAGES.of("a.c"))))
          .isEqualTo(source);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          AARCH64 | true  | #include <immintrin.h>           | a.c:2:1: error: ‘__m256i’ does not name a type
          AARCH64 | false | __m256i a;                       | a.c:2:1: error: ‘__m256i’ does not name a type
          AARCH64 | false | #include <immintrin.h>           | a.c:2:1: error: expected ‘;’ before ‘}’ token
          AARCH64 | true  | #include <nmmintrin.h>           | a.c:(.text+0x1c): undefined reference to `_mm_popcnt_u32'
          AARCH64 | true  | __attribute__((target(AVX)))     | a.c:1:1: error: pragma or attribute ‘target("avx2")’ is not valid
          AARCH64 | false | #pragma GCC target("+typo")      | a.c:1:1: error: pragma or attribute ‘target("+typo")’ is not valid
          AARCH64 | true  | __float128 a;                    | a.c:1:1: error: ‘__float128’ does not name a type
          AARCH64 | true  | asm("divl %2" : "=a"(q));        | a.c:1:9: error: impossible constraint in ‘asm’
          AARCH64 | true  | __asm__("pause");                | {standard input}:15: Error: unknown mnemonic `pause'
          AARCH64 | false | asm("umulh %x0, %x1");           | {standard input}:15: Error: comma expected at operand 3
          AARCH64 | false | asm(".incbin \\"x\\"");          | {standard input}:15: Error: file not found: x
          AARCH64 | true  | use std::arch::x86_64::*;        | error[E0432]: unresolved import `std::arch::x86_64`
          AARCH64 | true  | asm mov eax, 1 end;              | a.pas(2,10) Error: Assembler syntax error in operand
          X86_64  | true  | #include <arm_neon.h>            | a.c:2:1: error: ‘vaddq_u32’ was not declared in this scope
          X86_64  | false | int main() { value_u32 = 1; }    | a.c:2:1: error: ‘value_u32’ was not declared in this scope
          X86_64  | true  | asm("mrs %0, cntvct_el0");       | a.c:1: Error: no such instruction: `mrs %rax,cntvct_el0'
          X86_64  | false | asm("movl %eax");                | a.c:1: Error: number of operands mismatch for `mov'
          """)
  void aFailedBuildShowsWhetherItNeedsTheOtherProcessor(
      CpuArchitecture here, boolean needsOther, String code, String error) {
    assertThat(here.signOfOther("a.c: In function 'main':\n" + error, code).isPresent())
        .isEqualTo(needsOther);
  }

  @Test
  void onlyAProgramThatNeedsTheOtherProcessorIsTheJudgesMatter(@TempDir Path root) {
    Needs.sandbox("g++");
    CpuArchitecture other = CpuArchitecture.ofThisMachine().orElseThrow().other();
    boolean x86 = other == CpuArchitecture.X86_64;
    String target = x86 ? "target(\"avx2\")" : "target(\"+sve\")";
    String start =
        "#pragma GCC %s\n#include <%s.h>\n#include <stdio.h>\n__attribute__((%s)) int main() { "
            .formatted(target, x86 ? "immintrin" : "arm_neon", target);
    Workspace work = new Workspace(root);
    Sums sums = new Sums(work).cases("cases/sum", 1).contestFile();
    work.write("subs/asks/sum.cpp", start + "puts(\"2\"); }");
    work.write("subs/broken/sum.c", start + "puts(\"2\") }");
    work.write("subs/vectors/sum.cpp", start + (x86 ? "__m256i" : "int32x4_t") + " a; }");
    work.write(
        "subs/assembly/sum.c", start + "asm(\"" + (x86 ? "rdtsc" : "mrs x0, nzcv") + "\"); }");
    sums.grade().exited(3);
    assertThat(work.report().firstVerdicts())
        .isEqualTo(
            Map.of(
                "asks", "AC",
                "broken", "CE compile_error",
                "vectors", "JE other_processor",
                "assembly", "JE other_processor"));
    assertThat(work.report().message("broken", "1")).contains("sum.c:4:");
    assertThat(work.report().message("vectors", "1")).contains("needs an " + other + " processor");
  }
}
