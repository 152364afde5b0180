package jury.format;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import jury.text.Content;
import jury.text.MarkedLines;
import jury.verdict.Difference;
import jury.verdict.Judgement;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineComparisonTest {
  /** A tilde is LF, a caret CR, and brackets show the mark. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      LAST_EMPTY_LINE | 1~2[]~ | 1^~2[ ]^~ | line 2: the line is "2 ", expected "2"
      LAST_EMPTY_LINE | 1~[] | 1[] | ends after 1 line; expected a line break next
      SKIP_EMPTY_LINES | 1~队[队] | ~1^^队[阡] | line 4: the line is "队阡", expected "队队"
      STRIP_TRAILING_BLANKS | 1~[2] ~ | 1 ~[] | expected "2" next
      ALLOW_SURPLUS_EMPTY_LINES | 1~[] | 1~~[2] | line 3: expected the end of the output, found "2"
      """)
  void marksTheFirstDifference(
      LineComparison.Rule rule, String answer, String output, String message) {
    Judgement judgement =
        LineComparison.checker("", Set.of(rule)).compare().apply(textOf(answer), textOf(output));
    assertThat(judgement.describe()).contains(message);
    Difference difference = requireNonNull(judgement.difference());
    assertThat(answer).endsWith(bracketed(difference.answer()));
    assertThat(output).endsWith(bracketed(difference.output()));
  }

  private static Content textOf(String text) {
    return Content.of(text.replaceAll("[\\[\\]]", "").replace('~', '\n').replace('^', '\r'));
  }

  private static String bracketed(MarkedLines lines) {
    return (lines.before() + "[" + lines.marked() + "]" + lines.after())
        .replace('\n', '~')
        .replace('\r', '^');
  }
}
