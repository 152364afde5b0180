package jury.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import jury.model.Judgement;
import jury.model.Text;
import jury.testing.Edits;
import jury.testing.Workspace;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefaultValidatorTest {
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
    assertThat(check(flags, answer.replace('~', '\n'), output.replace('~', '\n')).reason())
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

  private static Judgement check(String flags, String answer, String output) {
    return new DefaultValidator(Text.split(flags, ' '), false)
        .check(answer.getBytes(UTF_8), output.getBytes(UTF_8));
  }
}
