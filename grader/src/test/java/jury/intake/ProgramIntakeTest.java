package jury.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import jury.testing.Needs;
import jury.testing.Report;
import jury.testing.Workspace;
import jury.testing.Zip;
import jury.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramIntakeTest {
  private static final String RIGHT = "main() { puts(\"49\"); }";

  private final Workspace work;

  ProgramIntakeTest(@TempDir Path root) {
    Needs.sandbox();
    work = new Workspace(root).withCases();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a/ttwo.c;b/ttwo/any.c;c/src/Ttwo_v2.c | a;b;c |
      ttwo/a/any.c;ttwo/b.c                 | a;b   |
      a/ttwo/any.c;a/pots/other.c           | a     |
      ttwo.c                                | subs  |
      ttwo/main.c                           | subs  |
      a.c;b.c;c/any.c                       | a;b;c | ttwo
      a.c;b.c;mine.c                        | a;b;mine | ttwo
      ttwo/a.c;ttwo/b.c;ttwo/sol.c          | a;b;sol |
      x/ttwo/a.c;x/ttwo/b.c;x/ttwo/c.c      | a;b;c |
      export/a.c;export/b.c                 | a;b   | ttwo
      a/any.c                               | a     | ttwo
      """)
  void findsThePrograms(String files, String contestants, String problem) {
    Text.split(files, ';').forEach(file -> work.write("subs/" + file, RIGHT));
    (problem == null ? work.grade() : work.grade("--problem", problem)).exited(0);
    assertThat(work.report().names())
        .isEqualTo(Text.split(contestants, ';'))
        .allMatch(name -> work.report().verdict(name, "ttwo-001").equals("AC"));
  }

  @Test
  void whatAProblemTakesIsOneDecisionForEverybody() {
    work.write("subs/stray/ttwo.c", RIGHT);
    work.write("subs/stray/ttwo.out", "1");
    work.write("subs/both/ttwo.c", RIGHT);
    work.write("subs/both/ttwo-001.out", "1");
    work.grade()
        .refused(
            "1 hold a program, 0 saved outputs, and 1 both", "--only programs", "--only either");

    work.write("subs/third/ttwo.c", RIGHT);
    assertThat(work.grade().exited(0).err()).contains("ttwo: 1 case, 100 points; takes programs");
    assertThat(work.report().scores())
        .isEqualTo(Map.of("both", 100.0, "stray", 100.0, "third", 100.0));
    assertThat(work.report().ignored("both"))
        .singleElement()
        .asString()
        .startsWith("both/ttwo-001.out");

    work.write("subs/saver/ttwo-001.out", "49");
    work.grade().refused("--only");
    assertThat(work.grade("--only", "programs").exited(0).err())
        .contains("saver: ttwo takes programs, but there are only saved outputs");
    work.grade("--only", "either").exited(0);
    assertThat(work.report().scores().values()).hasSize(4).containsOnly(100.0);
    assertThat(work.grade("--only", "outputs").exited(0).err())
        .contains("third: third/ttwo.c is a program, but ttwo takes saved outputs");
    assertThat(work.report().scores())
        .isEqualTo(Map.of("both", 0.0, "stray", 0.0, "third", 0.0, "saver", 100.0));
  }

  @Test
  void draftsBesideTheProgramCostNothing() {
    Needs.tools("python3", "fpc");
    String wrong = "main() { puts(\"1\"); }";
    work.write("subs/named/ttwo/ttwo.c", RIGHT);
    work.write("subs/named/ttwo/main.c", wrong);
    work.write("subs/named/ttwo/ttwo_brute.py", "print(1)");
    work.write("subs/main-first/ttwo/main.c", RIGHT);
    work.write("subs/main-first/ttwo/gen.c", wrong);
    work.write("subs/unfinished/ttwo/ttwo.c", RIGHT);
    work.write("subs/unfinished/ttwo/idea.c", "not even C");
    work.write("subs/huge/ttwo/ttwo.c", RIGHT);
    work.write("subs/huge/ttwo/table.c", " ".repeat(2 << 20));
    work.write("subs/imported/ttwo/ttwo.py", "print(49)");
    work.write("subs/imported/ttwo/try_it.py", "import ttwo\nprint(1)");
    work.write("subs/module/ttwo/ttwo.py", "ANSWER = 49");
    work.write("subs/module/ttwo/main.py", "# reads data/*.in\nimport ttwo\nprint(ttwo.ANSWER)");
    work.write("subs/like-a-test/ttwo/meeting_test.c", RIGHT);
    work.write("subs/lettered/B-ttwo/any.c", RIGHT);
    work.write("subs/pascal/ttwo/any.pas", "{ no unit x; here }\nbegin writeln(49) end.");
    work.write("subs/pascal/ttwo/spare.pas", "unit spare; interface implementation end.");
    work.grade().exited(0);
    assertThat(work.report().scores())
        .hasSize(9)
        .allSatisfy((name, score) -> assertThat(score).as(name).isEqualTo(100));
    assertThat(work.report().ignored("named")).hasSize(2);
  }

  @Test
  void otherFilesNeitherReplaceNorBreakTheProgram() {
    Needs.tools("python3", "javac");
    String java = "class Main { public static void main(String[] a) { System.out.print(49); } }";
    work.write("subs/tested/ttwo.py", "open('ttwo.out', 'w', encoding='utf-8-sig').write('49')");
    work.write("subs/tested/test_ttwo.py", "import ttwo");
    work.write("subs/tested/.ipynb_checkpoints/ttwo-checkpoint.py", "print(1)");
    work.write("subs/package/ttwo/main.py", "print(49)");
    work.write("subs/package/ttwo/__init__.py", "");
    work.write("subs/comment/ttwo.c", "// no queue is needed\n" + RIGHT);
    work.write("subs/comment/queue.c", "unfinished");
    work.write("subs/twin/ttwo.java", java);
    work.write("subs/twin/Main.java", java.replace("49", "1"));
    work.write("subs/backslash/ttwo.c", ("// \u0095\\\n" + RIGHT).getBytes(ISO_8859_1));
    work.write("subs/rivals/ttwo/First.java", java.replace("Main", "First"));
    work.write(
        "subs/rivals/ttwo/Second.java", "// see First.java\n" + java.replace("Main", "Second"));
    work.grade().exited(0);
    Report report = work.report();
    assertThat(report.names())
        .filteredOn(name -> report.score(name) < 100)
        .containsExactly("rivals");
    assertThat(report.verdict("rivals", "ttwo-001")).isEqualTo("MISSING conflict");
  }

  @Test
  void twoProgramsAreNeverChosenBetweenAndOddOnesAreExplained() {
    work.write("subs/two/ttwo.c", RIGHT);
    work.write("subs/two/ttwo.py", "print(49)");
    work.write("subs/copy/ttwo.c", RIGHT);
    work.write("subs/copy/again.zip", new Zip().add("ttwo.c", RIGHT).bytes());
    work.write("subs/large/ttwo.c", RIGHT + " ".repeat(1 << 20));
    work.write("subs/long.zip", new Zip().add("ttwo/" + "x".repeat(300) + ".c", RIGHT).bytes());
    String folder = "x".repeat(300);
    work.write(
        "subs/deep.zip",
        new Zip()
            .add("ttwo/main.c", "#include \"" + folder + "/part.h\"\n" + RIGHT)
            .add("ttwo/" + folder + "/part.h", "")
            .bytes());
    work.write("subs/unnamed/work.c", RIGHT);
    work.grade().exited(0);
    Report report = work.report();
    assertThat(report.verdict("two", "ttwo-001")).isEqualTo("MISSING conflict");
    assertThat(report.message("two", "ttwo-001")).contains("two/ttwo.c, two/ttwo.py");
    assertThat(report.verdict("copy", "ttwo-001")).isEqualTo("AC");
    assertThat(report.verdict("large", "ttwo-001")).isEqualTo("CE source_limit");
    assertThat(report.verdict("long", "ttwo-001")).isEqualTo("AC");
    assertThat(report.verdict("deep", "ttwo-001")).isEqualTo("CE bad_name");
    assertThat(report.ignored("unnamed")).singleElement().asString().contains("no known problem");
  }
}
