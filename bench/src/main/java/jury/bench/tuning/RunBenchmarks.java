package jury.bench.tuning;

import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import jury.text.Names;
import jury.text.UsageException;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Run the benchmarks, write JMH's JSON, and print each ratio with its error.")
final class RunBenchmarks implements Callable<Integer> {
  /** One call of this takes over ten seconds, and so is its own warm-up. */
  private static final String SELF_WARMING = "allTextbook";

  private final PrintStream out;

  @Option(names = "--profile", paramLabel = "smoke|quick|full", description = "Default: quick.")
  private Profile profile = Profile.QUICK;

  @Option(names = "--out", paramLabel = "FILE", description = "Default: benchmarks.json.")
  private Path file = Path.of("benchmarks.json");

  @Parameters(
      arity = "0..1",
      paramLabel = "REGEX",
      description = "Only the benchmarks whose names have this in them.")
  private String filter = ".";

  enum Profile {
    SMOKE(1, 0, 1, 50),
    QUICK(1, 3, 5, 400),
    FULL(3, 4, 5, 1000);

    private final int forks;
    private final int warmUps;
    private final int iterations;
    private final int millis;

    Profile(int forks, int warmUps, int iterations, int millis) {
      this.forks = forks;
      this.warmUps = warmUps;
      this.iterations = iterations;
      this.millis = millis;
    }
  }

  RunBenchmarks(PrintStream out) {
    this.out = out;
  }

  @Override
  public Integer call() throws RunnerException {
    List<String> names =
        BenchmarkList.defaultList()
            .find(
                OutputFormatFactory.createFormatInstance(out, VerboseMode.SILENT),
                List.of(filter),
                List.of())
            .stream()
            .map(BenchmarkListEntry::getUsername)
            .toList();
    if (names.isEmpty()) {
      throw new UsageException("no benchmark has \"" + filter + "\" in its name");
    }
    if (Files.isDirectory(file)
        || !Files.isWritable(requireNonNull(file.toAbsolutePath().getParent()))) {
      throw new UsageException(
          "cannot write "
              + Names.of(file)
              + "; give --out a file in a folder that you can write to");
    }
    List<RunResult> results = new ArrayList<>();
    for (String name : names) {
      System.err.println("Running " + name);
      ChainedOptionsBuilder options =
          new OptionsBuilder()
              .include(Pattern.quote(name) + "$")
              .forks(profile.forks)
              .warmupIterations(name.endsWith(SELF_WARMING) ? 0 : profile.warmUps)
              .warmupTime(TimeValue.milliseconds(profile.millis))
              .measurementIterations(profile.iterations)
              .measurementTime(TimeValue.milliseconds(profile.millis))
              .shouldFailOnError(true)
              .verbosity(VerboseMode.SILENT);
      results.addAll(new Runner(options.build()).run());
    }
    ResultFormatFactory.getInstance(ResultFormatType.JSON, file.toString()).writeOut(results);
    Ratios.print(Timing.read(file), out);
    return 0;
  }
}
