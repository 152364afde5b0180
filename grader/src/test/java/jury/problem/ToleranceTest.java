package jury.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Random;
import jury.problem.Checker.Arithmetic;
import jury.text.Text;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToleranceTest {
  /** The last column has those that accept. */
  @ParameterizedTest
  @CsvSource({
    "1e-3, 1e-3, 0.123, 0.124, DECIMAL TESTLIB",
    "1e-3, , 0.123, 0.124, DECIMAL TESTLIB",
    "1e-3, 1e-3, 0.123, 0.1240000000000005, TESTLIB",
    "1e-3, 1e-3, 0.123, 0.12400000000001, ''",
    "1e-3, 1e-3, 0.123, 0.1239, DECIMAL ICPC TESTLIB DMOJ",
    ", 0.1, 1, 1.1, DECIMAL TESTLIB DMOJ",
    "0.1, 0.1, 10, 11, DECIMAL ICPC TESTLIB",
    "1e-18, , 1, 1.00000000000000001, ICPC TESTLIB DMOJ",
    "0.5, , 0.5, 1e-99999999999, DECIMAL ICPC TESTLIB DMOJ",
    "1e-3, 1e-3, 1e308, -1e308, ''"
  })
  void eachJudgeDrawsItsOwnLine(
      Double absolute, Double relative, String answer, String given, String accepting) {
    assertThat(
            Arrays.stream(Arithmetic.values())
                .filter(each -> new Tolerance(absolute, relative, each).allows(answer, given))
                .map(Arithmetic::name))
        .containsExactlyElementsOf(Text.split(accepting, ' '));
  }

  @Property(tries = 5000, seed = "3")
  void decimalsAgreeWithExactArithmeticAroundTheTolerance(@ForAll Random random) {
    BigDecimal tolerance = BigDecimal.valueOf(1 + random.nextInt(15), random.nextInt(20));
    BigDecimal answer = BigDecimal.valueOf(random.nextInt(), random.nextInt(20));
    boolean relative = random.nextBoolean();
    BigDecimal allowed = relative ? tolerance.multiply(answer.abs()) : tolerance;
    BigDecimal error = allowed.add(BigDecimal.valueOf(random.nextInt(3) - 1, random.nextInt(40)));
    BigDecimal given = random.nextBoolean() ? answer.add(error) : answer.subtract(error);
    Double stated = Double.valueOf(tolerance.toString());
    assertThat(
            new Tolerance(relative ? null : stated, relative ? stated : null, Arithmetic.DECIMAL)
                .allows(answer.toString(), given.toString()))
        .isEqualTo(error.abs().compareTo(allowed) <= 0);
  }
}
