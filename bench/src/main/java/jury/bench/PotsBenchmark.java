package jury.bench;

import java.util.concurrent.TimeUnit;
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
  private final int[] counts = new int[101];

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

  /** One search for each triple, and every operation of its sequence read. */
  @Benchmark
  public long allByQuery(Blackhole sink) {
    long sum = 0;
    for (int a = 1; a <= litres; a++) {
      for (int b = 1; b <= litres; b++) {
        for (int target = 1; target <= litres; target++) {
          int count = solver.solve(a, b, target);
          for (int step = 0; step < count; step++) {
            sink.consume(solver.operation(step));
          }
          sum += Math.max(0, count);
        }
      }
    }
    return sum;
  }

  @Benchmark
  public long allByPair() {
    long sum = 0;
    for (int a = 1; a <= litres; a++) {
      for (int b = 1; b <= litres; b++) {
        solver.leastCounts(a, b, counts);
        for (int target = 1; target <= litres; target++) {
          sum += Math.max(0, counts[target]);
        }
      }
    }
    return sum;
  }
}
