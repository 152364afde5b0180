package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A source file's name never decides whether it builds. */
class BuildNamesTest {
  private static final Languages LANGUAGES = new Languages(List.of());

  private final Workspace work;
  private final Sums sums;

  BuildNamesTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 1).contestFile("time: 5");
  }

  @Test
  void theToolGetsOneNameWhateverTheFileIsCalled() {
    for (String extension : List.of("go", "java", "kt", "cs", "rs", "pas", "py", "js", "mjs")) {
      Stream<String> stems =
          Stream.of("sum_test", "_a", "a_windows", "my sum (1)", "a.b", "两", "module-info", "-o");
      assertThat(
              stems
                  .flatMap(
                      stem ->
                          Stream.of(extension, extension.toUpperCase(Locale.ROOT))
                              .map(each -> stem + "." + each))
                  .map(name -> builtName(name, "")))
          .containsOnly("JurySource001." + extension);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Stack.java | public final class Main {}                | Main.java
          a.JAVA     | public non-sealed class B {}              | B.java
          Stack.java | class Main { public class Inner {} }      | JurySource001.java
          Sum.java   | public record Pair() {} void main() {}    | JurySource001.java
          sum.py     | open(__file__[:-2] + 'in')                | sum.py
          sum.PY3    | print(sys.argv[0])                        | sum.py
          random.py  | import random; print(__file__)            | JurySource001.py
          sum.C      | int main() {}                             | sum.C
          SUM.CPP    | int main() {}                             | SUM.cpp
          """)
  void aNameThatTheProgramReliesOnIsKept(String name, String source, String built) {
    assertThat(builtName(name, source)).isEqualTo(built);
  }

  /** Each program prints 2. */
  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          go      | _Sum_windows_test.GO | package main; import "fmt"; func main() { fmt.Print(2) }
          javac   | Stack.java           | import java.util.*; class Main { public static void main(String[] x) { System.out.print(new Stack<Long>().push(2L)); } }
          rustc   | my 两 (1).v2.RS      | fn main() { print!("2") }
          fpc     | my "sum" (1).v2.PAS  | uses math; begin write(max(1, 2)) end.
          mcs     | a,b;*.CS             | class A { static void Main() { System.Console.Write(2); } }
          node    | a#b%.MJS             | import os from 'os'; console.log(2)
          python3 | random.PY            | import random; print(random.randint(2, 2))
          gcc     | 两 "a" %s.c          | main() { puts("2"); }
          """)
  void aProgramUnderAnAwkwardNameIsAccepted(String tool, String name, String source) {
    Needs.sandbox(tool);
    work.write("subs/ann/" + name, source);
    assertThat(sums.outcomes("--layout", "{contestant}"))
        .as(() -> work.read("report.json"))
        .containsEntry("ann", "100 AC");
  }

  @Test
  void programsOfSeveralFilesBuildAndMessagesHaveTheAuthorsNames() {
    Needs.sandbox("javac", "python3");
    String main = "public static void main(String[] x) { System.out.print(%s); }";
    work.write("subs/swapped/A.java", "public class B { " + main.formatted("A.TWO") + " }");
    work.write("subs/swapped/B.java", "public class A { static int TWO = 2; }");
    work.write(
        "subs/draft/Sum.java",
        "import java.util.*; class Main { " + main.formatted("new Stack<>().push(2)") + " }");
    work.write("subs/draft/Stack.java", "class Main { " + main.formatted("0") + " }");
    work.write("subs/module/sum.py", "import helper\nprint(helper.TWO)");
    work.write("subs/module/helper.PY", "TWO = 2");
    work.write("subs/broken/两 Sum.java", "class Main { " + main.formatted("?") + " }");
    work.write("subs/crashing/两 sum.PY", "print(1 // 0)");
    assertThat(sums.outcomes())
        .as(() -> work.read("report.json"))
        .containsEntry("swapped", "100 AC")
        .containsEntry("draft", "100 AC")
        .containsEntry("module", "100 AC");
    assertThat(work.report().message("broken", "1")).contains("两 Sum.java:1");
    assertThat(work.report().result("crashing", "1").path("stderr").asText()).contains("两 sum.PY");
    assertThat(work.read("report.json")).doesNotContain("JurySource");
  }

  private static String builtName(String name, String source) {
    Program program = Program.of(requireNonNull(LANGUAGES.of(name)), name, source.getBytes(UTF_8));
    return new BuildNames(program).program().entry();
  }
}
