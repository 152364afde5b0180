package jury.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Terminal;
import jury.config.Keys;
import jury.config.Setting.Topic;
import jury.contest.Contest;
import jury.grading.ProblemGrader;
import jury.grading.ProblemPrograms;
import jury.grading.RunSettings;
import jury.grading.StressRun;
import jury.language.Program;
import jury.problem.Problem;
import jury.sandbox.HostTools;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Hunt for inputs that break one program, or all those with full marks; shrink them and explain them.")
final class StressCommand implements Subcommand {
  private static final double MAX_SECONDS = 7 * 24 * 3600;
  private static final Path USUAL_FOLDER = Path.of("found-cases");

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PROBLEM|SUBMISSIONS",
      description =
          "pots or ttwo, a problem's folder, or a contest file; or hand-ins, with --cases. Default: jury.yaml.")
  private @Nullable Path given;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PROGRAM",
      description = "A source file, or a folder of them. Default: every program with full marks.")
  private @Nullable Path source;

  @Option(
      names = "--budget",
      paramLabel = "SECONDS",
      description =
          "How long to search for each problem, and at most as long again to shrink. Default: 30.")
  private double budget = 30;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Repeats an earlier search. Default: a random one.")
  private long seed = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);

  @Option(
      names = "--out",
      paramLabel = "FILE|DIR",
      description =
          "For one PROGRAM, the file for its failing input. Otherwise the folder for the cases; default: found-cases.")
  private @Nullable Path out;

  @Option(names = "--all", description = "Run every legal input, the simplest first. Pots only.")
  private boolean all;

  @Mixin
  private final SettingOptions settingOptions =
      SettingOptions.without(
          Keys.PUBLIC_COLUMNS,
          Topic.GENERATOR,
          Topic.SOLUTION,
          Topic.VALIDATOR,
          Topic.SUBMISSIONS,
          Topic.RULES);

  @Mixin private JobsOption jobs;
  @Mixin private RunOptions runOptions;

  @Override
  public void refuseOptionsWithoutEffect(GivenOptions options) {
    options.refuseWith("--all", "--seed", "--generator", "--min-size", "--max-size");
    if (source != null) {
      ProblemArgument.refuseOptionsWithoutEffect(requireNonNull(given), options);
      options.refuse("on one PROGRAM", "--layout", "--roster", "--retime");
    }
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    StressRun.StressOptions search = new StressRun.StressOptions(budget(budget), seed, all);
    return source == null
        ? stressAllAccepted(terminal, search)
        : stressProgram(terminal, search, source);
  }

  /** The value of a {@code --budget}, checked. */
  static Duration budget(double seconds) {
    if (!(seconds >= 0.001 && seconds <= MAX_SECONDS)) {
      throw new UsageException("--budget is in seconds, and must be from 0.001 to a week");
    }
    return Duration.ofMillis(Math.round(1000 * seconds));
  }

  private int stressProgram(Terminal terminal, StressRun.StressOptions search, Path program) {
    if (settingOptions.has(Keys.CASES)) {
      throw new UsageException(
          "--cases goes with SUBMISSIONS; for one program, give jury stress PROBLEM PROGRAM");
    }
    try (ProblemArgument one =
        ProblemArgument.open(terminal, requireNonNull(given), settingOptions)) {
      Optional<UsageException> obstacle = obstacle(one.problem());
      if (obstacle.isPresent()) {
        throw obstacle.get();
      }
      refuseIdleOn(List.of(one.problem()));
      if (out != null
          && (one.contest().languages().isSource(FileNames.last(out))
              || Files.isDirectory(out)
              || !Files.isWritable(requireNonNull(out.toAbsolutePath().getParent())))) {
        throw new UsageException(
            "cannot write an input to "
                + FileNames.of(out)
                + "; give --out a name such as failing.in, in a folder that you can write to");
      }
      if (out != null
          && !one.contest().problems().isEmpty()
          && Files.exists(out)
          && HostTools.real(out).startsWith(HostTools.real(one.problem().folder()))) {
        throw new UsageException(
            FileNames.of(out)
                + " is one of the problem's files, which stress leaves as they are; give --out another name");
      }
      Program suspect = one.program(program);
      try (ProblemGrader grader =
          one.grader(runOptions.settings(terminal, jobs.count()), terminal)) {
        return new SingleProgramStress(terminal, search, out).run(grader, suspect);
      }
    }
  }

  private int stressAllAccepted(Terminal terminal, StressRun.StressOptions search)
      throws IOException {
    try (Contest contest = ProblemArgument.openWithPrograms(given, settingOptions, "stress")) {
      List<Problem> problems = contest.loadProblems(terminal::warn);
      List<Optional<UsageException>> obstacles = problems.stream().map(this::obstacle).toList();
      if (obstacles.stream().allMatch(Optional::isPresent)) {
        throw UsageException.ofAll(obstacles.stream().map(Optional::orElseThrow).toList());
      }
      refuseIdleOn(problems);
      ProblemArgument.refuseOptionsForHandIns(contest, settingOptions);
      obstacles.forEach(
          obstacle ->
              obstacle.ifPresent(why -> terminal.warn("left out, since " + why.getMessage())));
      List<CounterexampleWriter> found =
          IntStream.range(0, problems.size())
              .mapToObj(
                  index ->
                      new CounterexampleWriter(
                          requireNonNullElse(out, USUAL_FOLDER),
                          contest.problems().get(index),
                          problems.get(index)))
              .toList();
      ProblemPrograms programs = ProblemPrograms.find(contest, problems, jobs.count(), terminal);
      RunSettings settings = runOptions.settings(terminal, jobs.count());
      int worst = ExitCode.DONE;
      for (int index = 0; index < problems.size(); index++) {
        if (obstacles.get(index).isEmpty()) {
          try (ProblemGrader grader =
              new ProblemGrader(contest, problems, problems.get(index), settings, terminal)) {
            Map<String, Program> field = programs.of(index, grader);
            worst =
                Math.max(
                    worst,
                    new AllAcceptedStress(terminal, search, found.get(index)).run(grader, field));
          }
        }
      }
      return worst;
    }
  }

  /** Refuses the options that have no effect on any of the problems. */
  private void refuseIdleOn(List<Problem> problems) {
    // These options are refused anyway if there are several problems.
    ProblemArgument.refuseProgramsIfBuiltIn(problems.get(0), settingOptions);
    if ((settingOptions.has(Keys.MIN_SIZE) || settingOptions.has(Keys.MAX_SIZE))
        && problems.stream()
            .map(problem -> problem.materials().generator())
            .noneMatch(each -> each != null && each.takesSize())) {
      settingOptions.refuse("without a generator that takes {size}", Keys.MIN_SIZE, Keys.MAX_SIZE);
    }
  }

  private Optional<UsageException> obstacle(Problem problem) {
    if (all && problem.solver() == null) {
      return Optional.of(new UsageException("--all is only for Pots, and not for " + problem.id()));
    }
    if (all) {
      requireNonNull(problem.solver()).everyInput();
    }
    return StressRun.obstacle(problem);
  }
}
