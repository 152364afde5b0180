package jury.format.plain;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.testing.Zip;
import jury.text.FileNames;
import jury.text.Text;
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

  /** N stands for the numbers 1, 2 and 10. */
  @ParameterizedTest
  @CsvSource({
    "N.in, N.a, N",
    "N.in, N.OK, N",
    "N.in, N.sol, N",
    "N.in.txt, N.out.txt, N",
    "inputN.in, inputN.ans, inputN",
    "in/N.txt, out/N.txt, N",
    "in/N.in, out/N.out, N",
    "Input/inputN.txt, Output/outputN.txt, N",
    "inputN.txt, outputN.txt, N",
    "inN.in, outN.out, N",
    "I.N, O.N, N",
    "mul.in.Na, mul.out.Na, mul.Na",
    "mul.inN, mul.outN, mul.N",
    "mul.inN, mul.ouN, mul.N",
    "mul.iNa, mul.oNa, mul.Na",
    "N.inp, N.oup, N",
    "TestN/a.Inp, TestN/a.out, TestN/a",
    "in.N.1.txt, out.N.1.txt, N.1",
    "N_in.txt, N_out.txt, N",
    "mul-input-N.txt, mul-expected-N.txt, mul_N",
    "N.input, N.output, N",
    "N.dat, N.ans, N",
    "tcN/input.txt, tcN/expected_output.txt, tcN",
    "N/in, N/out, N",
    "0N, 0N.a, 0N",
    "tests/0N, tests/0N.a, 0N",
    "big/in/N, big/out/N, big/N"
  })
  void inputsFindTheirAnswersUnderAnyUsualNames(String input, String answer, String id) {
    List<String> numbers = List.of("1", "2", "10");
    for (String number : numbers) {
      work.write("cases/mul/" + input.replace("N", number), number + " 1\n");
      work.write("cases/mul/" + answer.replace("N", number), number + "\n");
      work.write(
          "subs/ann/mul/" + id.replace("N", number) + ".out", number.equals("2") ? "0" : number);
    }
    work.write("cases/mul/input.txt", "a scratch file");
    work.write("cases/mul/libnotes.txt", "");
    work.grade("--problem", "mul").exited(0);
    assertThat(
            work.report().results("ann").stream()
                .map(each -> each.get("case").asText() + " " + each.get("verdict").asText()))
        .containsExactlyElementsOf(
            numbers.stream()
                .map(number -> id.replace("N", number) + (number.equals("2") ? " WA" : " AC"))
                .toList());
  }

  @ParameterizedTest
  @CsvSource({
    "input_N.txt, output_N.txt",
    "N_in.txt, N_out.txt",
    "inN, ansN",
    "N-input.txt, N-expected-output.txt"
  })
  void casesNeedNoNumbers(String input, String answer) {
    for (String name : List.of("Small", "Large")) {
      work.write("cases/mul/" + input.replace("N", name), "1 1\n");
      work.write("cases/mul/" + answer.replace("N", name), "1\n");
      work.write("subs/ann/mul/" + name + ".out", "1\n");
    }
    work.grade().exited(0);
    assertThat(work.report().score("ann")).isEqualTo(150);
  }

  @ParameterizedTest
  @CsvSource({
    "sum/input6.txt, no .ans file or other answer",
    "sum/input1.txt, both the input",
    "sum/7.out, no input goes with"
  })
  void aCaseIsNeverLostUnnoticed(String file, String cause) {
    work.write("cases/" + file, "1 1\n");
    work.grade().refused(FileNames.fileName(file), cause);
  }

  @ParameterizedTest
  @CsvSource({
    "mul.dummy.in.1 mul.in.1a mul.in.1b mul.in.2a mul.in.10a, 3",
    "1.in 1a.in 2a.in 2b.in, 2",
    "1_1.in 1_2.in 11_1.in, 2",
    "easy/1.in easy/2.in hard/1.in, 2",
    "1.in 2.in 3.in, 0"
  })
  void initProposesTheSubtasksThatNamesShow(String inputs, int groups) {
    for (String input : Text.split(inputs, ' ')) {
      work.write("cases/mul/" + input, "1 1\n");
      work.write("cases/mul/" + input.replace(".in", ".out"), "1\n");
    }
    work.write("subs/ann/mul.py", "");
    work.jury("init", "@subs", "--cases", "@cases", "--problem", "mul", "--out", "@jury.yaml")
        .exited(0);
    work.write(
        "jury.yaml", work.read("jury.yaml").replaceAll("# (subtasks:|  \\w+: \\{points)", "$1"));
    assertThat(sums.grade("--dry-run").exited(0).out())
        .contains("100 points in " + Text.count(Math.max(1, groups), "subtask"));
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
    assertThat(work.files("out"))
        .containsOnlyKeys(
            "README.txt", "jury.yaml", "sum/jury-rules.yaml", "sum/statement.tex", "sum/a.png");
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
