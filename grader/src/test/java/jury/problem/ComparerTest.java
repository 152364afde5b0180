package jury.problem;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import jury.format.ComparisonFlags;
import jury.testing.Edits;
import jury.testing.Workspace;
import jury.text.Content;
import jury.text.MarkedLines;
import jury.text.Text;
import jury.verdict.Difference;
import jury.verdict.Judgement;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      nullValues = "AC",
      textBlock =
          """
      '' | Yes 1 | ~yES~~1 | AC
      '' | 1 | 1.0 | wrong_token
      '' | 1 | 01 | wrong_token
      '' | é | É | wrong_token
      '' | 1 2 | 1 | missing_output
      '' | 1 | 1 2 | extra_output
      '' | 1 | ~ | empty
      '' | '' | ~ | AC
      case_sensitive | Yes | yes | wrong_token
      space_change_sensitive | 1 2~ | 1 2~ | AC
      space_change_sensitive | 1 2~ | 1 2 | wrong_space
      space_change_sensitive | 1 2 | 1  2 | wrong_space
      float_absolute_tolerance 0.5 | 100 x | +1005.E-1 X | AC
      float_absolute_tolerance 0.5 | 100 | 100.6 | wrong_token
      float_relative_tolerance 0.5 | -100 | -149 | AC
      float_relative_tolerance 0.5 | 0 | .001 | wrong_token
      float_relative_tolerance 0 | 0 | -0. | AC
      float_tolerance 0.1 | 0 1000 | 0.05 1050 | AC
      float_tolerance 1e300 | 1 | nan | wrong_token
      float_tolerance 1e300 | 1 | 0x1 | wrong_token
      float_tolerance 1e300 | 1 | 1d | wrong_token
      float_tolerance 1e300 | 1 | 1e999 | wrong_token
      float_tolerance 1e300 | inf | 1 | wrong_token
      """)
  void followsTheSpecification(String flags, String answer, String output, String reason) {
    assertThat(
            Objects.toString(
                check(flags, answer.replace('~', '\n'), output.replace('~', '\n')).reason(), null))
        .isEqualTo(reason);
  }

  @Property(tries = 3000, seed = "1")
  void agreesWithANaiveComparisonAfterAnyEdit(@ForAll Random random) {
    String answer = Workspace.POTS_ANSWER;
    String output = Edits.apply(answer, random);
    assertThat(check("", answer, output).accepted())
        .isEqualTo(Edits.tokens(output).equals(Edits.tokens(answer)));
    assertThat(check("space_change_sensitive", answer, output).accepted())
        .isEqualTo(output.equalsIgnoreCase(answer));
    assertThat(check("case_sensitive space_change_sensitive", answer, output).accepted())
        .isEqualTo(output.equals(answer));
  }

  @Property(tries = 5000, seed = "2")
  void linesAndExactAgreeWithTheirDefinitions(@ForAll Random random) {
    String answer = randomText(random);
    String output =
        random.nextBoolean()
            ? randomText(random)
            : answer.replace("\n", List.of(" \n", "\r\n", "\n\n").get(random.nextInt(3)));
    assertThat(compare(Checker.WhitespaceMode.LINES, answer, output).accepted())
        .as("%s against %s", Text.visible(output), Text.visible(answer))
        .isEqualTo(trimmedLines(output).equals(trimmedLines(answer)));
    assertThat(compare(Checker.WhitespaceMode.EXACT, answer, output).accepted())
        .isEqualTo(output.replace("\r\n", "\n").equals(answer.replace("\r\n", "\n")));
  }

  @Test
  void findsADifferenceFarIntoLargeTexts() {
    String start = "1234567\r\n".repeat(300_000);
    String token = "x".repeat(200_000);
    assertThat(
            compare(
                    Checker.WhitespaceMode.TOKENS,
                    start + token + "a",
                    start.replace("\r", "") + token + "a\n")
                .accepted())
        .isTrue();
    assertThat(compare(Checker.WhitespaceMode.EXACT, start, start.replace("\r", "")).accepted())
        .isTrue();
    assertThat(
            compare(Checker.WhitespaceMode.TOKENS, start + token + "a", start + token + "b")
                .describe())
        .startsWith("WA wrong_token, line 300001: token 1 is \"…xxx")
        .contains("xb\", expected \"…xxx")
        .endsWith("xa\"");
  }

  /** A tilde is a line break, a star 50 dots, and brackets show the mark. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      TOKENS | 1~2 [3]~ | 1 2~~[34]~ | line 3: token 1 is "34", expected "3"
      TOKENS | 1~[2]~ | 1~[] | the output ends after token 1 of line 1; expected "2" next
      TOKENS | [2] | [] | the output is empty; expected "2"
      TOKENS | 1~[] | 1~[2]~ | line 2: expected the end of the output, found "2"
      TOKENS | *[队]. | *[阡]. | token 1 is "…..
      TOKENS | *[.]~ | *[]~ | token 1 is "…..
      LINES | 1[~]2 | 1[  ]2 | line 1: expected a line break after token 1, found 2 spaces
      EXACT | 1[~] | 1[] | expected a line break after token 1, found no whitespace
      BYTES | []1 | [ ~]1 | expected no whitespace at the start, found a space and a line break
      """)
  void marksTheFirstDifference(
      Checker.WhitespaceMode spacing, String answer, String output, String message) {
    Judgement judgement = compare(spacing, unmarked(answer), unmarked(output));
    assertThat(judgement.describe()).contains(message);
    Difference difference = Objects.requireNonNull(judgement.difference());
    assertThat(bracketed(difference.answer())).isEqualTo(answer);
    assertThat(bracketed(difference.output())).isEqualTo(output);
  }

  @Property(tries = 500, seed = "3")
  void aChangedCharacterIsFoundAtItsLineAndColumn(@ForAll Random random) {
    int tokens = 1 + random.nextInt(4);
    int width = 21 + random.nextInt(100);
    String answer = (("é".repeat(width) + " ").repeat(tokens) + "\n").repeat(200);
    int at = answer.indexOf('é', random.nextInt(answer.length() - 2));
    String start = answer.substring(0, at);
    String inLine = start.substring(start.lastIndexOf('\n') + 1);
    Checker.WhitespaceMode[] modes = Checker.WhitespaceMode.values();
    Judgement judgement =
        compare(
            modes[random.nextInt(modes.length)], answer, start + "è" + answer.substring(at + 1));
    MarkedLines found = Objects.requireNonNull(judgement.difference()).output();
    assertThat(found.marked()).isEqualTo("è");
    assertThat(found.line()).isEqualTo(start.split("\n", -1).length).isEqualTo(judgement.line());
    assertThat(found.column()).isEqualTo(inLine.length() + 1);
    assertThat(judgement.message())
        .startsWith("token " + inLine.split(" ", -1).length + " is")
        .containsOnlyOnce("è")
        .doesNotContain("\\x");
  }

  private static String unmarked(String text) {
    return text.replaceAll("[\\[\\]]", "").replace('~', '\n').replace("*", ".".repeat(50));
  }

  private static String bracketed(MarkedLines lines) {
    return (lines.before() + "[" + lines.marked() + "]" + lines.after())
        .replace('\n', '~')
        .replace(".".repeat(50), "*");
  }

  private static String randomText(Random random) {
    return random
        .ints(random.nextInt(6), 0, 6)
        .mapToObj(at -> "a \n\n\t\r".substring(at, at + 1))
        .collect(joining());
  }

  private static String trimmedLines(String text) {
    return text.replaceAll("[ \t\r]+\n", "\n").stripTrailing();
  }

  private static Judgement compare(Checker.WhitespaceMode spacing, String answer, String output) {
    return Comparer.compare(Checker.Comparison.of(spacing), Content.of(answer), Content.of(output));
  }

  private static Judgement check(String flags, String answer, String output) {
    return Comparer.compare(
        ComparisonFlags.parse(Text.split(flags, ' '), false),
        Content.of(answer),
        Content.of(output));
  }
}
