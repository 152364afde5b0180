package jury.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A whole contest of 100 contestants with 100 outputs each, graded in a warm JVM. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class GradeBenchmark {
  private Path folder;

  @Setup
  public void writeContest() throws IOException {
    folder = Files.createTempDirectory("jury-bench-");
    SyntheticContest.write(folder, 100, 100);
  }

  @TearDown
  public void deleteContest() throws IOException {
    PathUtils.deleteDirectory(folder);
  }

  @Benchmark
  public int savedOutputs() {
    return SyntheticContest.jury(
        "grade",
        folder + "/outputs",
        "--cases",
        folder + "/cases",
        "--report",
        folder + "/report.json");
  }
}
