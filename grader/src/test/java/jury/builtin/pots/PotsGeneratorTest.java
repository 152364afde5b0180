package jury.builtin.pots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import jury.solver.PotsSolver;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PotsGeneratorTest {
  @ParameterizedTest
  @ValueSource(longs = {2, -7, Long.MAX_VALUE})
  void everySeedHasTheHardKindsOfInput(long seed) {
    List<Measuring> inputs =
        PotsGenerator.generate(seed, 59).stream().map(each -> measuring(each.input())).toList();
    assertThat(inputs).filteredOn(Measuring::tie).hasSizeGreaterThanOrEqualTo(5);
    assertThat(inputs).filteredOn(input -> input.steps() == 196).hasSize(2);
    assertThat(inputs).filteredOn(input -> !input.possible()).hasSizeBetween(5, 11);
    assertThat(inputs)
        .anyMatch(input -> input.a() + input.b() == 2)
        .anyMatch(input -> input.a() + input.b() == 200);
  }

  private static Measuring measuring(String input) {
    int[] litres = Stream.of(input.strip().split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    return new Measuring(
        litres[0],
        litres[1],
        litres[2],
        new PotsSolver().shortestSequences(litres[0], litres[1], litres[2]));
  }
}
