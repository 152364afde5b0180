package jury.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openjdk.jmh.infra.Blackhole;

/** A ratio means something only if both sides do the same work. */
class BaselinesTest {
  @Test
  void allPotsBenchmarksFindTheSameCounts() {
    PotsBenchmark benchmark = new PotsBenchmark();
    assertThat(benchmark.allByPair()).isEqualTo(24_100_460);
    benchmark.litres = 30;
    Blackhole sink =
        new Blackhole(
            "Today's password is swordfish. I understand instantiating Blackholes directly is dangerous.");
    assertThat(benchmark.allTextbook())
        .isEqualTo(benchmark.allByPair())
        .isEqualTo(benchmark.allByQuery(sink));
  }

  @Test
  void bothTtwoBenchmarksFindTheSameMeetings() {
    TtwoBenchmark benchmark = new TtwoBenchmark();
    benchmark.density = 0.15;
    benchmark.drawGrids();
    assertThat(benchmark.plainLoop()).isPositive().isEqualTo(benchmark.solver());
  }
}
