package jury.format.polygon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import jury.storage.Scratch;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.Text;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolygonFormatTest {
  private static final String CHECKER =
      "#include <stdio.h>\nint main(int c, char **v) { long a = 0, b; fscanf(fopen(v[2], \"r\"), \"%ld\", &a); fscanf(fopen(v[3], \"r\"), \"%ld\", &b);"
          + " if (a < 0) fprintf(stderr, \"points %ld\", -a); return a < 0 ? 7 : a != b; }";
  private static final String FOUR_TESTS = "<test/><test/><test/><test/>";
  private static final String MAIN =
      "<solutions><solution tag='main'><source path='solutions/main.c'/></solution></solutions>";

  private final Workspace work;

  PolygonFormatTest(@TempDir Path root) {
    Needs.sandbox();
    work = new Workspace(root);
    work.write("cases/sum/files/check.c", CHECKER);
    work.script("cases/sum/check.exe", "#!/bin/sh\nexit 0");
    work.write("cases/sum/solutions/main.c", Sums.RIGHT);
    work.write("subs/ann/sum.c", Sums.RIGHT);
    for (int number = 1; number <= 4; number++) {
      work.write("cases/sum/tests/0" + number, number + " " + number + "\r\n");
      work.write("cases/sum/tests/0" + number + ".a", 2 * number + "\r\n");
    }
  }

  /** Ann's outputs are for tests 1 to 4; a negative one is the points that the checker gives. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      2 4 6 8    | false | 100
      2 4 0 8    | false | 40
      2 0 6 8    | false | 10
      2 4 -15 8  | false | 55
      2 4 -25 -50 | true | 55
      2 -50 6 8  | true  | 25
      """)
  void scoresGroupsByTheirPoliciesAndDependencies(String outputs, boolean percent, double score) {
    xml(
        "treat-points-from-checker-as-percent='" + percent + "'",
        "<test group='a' points='10'/><test group='a' points='30.0'/><test group='b' points='60'/><test group='b' points='0'/>",
        "<groups><group name='b' points='60' points-policy='complete-group'><dependencies><dependency group='a'/></dependencies></group>"
            + "<group name='a' points-policy='each-test'/></groups>",
        "");
    List<String> numbers = Text.split(outputs, ' ');
    IntStream.range(0, 4)
        .forEach(at -> work.write("subs/ann/0" + (at + 1) + ".out", numbers.get(at)));
    work.grade("--only", "outputs").exited(0);
    assertThat(work.report().score("ann")).isEqualTo(score);
  }

  @Test
  void withoutPointsEveryTestMustPassTheSamplesToo() {
    xml("", "<test sample='true'/><test/><test/><test/>", "", "");
    work.write("subs/bob/sum.c", Sums.RIGHT.replace("a + b", "a == 1 ? 0 : a + b"));
    assertThat(work.grade().exited(0).err()).contains("1.5 s, 128 MiB");
    assertThat(work.report().scores()).isEqualTo(Map.of("ann", 100.0, "bob", 0.0));
  }

  @Test
  void withoutPointsACheckerThatGivesSomeDecidesTheScore() {
    work.write(
        "cases/sum/files/check.c",
        "#include <stdio.h>\nint quitp(int points) { fprintf(stderr, \"points %d\", points); return 7; }\nint main() { return quitp(300); }");
    xml("", FOUR_TESTS, "", "");
    work.grade().exited(0);
    assertThat(work.report().score("ann")).isEqualTo(1200);
    work.write("cases/sum/files/check.c", "/*\n quitp(300);\n*/\n" + CHECKER);
    work.grade().exited(0);
    assertThat(work.report().score("ann")).isEqualTo(100);
  }

  @Test
  void makesWhatThePackageLacksWithoutWritingIntoIt() throws IOException {
    Scratch.deleteTree(work.path("cases/sum/tests"));
    work.write("cases/sum/tests/01", "1 1\n");
    work.write(
        "cases/sum/files/twice.c",
        "#include <stdio.h>\nint main(int c, char **v) { printf(\"%s\\n\", v[1]); }");
    work.write(
        "cases/sum/files/many.c",
        "#include <stdio.h>\nint main() { fputs(\"30 3\\n\", fopen(\"3\", \"w\")); fputs(\"40 4\\n\", fopen(\"4\", \"w\")); }");
    work.write("cases/sum/solutions/main.c", "#include <stdio.h>\n" + withFiles(Sums.RIGHT));
    work.write(
        "subs/ann/sum.c", "#include <stdio.h>\n" + withFiles(Sums.WRONG.replace("-1", "33")));
    xml(
        "input-file='in.txt' output-file='out.txt'",
        "<test method='manual' points='1'/><test method='generated' sample='true' cmd='twice \"5 6\"' points='2'/>"
            + "<test method='generated' cmd='many' from-file='3' points='4'/><test method='generated' cmd='many' from-file='4' points='8'/>",
        "",
        MAIN);
    Map<String, String> before = work.files("cases");

    Workspace untouched = new Workspace(work.root(), work.path("cache"));
    assertThat(untouched.grade("--dry-run").exited(0).err()).doesNotContain("making");
    assertThat(untouched.cache()).doesNotExist();
    assertThat(work.grade().exited(0).err()).contains("making the 3 inputs and 4 answers");
    assertThat(work.report().score("ann")).isEqualTo(4);
    assertThat(work.jury("handout", "@cases", "--out", "@out").exited(0).err())
        .contains("1 input and 1 answer");
    assertThat(work.files("out/sum"))
        .hasSize(3)
        .containsKey("jury-rules.yaml")
        .containsAllEntriesOf(Map.of("02.in", "5 6\n", "02.ans", "11\n"));
    assertThat(work.files("cases")).isEqualTo(before);

    work.write("cases/sum/files/twice.c", "int main() { return 3; }");
    work.grade().refused("cannot make the input of sample/02", "files/twice.c 5 6", "exit code 3");
  }

  @Test
  void aMainSolutionThatFailsIsNobodysVerdict() throws IOException {
    Files.delete(work.path("cases/sum/tests/03.a"));
    work.write("cases/sum/solutions/main.c", "main() { return 1; }");
    xml("", FOUR_TESTS, "", MAIN);
    work.grade().refused("cannot make the answer of 03", "solutions/main.c gets RTE");
  }

  @Test
  void theCheckerJudgesWhatTheInteractorLeavesAndTheSecretTestIsNotHandedOut() throws IOException {
    Files.delete(work.path("cases/sum/tests/02.a"));
    work.write(
        "cases/sum/files/talk.c",
        "#include <stdio.h>\nint main(int c, char **v) { long a, b; fscanf(fopen(v[1], \"r\"), \"%ld\", &a); printf(\"%ld %ld\\n\", a, a);"
            + " fflush(stdout); if (scanf(\"%ld\", &b) != 1) return 1; fprintf(fopen(v[2], \"w\"), \"%ld\", b); return 0; }");
    work.write("subs/bob/sum.c", Sums.RIGHT.replace("a + b", "a == 2 ? 5 : a + b"));
    xml(
        "",
        "<test sample='true'/><test/><test/><test/>",
        "",
        "<interactor><source path='files/talk.c'/></interactor>" + MAIN);
    work.grade().exited(0);
    assertThat(work.report().scores()).isEqualTo(Map.of("ann", 100.0, "bob", 0.0));

    work.jury("handout", "@cases", "--out", "@bare").exited(0);
    assertThat(work.files("bare"))
        .containsOnlyKeys("README.txt", "jury.yaml", "sum/jury-rules.yaml");
    work.write("cases/sum/statements/english/example.01", "shown");
    work.write("cases/sum/statements/english/example.01.a", "reply");
    work.write("cases/sum/statements/english/problem.tex", "statement");
    work.write("cases/sum/statements/english/tutorial.tex", "secret");
    work.jury("handout", "@cases", "--out", "@out").exited(0);
    assertThat(work.files("out/sum"))
        .hasSize(4)
        .containsKey("jury-rules.yaml")
        .containsAllEntriesOf(
            Map.of(
                "01.in", "shown", "01.ans", "reply", "statement/english/problem.tex", "statement"));
  }

  @Test
  void verifyHoldsSolutionsToTheirTagsAndTestsToTheValidator() {
    work.write("cases/sum/solutions/half.c", Sums.RIGHT.replace("a + b", "a > 2 ? 0 : a + b"));
    work.write(
        "cases/sum/files/valid.c",
        "#include <stdio.h>\nint main(int c, char **v) { int a; scanf(\"%d\", &a); return *v[4] == 'a' && a > 2 ? 3 : 0; }");
    String assets =
        "<validators><validator><source path='files/valid.c'/></validator></validators><solutions>"
            + "<solution tag='wrong-answer'><source path='solutions/half.c'/><extra-tags><extra-tag group='a' tag='accepted'/></extra-tags></solution>"
            + "<solution tag='do-not-run'><source path='solutions/main.c'/></solution></solutions>";
    String tests = "<test group='a'/><test group='a'/><test group='b'/><test group='b'/>";
    xml("", tests, "", assets);
    assertThat(work.jury("verify", "@cases").exited(0).out())
        .contains("1 of 2 programs as expected, 0 not, 1 not run");
    xml("", tests, "", assets.replace("group='a'", "group='b'"));
    assertThat(work.jury("verify", "@cases").exited(1).out())
        .contains("WA on 03, where AC is expected");
    xml("", tests.replace("'b'", "'a'"), "", assets);
    assertThat(work.jury("verify", "@cases").exited(1).out()).contains("valid.c rejects 03");
  }

  @Test
  void aContestsPackageGivesItsProblemsTheirLetters() throws IOException {
    xml("", FOUR_TESTS, "", "");
    PathUtils.copyDirectory(
        work.path("cases/sum"), Files.createDirectories(work.path("round/problems/sum")));
    PathUtils.copyDirectory(work.path("cases/sum"), work.path("round/problems/add"));
    work.write(
        "round/contest.xml",
        "<contest><problems><problem index='A' url='x/sum'/><problem index='B' url='x/add'/></problems></contest>");
    work.write("subs/bob/B.c", Sums.RIGHT);
    work.jury("grade", "@subs", "--cases", "@round", "--report", "@report.json").exited(0);
    assertThat(
            work.report()
                .contestant("bob")
                .get("problems")
                .valueStream()
                .map(each -> each.get("problem").asText() + " " + each.get("verdict").asText()))
        .containsExactly("sum MISSING", "add AC");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      <judging | <judging run-count='2' | run-count
      <test/>  | <test weight='2'/> | the attribute weight
      <assets> | <assets><scorer/> | subtasks:
      >4<      | >5< | lists 4 tests
      >1500<   | >1.5s< | <time-limit> must be a whole number
      <problem | <!DOCTYPE p [<!ENTITY x SYSTEM 'other.txt'>]><problem | DOCTYPE
      %02d.a   | %s.a | one place for the number
      <test/>  | <test group='a' points='1'/> | depends on itself
      """)
  void refusesWhatItCannotFollow(String old, String replacement, String words) {
    xml(
        "",
        FOUR_TESTS,
        "<groups><group name='a'><dependencies><dependency group='a'/></dependencies></group></groups>",
        "");
    work.write(
        "cases/sum/problem.xml", work.read("cases/sum/problem.xml").replace(old, replacement));
    work.grade().refused(words);
  }

  private static String withFiles(String program) {
    return program.replace(
        "{", "{ freopen(\"in.txt\", \"r\", stdin); freopen(\"out.txt\", \"w\", stdout);");
  }

  private void xml(String judging, String tests, String groups, String assets) {
    work.write(
        "cases/sum/problem.xml",
        """
        <problem short-name="sum-it">
          <statements><statement language="english" path="statements/english/problem.tex"/></statements>
          <judging %s><testset name="tests">
            <time-limit>1500</time-limit><memory-limit>134217728</memory-limit><test-count>4</test-count>
            <input-path-pattern>tests/%%02d</input-path-pattern><answer-path-pattern>tests/%%02d.a</answer-path-pattern>
            <tests>%s</tests>%s
          </testset></judging>
          <files><executables>
            <executable><source path="files/twice.c"/></executable><executable><source path="files/many.c"/></executable>
          </executables></files>
          <assets><checker type="testlib"><source path="files/check.c"/><binary path="check.exe"/></checker>%s</assets>
        </problem>
        """
            .formatted(judging, tests, groups, assets));
  }
}
