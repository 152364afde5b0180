package jury.bench;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import jury.solver.Grid;
import jury.solver.PotsSolver;
import jury.solver.TtwoSolver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Shows that cost follows the reachable states, not the size of the input. At every size a batch
 * has a million such states, so equal times mean equal cost for each state.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class GrowthBenchmark {
  private static final int STATES = 1_000_000;

  /** Pairs of jugs of up to so many litres. */
  @State(Scope.Thread)
  public static class JugPairs {
    @Param({"100", "1000"})
    public int litres;

    private final PotsSolver solver = new PotsSolver();
    private final List<int[]> pairs = new ArrayList<>();
    private int[] counts;

    @Setup
    public void draw() {
      counts = new int[litres + 1];
      Random random = new Random(1);
      for (int states = 0; states < STATES; ) {
        int a = 1 + random.nextInt(litres);
        int b = 1 + random.nextInt(litres);
        pairs.add(new int[] {a, b});
        states += 2 * (a + b) / BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).intValue();
      }
    }
  }

  /** Square grids of density 0.15. */
  @State(Scope.Thread)
  public static class Grids {
    @Param({"10", "100"})
    public int side;

    private final TtwoSolver solver = new TtwoSolver();
    private final List<Grid> grids = new ArrayList<>();

    @Setup
    public void draw() {
      Random random = new Random(1);
      for (int states = 0; states < STATES; ) {
        Grid grid = RandomGrids.next(random, side, 0.15);
        grids.add(grid);
        states +=
            Stream.of(grid.farmer(), grid.cows())
                .mapToInt(walk -> walk.tail() + walk.period())
                .sum();
      }
    }
  }

  @Benchmark
  public long pots(JugPairs batch) {
    long sum = 0;
    for (int[] pair : batch.pairs) {
      batch.solver.leastCounts(pair[0], pair[1], batch.counts);
      sum += batch.counts[1];
    }
    return sum;
  }

  @Benchmark
  public long ttwo(Grids batch) {
    long sum = 0;
    for (Grid grid : batch.grids) {
      sum += batch.solver.firstMeeting(grid);
    }
    return sum;
  }
}
