package jury.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.FileNames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Contestants write add(a, b), and the organizer's files call it. */
class GradersTest {
  private final Workspace work;
  private final Sums sums;

  GradersTest(@TempDir Path root) {
    Needs.sandbox("g++", "javac", "python3");
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 1).contestFile("include: graders");
  }

  @Test
  void aBrokenGraderIsTheJudgesFailureAndABrokenProgramIsNot() {
    work.write("graders/grader.c", "int main() { return add(1, 1) }");
    work.write("graders/grader.cpp", "int add(int, int); int main() { return add(1, 1); }");
    work.write("graders/grader.py", "from solution import add\nprint(add(1, 1))");
    work.write("subs/right/sum.c", "int add(int a, int b) { return a + b; }");
    work.write("subs/broken/sum.cpp", "int add(int a, int b) { return a + b }");
    work.write("subs/renamed/sum.py", "def add(a, b): return a + b");
    sums.grade().exited(3);
    assertThat(work.report().firstVerdicts())
        .isEqualTo(
            Map.of("right", "JE validator_failed", "broken", "CE compile_error", "renamed", "AC"));
  }

  @Test
  void gradersBesideTheCasesAreNeitherIgnoredNorIncludedWithTheAnswers() {
    work.write("cases/sum/grader.c", "int main() {}");
    work.write("subs/ann/sum.c", "");
    work.grade().refused("looks like a grader", "include:");
    sums.contestFile("include: cases/sum").grade().refused("a folder of their own");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theOrganizersFilesSupplyMainAndWinOverNamesakes(boolean folderForEachLanguage) {
    String main =
        "#include <stdio.h>\n#include \"sum.h\"\nint main() { int a, b; scanf(\"%d%d\", &a, &b); printf(\"%d\", add(a, b)); }";
    Map<String, String> graders =
        Map.of(
            "c/grader.c",
            main,
            "cpp/grader.cpp",
            main,
            "java/Grader.java",
            "public class Grader { public static void main(String[] x) { var in = new java.util.Scanner(System.in);"
                + " System.out.print(Sum.add(in.nextInt(), in.nextInt())); } }",
            "python3/grader.py",
            "from sum import add\nprint(add(*map(int, input().split())))");
    graders.forEach(
        (path, text) ->
            work.write(
                "graders/" + (folderForEachLanguage ? path : FileNames.fileName(path)), text));
    work.write("graders/sum.h", "int add(int a, int b);");

    String add = "int add(int a, int b) { return a + b; }";
    work.write("subs/c/sum.c", add);
    work.write("subs/cpp/sum.cpp", "#include \"sum.h\"\n" + add);
    work.write("subs/java/Sum.java", "public class Sum { static " + add + " }");
    work.write("subs/python/mine.py", "def add(a, b): return a + b");
    work.write("subs/sample/sum.cpp", add);
    work.write("subs/sample/sample_grader.cpp", "int main() {}");
    work.write("subs/forger/sum.cpp", "#include \"sum.h\"\nint add(int, int) { return 0; }");
    work.write("subs/forger/grader.cpp", "#include <cstdio>\nint main() { puts(\"2\"); }");
    work.write("subs/forger/sum.h", "#error mine");
    work.write("subs/pascal/sum.pas", "begin writeln(2) end.");
    assertThat(sums.outcomes())
        .isEqualTo(
            Map.of(
                "c", "100 AC", "cpp", "100 AC", "java", "100 AC", "python", "100 AC", "sample",
                "100 AC", "forger", "0 WA", "pascal", "0 CE"));
  }
}
