package jury.format;

import static org.assertj.core.api.Assertions.assertThat;

import jury.text.Content;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineChecksTest {
  /** A tilde is LF. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      b~~c b a | AC
      b~~c x a | line 3: the token "x" is not in the answer
      b b~b | line 2: the token "b" comes too often; the answer has it 2 times
      b a b | the token "c", from line 2 of the answer, is missing
      c b a | the token "b", from line 1 of the answer, comes 1 time, expected 2
      """)
  void aMistakeInAnyOrderIsNamedWithItsLine(String output, String message) {
    Content given = Content.of(output.replace('~', '\n'));
    assertThat(
            LineChecks.tokensInAnyOrder()
                .compare()
                .apply(Content.of("a b\nc b\n"), given)
                .describe())
        .endsWith(message);
  }
}
