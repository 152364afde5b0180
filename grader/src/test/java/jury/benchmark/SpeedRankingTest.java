package jury.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The rules for stopping, ranks and noise, on samples that are made up. */
class SpeedRankingTest {
  private final Random random = new Random(1);

  @Test
  void copiesShareARankAndATenthMoreIsBehind() {
    for (int trial = 0; trial < 40; trial++) {
      assertThat(ranks(measure(0.04, 40, 100, 100, 110))).containsExactly(1, 1, 3);
    }
  }

  @Test
  void stoppingEarlyLeavesTheIntervalWideEnough() {
    long missed =
        IntStream.range(0, 1000)
            .mapToObj(trial -> measure(0.012, 1000, 100).fastest().time())
            .filter(time -> time.isApartFrom(new Estimate(100, 0)))
            .count();
    assertThat(missed).isLessThanOrEqualTo(3);
  }

  @Test
  void steadyTimesTakeTenRoundsAndASpentBudgetFive() {
    assertThat(measure(0, 1000, 100).fastest().samples()).hasSize(10);
    assertThat(measure(0, 1, 100).fastest().samples()).hasSize(5);
  }

  @Test
  void aChainOfOverlapsSharesARank() {
    List<ProgramTimes> apart = List.of(within(130, 1), within(100, 4), within(112, 4));
    assertThat(ranks(SpeedRanking.of("sum", apart))).containsExactly(1, 2, 3);
    List<ProgramTimes> linked = new ArrayList<>(apart);
    linked.add(within(106, 4));
    assertThat(ranks(SpeedRanking.of("sum", linked))).containsExactly(1, 1, 1, 4);
    linked.add(within(140, 20));
    assertThat(ranks(SpeedRanking.of("sum", linked))).containsExactly(1, 1, 1, 4, 4);
    linked.add(within(150, 50));
    assertThat(ranks(SpeedRanking.of("sum", linked))).containsOnly(1);
  }

  @Test
  void theMachineIsBlamedOnlyIfEveryProgramVaries() {
    assertThat(measure(0.01, 1000, 100, 200).doubt()).isEmpty();
    assertThat(measure(0.2, 20, 100, 200).doubt().orElseThrow()).contains("too noisy");
    assertThat(SpeedRanking.of("sum", List.of(within(100, 1), within(200, 150))).doubt())
        .contains("The rounds ended before these intervals were within 2%: 200.0.");
  }

  /** Rounds with normal noise of this relative spread, under a budget of so many rounds. */
  private SpeedRanking measure(double spread, int budget, double... means) {
    List<List<Double>> samples = new ArrayList<>();
    for (int at = 0; at < means.length; at++) {
      samples.add(new ArrayList<>());
    }
    while (!StoppingRule.isEnough(samples, samples.get(0).size() >= budget)) {
      for (int at = 0; at < means.length; at++) {
        samples.get(at).add(random.nextGaussian(means[at], spread * means[at]));
      }
    }
    return SpeedRanking.of("sum", samples.stream().map(each -> times("a", each)).toList());
  }

  private static ProgramTimes within(double mean, double error) {
    List<Double> shape = List.of(-1.0, -1.0, 0.0, 1.0, 1.0);
    double scale = error / Estimate.ofMean(shape, StoppingRule.CONFIDENCE).error();
    return times(String.valueOf(mean), shape.stream().map(each -> mean + scale * each).toList());
  }

  private static ProgramTimes times(String name, List<Double> samples) {
    return new ProgramTimes(name, "C", samples, List.of(), 0, null);
  }

  private static List<Integer> ranks(SpeedRanking ranking) {
    return ranking.rows().stream().map(SpeedRanking.Row::rank).toList();
  }
}
