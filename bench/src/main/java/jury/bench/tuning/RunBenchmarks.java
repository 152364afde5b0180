package jury.bench.tuning;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.bench.OwnSolverBenchmark;
import jury.benchmark.JmhJson;
import jury.benchmark.Measurement;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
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

  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private final PrintStream out;

  @Option(names = "--profile", paramLabel = "smoke|quick|full", description = "Default: quick.")
  private Profile profile = Profile.QUICK;

  @Option(names = "--out", paramLabel = "FILE", description = "Default: benchmarks.json.")
  private Path file = Path.of("benchmarks.json");

  @Option(
      names = "--solver",
      paramLabel = "FILE.java",
      description =
          "Check this solver, then measure it beside Jury's and the baselines. The chart is written beside the JSON.")
  private @Nullable Path solver;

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
  public Integer call() throws RunnerException, IOException, InterruptedException {
    if (Files.isDirectory(file)
        || !Files.isWritable(requireNonNull(file.toAbsolutePath().getParent()))) {
      throw new UsageException(
          "cannot write "
              + FileNames.of(file)
              + "; give --out a file in a folder that you can write to");
    }
    if (solver != null) {
      try (OwnSolver own = OwnSolver.compile(solver)) {
        return race(own);
      }
    }
    List<String> names =
        matching()
            .filter(name -> !name.contains(OwnSolverBenchmark.class.getSimpleName()))
            .toList();
    if (names.isEmpty()) {
      throw new UsageException("no benchmark has \"" + filter + "\" in its name");
    }
    Ratios.print(measure(names), out);
    return 0;
  }

  /** The filter can leave out the others, but not the user's own. */
  private int race(OwnSolver own) throws RunnerException, IOException, InterruptedException {
    System.err.println("Checking " + own.className());
    Optional<String> fault = SolverCheck.fault(own.create(), PATIENCE);
    if (fault.isPresent()) {
      (own.className()
              + " is wrong, so it is not timed. Its smallest failing input:\n"
              + fault.get())
          .lines()
          .map(Text::visible)
          .forEach(out::println);
      return 1;
    }
    List<String> wanted = matching().toList();
    List<String> names =
        Race.entrants(own).values().stream()
            .map(name -> OwnSolverBenchmark.class.getPackageName() + "." + name)
            .filter(
                name ->
                    wanted.contains(name) || name.startsWith(OwnSolverBenchmark.class.getName()))
            .toList();
    Race race = Race.of(own, measure(names, own.properties()));
    race.print(out);
    Path chart = file.resolveSibling(FileNames.stem(FileNames.last(file)) + ".svg");
    race.chart().write(chart);
    out.println("Wrote " + FileNames.of(file) + " and " + FileNames.of(chart) + ".");
    return 0;
  }

  private Stream<String> matching() {
    return BenchmarkList.defaultList()
        .find(
            OutputFormatFactory.createFormatInstance(out, VerboseMode.SILENT),
            List.of(filter),
            List.of())
        .stream()
        .map(BenchmarkListEntry::getUsername);
  }

  private List<Measurement> measure(List<String> names, String... properties)
      throws RunnerException {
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
              .jvmArgsAppend(properties)
              .shouldFailOnError(true)
              .verbosity(VerboseMode.SILENT);
      results.addAll(new Runner(options.build()).run());
    }
    ResultFormatFactory.getInstance(ResultFormatType.JSON, file.toString()).writeOut(results);
    return JmhJson.read(file);
  }
}
