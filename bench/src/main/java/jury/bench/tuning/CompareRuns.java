package jury.bench.tuning;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import jury.benchmark.RunComparison;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description =
        "Compare two runs. Exits with 1 on a slowdown beyond both the threshold and the error bars, or of 3 times or more.")
final class CompareRuns implements Callable<Integer> {
  private final PrintStream out;

  @Parameters(index = "0", paramLabel = "OLD", description = "JMH's JSON from before the change.")
  private Path oldFile;

  @Parameters(index = "1", paramLabel = "NEW", description = "JMH's JSON from after it.")
  private Path newFile;

  @Option(names = "--threshold", paramLabel = "PERCENT", description = "Default: 5.")
  private double percent = RunComparison.DEFAULT_PERCENT;

  @Option(
      names = "--chart",
      paramLabel = "FILE.svg",
      description = "Also draw the chart, with error bars, in a file.")
  private @Nullable Path chart;

  CompareRuns(PrintStream out) {
    this.out = out;
  }

  @Override
  public Integer call() {
    RunComparison comparison = new RunComparison(oldFile, newFile, percent);
    comparison.lines().forEach(out::println);
    if (chart != null) {
      comparison.writeChart(chart);
    }
    return comparison.anySlower() ? 1 : 0;
  }
}
