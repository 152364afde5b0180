package jury.builtin.ttwo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import jury.builtin.SplitMix64;
import jury.problem.ProblemInstance;
import jury.solver.Grid;
import jury.testing.Edits;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TtwoCheckerTest {
  private final ProblemInstance sample = new Ttwo().sample();

  @Property(tries = 3000, seed = "1")
  void agreesWithTheNaiveCheckerAfterAnyEdit(@ForAll Random random) {
    ProblemInstance puzzle =
        new TtwoPuzzle(Field.random(new SplitMix64(random.nextLong()), 15).grid());
    String output = Edits.apply(puzzle.answer(), random);
    List<String> tokens = Edits.tokens(output);
    String expected =
        tokens.isEmpty()
            ? "empty"
            : !tokens.get(0).matches("0|[1-9][0-9]*")
                ? "malformed"
                : tokens.size() > 1
                    ? "extra_output"
                    : tokens.get(0).equals(puzzle.answer().strip()) ? null : "wrong_value";
    assertThat(Objects.toString(puzzle.check(output.getBytes(UTF_8)).reason(), null))
        .as(output)
        .isEqualTo(expected);
    assertThat(puzzle.replay(output.getBytes(UTF_8))).startsWith("start");
  }

  @Test
  void saysWhereTheTwoStandAtTheClaimedMinute() {
    assertThat(message("1"))
        .isEqualTo(
            "says 1, but they first meet at minute 49; at minute 1 the farmer is at row 4, column 6 and the cows are at row 7, column 3");
    assertThat(message("0")).isEqualTo("says 0, but they first meet at minute 49");
  }

  @Test
  void placesTheWalkersAtMinutesOfAnyLength() {
    Grid grid = Grid.of(Ttwo.SAMPLE.lines().toList());
    BigInteger laps =
        BigInteger.valueOf(Chase.jointPeriod(grid.farmer(), grid.cows())).shiftLeft(70);
    String places = message("1000").replaceAll(".*minute 1000", "");
    assertThat(message(laps.add(BigInteger.valueOf(1000)).toString())).endsWith(places);
    assertThat(message("7".repeat(1 << 20))).hasSizeLessThan(300);
  }

  @Test
  void readsInputsAsPeopleSaveThem() {
    String saved = "\r\n" + Ttwo.SAMPLE.toLowerCase(Locale.ROOT).replace("\n", " \r\n\r\n");
    assertThat(new Ttwo().parse(saved.getBytes(UTF_8)).input()).isEqualTo(Ttwo.SAMPLE);
  }

  @ParameterizedTest
  @CsvSource({
    "F, ., one F",
    "F, C, one F",
    "F, #, 'row 5, column 6'",
    "F, FF, row of 10",
    ".*.*......, '', 10 rows"
  })
  void refusesIllegalInputs(String old, String replacement, String cause) {
    assertThatThrownBy(
            () -> new Ttwo().parse(Ttwo.SAMPLE.replace(old, replacement).getBytes(UTF_8)))
        .hasMessageContaining(cause);
  }

  private String message(String output) {
    return sample.check(output.getBytes(UTF_8)).message();
  }
}
