package jury.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import jury.solver.Grid;
import jury.solver.PotsSolver;
import jury.solver.TtwoSolver;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.infra.Blackhole;

/** A ratio means something only if both sides do the same work. */
class BaselinesTest {
  @Test
  void allPotsBenchmarksFindTheSameCounts() {
    PotsBenchmark benchmark = new PotsBenchmark();
    assertThat(benchmark.allByPair())
        .isEqualTo(24_100_460)
        .isEqualTo(benchmark.allByPairPlainArrays());
    benchmark.litres = 30;
    Blackhole sink =
        new Blackhole(
            "Today's password is swordfish. I understand instantiating Blackholes directly is dangerous.");
    assertThat(benchmark.allTextbook())
        .isEqualTo(benchmark.allByPair())
        .isEqualTo(benchmark.allByQuery(sink))
        .isEqualTo(benchmark.allByPlainArrays(sink));
  }

  @Test
  void theFairPotsBaselineFindsTheSameSequences() {
    PotsSolver ours = new PotsSolver();
    PlainArrayPots plain = new PlainArrayPots();
    Random random = new Random(1);
    for (int round = 0; round < 5000; round++) {
      int[] litres = random.ints(3, 1, 101).toArray();
      int count = ours.solve(litres[0], litres[1], litres[2]);
      assertThat(plain.solve(litres[0], litres[1], litres[2])).isEqualTo(count);
      assertThat(IntStream.range(0, count).mapToObj(plain::operation).toList())
          .isEqualTo(IntStream.range(0, count).mapToObj(ours::operation).toList());
    }
  }

  @Test
  void theFairPotsBaselineRejectsExactlyTheTargetsThatItsSearchNeverReaches() {
    PlainArrayPots plain = new PlainArrayPots();
    int[] searched = new int[101];
    int[] solved = new int[101];
    long impossible = 0;
    for (int a = 1; a <= 100; a++) {
      for (int b = 1; b <= 100; b++) {
        plain.leastCounts(a, b, searched);
        for (int target = 1; target <= 100; target++) {
          solved[target] = plain.solve(a, b, target);
        }
        assertThat(solved).as("jugs of %d and %d", a, b).isEqualTo(searched);
        impossible += IntStream.of(solved).filter(count -> count == PotsSolver.IMPOSSIBLE).count();
      }
    }
    assertThat(impossible).isEqualTo(509_396);
  }

  @Test
  void theFairTtwoBaselineFindsTheSameMinuteOnEachGrid() {
    TtwoSolver ours = new TtwoSolver();
    VisitedStates plain = new VisitedStates();
    Random random = new Random(1);
    for (int round = 0; round < 200_000; round++) {
      Grid grid = RandomGrids.next(random, 10, 0.3 * random.nextDouble());
      assertThat(plain.firstMeeting(BorderedGrid.of(grid.rows())))
          .isEqualTo(ours.firstMeeting(grid));
    }
  }

  @Test
  void allTtwoBenchmarksFindTheSameMeetings() {
    TtwoBenchmark benchmark = new TtwoBenchmark();
    benchmark.density = 0.15;
    benchmark.drawGrids();
    assertThat(benchmark.plainLoop())
        .isPositive()
        .isEqualTo(benchmark.solver())
        .isEqualTo(benchmark.visitedStates());
  }
}
