package jury.bench;

import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import jury.solver.Grid;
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
 * The same 1,000 random grids for all methods, each already read into the form that it works on.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class TtwoBenchmark {
  @Param({"0.05", "0.15", "0.3"})
  public double density;

  private final TtwoSolver solver = new TtwoSolver();
  private final VisitedStates visitedStates = new VisitedStates();
  private List<Grid> grids;
  private List<BorderedGrid> bordered;
  private List<char[][]> characters;

  @Setup
  public void drawGrids() {
    Random random = new Random(1);
    grids = Stream.generate(() -> RandomGrids.next(random, 10, density)).limit(1000).toList();
    bordered = grids.stream().map(grid -> BorderedGrid.of(grid.rows())).toList();
    characters =
        grids.stream()
            .map(grid -> grid.rows().stream().map(String::toCharArray).toArray(char[][]::new))
            .toList();
  }

  /** The fair baseline. */
  @Benchmark
  public long visitedStates() {
    return allGrids(visitedStates);
  }

  long allGrids(TtwoAlgorithm algorithm) {
    long sum = 0;
    for (BorderedGrid grid : bordered) {
      sum += algorithm.firstMeeting(grid);
    }
    return sum;
  }

  /** The naive baseline. */
  @Benchmark
  public long plainLoop() {
    long sum = 0;
    for (char[][] grid : characters) {
      sum += PlainLoop.firstMeeting(grid);
    }
    return sum;
  }

  @Benchmark
  public long solver() {
    long sum = 0;
    for (Grid grid : grids) {
      sum += solver.firstMeeting(grid);
    }
    return sum;
  }
}
