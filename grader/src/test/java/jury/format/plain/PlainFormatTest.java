package jury.format.plain;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.testing.Zip;
import jury.text.Names;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlainFormatTest {
  private final Workspace work;
  private final Sums sums;

  PlainFormatTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 2).outputs("subs/ann/sum", "+-");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sample1", "samples/9", "Examples/9", "attachments/9"})
  void whatContestantsAreGivenEarnsNothing(String id) {
    work.write("cases/sum/" + id + ".in", "0 0\n");
    work.write("cases/sum/" + id + ".ans", "0\n");
    work.grade().exited(0);
    assertThat(work.report().score("ann")).isEqualTo(50);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sum/6.in.txt", "mul/input1.txt"})
  void inputsUnderOtherNamesAreNeverLostUnnoticed(String file) {
    work.write("cases/" + file, "1 1\n");
    work.grade().refused(Names.fileName(file));
  }

  @Test
  void aZipOfCasesAmongTheProblemsIsNeverLostUnnoticed() {
    work.write("cases/mul.zip", new Zip().add("1.in", "1 1").add("1.ans", "1").bytes());
    work.grade().refused("mul.zip", "--problem sum");
    work.grade("--problem", "sum").exited(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"check.py", "sum_checker.cpp", "checker/check.cpp", "output_validator.py"})
  void aCheckerStopsTheGradingAndInitOffersIt(String file) {
    work.write("cases/sum/" + file, "");
    work.grade().refused("looks like a checker");
    work.jury("init", "@subs", "--cases", "@cases", "--out", "@jury.yaml").exited(0);
    assertThat(work.read("jury.yaml")).contains("# checker: {source: cases/sum/" + file);
    sums.grade().refused("looks like a checker");
  }

  @Test
  void aFolderOfGroupsIsOneProblemIfItIsAskedForByName() {
    sums.cases("mul/easy", 1).cases("mul/hard", 1).outputs("subs/ann/mul/easy", "+");
    work.jury("grade", "@subs", "--cases", "@mul", "--problem", "mul", "--report", "@report.json")
        .exited(0);
    assertThat(work.report().score("ann")).isEqualTo(50);
  }

  @Test
  void aHandoutHasNothingThatIsCommentedOut() {
    work.write("cases/sum/statement.tex", "5\\% \\includegraphics{a.png} % \\input{editorial}\n");
    work.write("cases/sum/a.png", "");
    work.write("cases/sum/editorial.tex", "");
    work.jury("handout", "@cases", "--out", "@out").exited(0);
    assertThat(work.files("out")).containsOnlyKeys("README.txt", "sum/statement.tex", "sum/a.png");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      subtasks: {a: {points: 1, cases: 1-10}} | no case has the number 10
      subtasks: {a: {points: 1, cases: 1,2}}  | cases: [1, 2]
      subtasks: [{points: 1, cases: 1-2}]     | with no dash
      languages: [c++]                        | did you mean cpp?
      """)
  void slipsInTheContestFileGetTheirRemedy(String line, String remedy) {
    sums.contestFile(line).grade().refused("line 5", remedy);
  }

  @Test
  void aCheckerThatIsWronglySaidToBeTestlibsIsFoundOut() {
    Needs.sandbox();
    work.write("chk.c", "main() { puts(\"0\"); return 0; }");
    sums.contestFile("checker: {source: chk.c, protocol: testlib}")
        .grade()
        .refused("protocol: cms");
  }
}
