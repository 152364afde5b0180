package jury.bench;

import java.util.concurrent.TimeUnit;
import jury.solver.Operation;
import jury.solver.PotsSolver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** All 1,000,000 triples up to 100 litres. Each method returns a sum over its answers. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class PotsBenchmark {
  /** Not a constant, so that the compiler cannot specialize for it. */
  int litres = 100;

  private final PotsSolver solver = new PotsSolver();
  private final PlainArrayPots plainArrays = new PlainArrayPots();
  private final int[] counts = new int[101];

  /** Jury's solver, called as the others are. */
  private final PotsAlgorithm ours =
      new PotsAlgorithm() {
        @Override
        public int solve(int a, int b, int target) {
          return solver.solve(a, b, target);
        }

        @Override
        public Operation operation(int step) {
          return solver.operation(step);
        }
      };

  /** The naive baseline of {@link #allByQuery}. */
  @Benchmark
  public long allTextbook() {
    long sum = 0;
    for (int a = 1; a <= litres; a++) {
      for (int b = 1; b <= litres; b++) {
        for (int target = 1; target <= litres; target++) {
          String sequence = TextbookPots.solve(a, b, target);
          sum += sequence == null ? 0 : sequence.length();
        }
      }
    }
    return sum;
  }

  /** The fair baseline of {@link #allByQuery}. */
  @Benchmark
  public long allByPlainArrays(Blackhole sink) {
    return allTriples(plainArrays, sink);
  }

  @Benchmark
  public long allByQuery(Blackhole sink) {
    return allTriples(ours, sink);
  }

  /** One search for each triple, and every operation of its sequence read. */
  long allTriples(PotsAlgorithm algorithm, Blackhole sink) {
    long sum = 0;
    for (int a = 1; a <= litres; a++) {
      for (int b = 1; b <= litres; b++) {
        for (int target = 1; target <= litres; target++) {
          int count = algorithm.solve(a, b, target);
          for (int step = 0; step < count; step++) {
            sink.consume(algorithm.operation(step));
          }
          sum += Math.max(0, count);
        }
      }
    }
    return sum;
  }

  /** The fair baseline of {@link #allByPair}. */
  @Benchmark
  public long allByPairPlainArrays() {
    return allPairs(plainArrays::leastCounts);
  }

  @Benchmark
  public long allByPair() {
    return allPairs(solver::leastCounts);
  }

  private interface Counter {
    void leastCounts(int a, int b, int[] counts);
  }

  /** One search for each pair of jugs, which gives the counts of all targets and no sequence. */
  private long allPairs(Counter counter) {
    long sum = 0;
    for (int a = 1; a <= litres; a++) {
      for (int b = 1; b <= litres; b++) {
        counter.leastCounts(a, b, counts);
        for (int target = 1; target <= litres; target++) {
          sum += Math.max(0, counts[target]);
        }
      }
    }
    return sum;
  }
}
