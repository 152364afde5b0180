package jury.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each further language, with its real compiler, on programs that add two numbers. */
class LanguagesTest {
  private final Workspace work;
  private final Sums sums;

  LanguagesTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 1).contestFile("time: 5", "memory: 512");
  }

  /** The right program recurses 300,000 deep. */
  static Stream<Arguments> programs() {
    return Stream.of(
        Arguments.of(
            "pypy3",
            "pypy",
            "import sys\nsys.setrecursionlimit(10**6)\ndef down(n): return n and down(n - 1)\nprint(sum(map(int, input().split())) + down(300000))",
            "print(1 // 0)"),
        Arguments.of(
            "kotlinc",
            "kt",
            "fun down(n: Int): Int = if (n == 0) 0 else down(n - 1) * n\nfun main() { println(readLine()!!.split(\" \").map { it.toInt() }.sum() + down(300000)) }",
            "fun main() { listOf(1)[2] }"),
        Arguments.of(
            "rustc",
            "rs",
            "fn down(n: u32) -> u32 { let pad = [n; 20]; if n == 0 { 0 } else { down(n - 1) & unsafe { std::ptr::read_volatile(&pad[3]) } } }\n"
                + "fn main() { let async = 0; let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();"
                + " println!(\"{}\", s.split_whitespace().map(|w| w.parse::<u32>().unwrap()).sum::<u32>() + down(300000) + async) }",
            "fn main() { let none: Option<u8> = None; none.unwrap(); }"),
        Arguments.of(
            "go",
            "go",
            "package main\nimport \"fmt\"\nfunc down(n int) int { if n == 0 { return 0 }; return down(n-1) * n }\n"
                + "func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b + down(300000) + int(make([]byte, 3<<30)[a])) }",
            "package main\nfunc main() { panic(1) }"),
        Arguments.of(
            "mcs",
            "cs",
            "using System; using System.Linq; class Sum { static int Down(int n) { return n == 0 ? 0 : Down(n - 1) * n; }"
                + " static void Main() { Console.WriteLine(Console.ReadLine().Split().Sum(int.Parse) + new System.Numerics.BigInteger(Down(300000))); } }",
            "class Sum { static void Main() { throw new System.Exception(); } }"),
        Arguments.of(
            "node",
            "js",
            "const down = n => n && down(n - 1) * n; const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ').map(Number);"
                + " console.log(a + b + down(300000));",
            "null.x"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("programs")
  void acceptsTheRightAndExplainsTheWrong(
      String tool, String extension, String right, String crashing) {
    Needs.sandbox(tool);
    work.write("subs/right/sum." + extension, right);
    work.write("subs/crashing/sum." + extension, crashing);
    work.write("subs/broken/sum." + extension, "} not a program (");
    assertThat(sums.outcomes())
        .as(() -> work.read("report.json"))
        .isEqualTo(Map.of("right", "100 AC", "crashing", "0 RTE", "broken", "0 CE"));
    assertThat(work.report().result("crashing", "1").path("stderr").asText()).isNotBlank();
    assertThat(work.read("report.json")).doesNotContain("unknown version", "VM warning");
  }

  static Stream<Arguments> rightPrograms() {
    return Stream.concat(
        programs(),
        Stream.of(
            Arguments.of(
                "java",
                "java",
                "class Sum { public static void main(String[] args) throws Exception { java.io.File.createTempFile(\"sum\", \"\"); System.out.println(2); } }")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("rightPrograms")
  void acceptsTheRightUnderLandlockToo(String tool, String extension, String right) {
    Needs.sandbox(tool);
    work.write("subs/right/sum." + extension, right);
    work.juryUnder("landlock-1", "grade", "@jury.yaml", "--report", "@report.json").exited(0);
    assertThat(work.report().json().at("/execution/confinement").asText()).isEqualTo("landlock");
    assertThat(work.report().verdict("right", "1"))
        .as(() -> work.read("report.json"))
        .isEqualTo("AC");
  }

  @Test
  void aGoLibraryIsNoProgram() {
    Needs.sandbox("go");
    new Sums(work).cases("cases/sum", 1);
    work.write("subs/ann/sum.go", "package sum\nfunc main() {}");
    work.grade().exited(0);
    assertThat(work.report().verdict("ann", "1")).isEqualTo("CE compile_error");
  }
}
