package jury.builtin.pots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import jury.solver.Operation;
import jury.solver.PotsSolver;
import jury.testing.Edits;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class PotsCheckerTest {
  @Property(tries = 5000, seed = "1")
  void agreesWithTheNaiveCheckerAfterAnyEdit(
      @ForAll @IntRange(min = 1, max = 25) int a,
      @ForAll @IntRange(min = 1, max = 25) int b,
      @ForAll Random random) {
    int c = 1 + random.nextInt(Math.max(a, b));
    PotsPuzzle puzzle = new PotsPuzzle(a, b, c);
    String output = Edits.apply(puzzle.answer(), random);
    Judgement judgement = puzzle.check(output.getBytes(UTF_8));
    String step =
        judgement.reason() == Reason.NOT_SHORTEST
            ? judgement.message().replaceAll(".*; step( \\d+),.*", "$1")
            : "";
    assertThat(judgement.accepted() ? null : judgement.reason() + step)
        .as("%d %d %d: %s", a, b, c, output)
        .isEqualTo(NaivePotsChecker.reason(a, b, c, output));
    assertThat(puzzle.replay(output.getBytes(UTF_8))).startsWith("Jugs of");
    Statistics.collect(String.valueOf(judgement.reason()));
    Statistics.coverage(
        seen ->
            Stream.of(
                    "null",
                    "empty",
                    "malformed",
                    "extra_output",
                    "count_mismatch",
                    "false_impossible",
                    "target_not_reached",
                    "not_shortest")
                .forEach(reason -> seen.check(reason).count(count -> count > 0)));
  }

  @Test
  void acceptsBothSequencesOfEveryTie() {
    PotsSolver solver = new PotsSolver();
    int accepted = 0;
    for (int triple = 0; triple < 1_000_000; triple++) {
      int a = 1 + triple / 10_000;
      int b = 1 + triple / 100 % 100;
      int c = 1 + triple % 100;
      List<List<Operation>> sequences = solver.shortestSequences(a, b, c);
      for (List<Operation> sequence :
          sequences.size() > 1 ? sequences : List.<List<Operation>>of()) {
        String output =
            sequence.size() + sequence.stream().map(step -> "\n" + step).collect(joining());
        accepted += new PotsPuzzle(a, b, c).check(output.getBytes(UTF_8)).accepted() ? 1 : 0;
      }
    }
    assertThat(accepted).isEqualTo(2 * 1_756);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      06 | WA malformed, line 1: expected the number of operations or "impossible", found "06"
      1/POUR(2, 1) | WA malformed, line 2: expected one of FILL(1) FILL(2) DROP(1) DROP(2) POUR(1,2) POUR(2,1), found "POUR(2,"
      impossible//x | WA extra_output, line 3: nothing may follow "impossible", found "x"
      18446744073709551617/FILL(1) | WA count_mismatch, line 1: the count says 18446744073709551617, but the output lists 1 operation
      Impossible | WA false_impossible: says "impossible", but 4 litres can be measured in 6 operations
      1/fill(1) | WA target_not_reached: the jugs end with 3 and 0 litres, not 4; 4 litres can be measured in 6 operations
      8/FILL(1)/POUR(1,2)/FILL(1)/POUR(1,2)/DROP(2)/POUR(1,2)/FILL(1)/POUR(1,2) | WA not_shortest, line 2: valid, but 8 operations where 6 are enough; step 1, FILL(1), leaves every shortest path
      """)
  void explainsEachRejection(String output, String explanation) {
    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
      assertThat(Pots.SAMPLE.check(output.replace("/", lineEnd).getBytes(UTF_8)).describe())
          .isEqualTo(explanation);
    }
  }

  @Test
  void spellsOutInvisibleBytes() {
    assertThat(Pots.SAMPLE.check(new byte[] {'6', 0, 27, (byte) 0xFF}).message())
        .endsWith("\"6\\x00\\x1B\\xFF\"");
    assertThat(Pots.SAMPLE.check("6\u00a0".getBytes(UTF_8)).message()).endsWith("\"6\\u{A0}\"");
  }

  @ParameterizedTest
  @CsvSource({
    "3 5, C is missing",
    "3 5 6, at most the larger",
    "0 5 4, from 1 to 100",
    "3 101 4, from 1 to 100",
    "3 5 4 1, follows",
    "3 05 4, from 1 to 100"
  })
  void refusesIllegalInputs(String input, String cause) {
    assertThatThrownBy(() -> new Pots().parse(input.getBytes(UTF_8))).hasMessageContaining(cause);
  }
}
