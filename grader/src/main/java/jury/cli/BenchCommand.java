package jury.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jury.benchmark.JmhJson;
import jury.benchmark.SpeedRanking;
import jury.benchmark.Svg;
import jury.builtin.BuiltInProblem;
import jury.cli.terminal.BenchPrinter;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Terminal;
import jury.config.Keys;
import jury.config.Setting.Topic;
import jury.contest.Contest;
import jury.grading.BenchRun;
import jury.grading.ProblemGrader;
import jury.grading.ProblemPrograms;
import jury.grading.RunSettings;
import jury.language.Program;
import jury.problem.Problem;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Check some programs, or all those with full marks; then measure and rank them.")
final class BenchCommand implements Subcommand {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PROBLEM|SUBMISSIONS",
      description =
          "pots or ttwo, a problem's folder, or a contest file; or hand-ins, with --cases. Default: jury.yaml.")
  private @Nullable Path given;

  @Parameters(
      index = "1..*",
      paramLabel = "PROGRAM",
      description = "A source file, or a folder of them. Default: every program with full marks.")
  private List<Path> sources = new ArrayList<>();

  @Option(
      names = "--budget",
      paramLabel = "SECONDS",
      description = "How long to measure each problem, if the intervals stay wide. Default: 30.")
  private double budgetSeconds = 30;

  @Option(
      names = "--out",
      paramLabel = "FILE.json",
      description = "Write the times in JMH's format.")
  private @Nullable Path out;

  @Option(
      names = "--chart",
      paramLabel = "FILE.svg",
      description = "Draw the times, and time against the size of the input.")
  private @Nullable Path chart;

  @Mixin
  private final SettingOptions settingOptions =
      SettingOptions.without(Keys.PUBLIC_COLUMNS, Topic.SUBMISSIONS, Topic.RULES);

  @Mixin private JobsOption jobs;
  @Mixin private RunOptions runOptions;

  @Override
  public void refuseOptionsWithoutEffect(GivenOptions options) {
    if (!sources.isEmpty()) {
      ProblemArgument.refuseOptionsWithoutEffect(requireNonNull(given), options);
      options.refuse("on a PROGRAM", "--cases", "--layout", "--roster", "--attempts", "--retime");
    }
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    Duration budget = StressCommand.budget(budgetSeconds);
    RunSettings settings = runOptions.settings(terminal, jobs.count());
    if (!settings.confined()) {
      throw new UsageException(
          "bench cannot go with --no-sandbox: only the sandbox has a fine clock, and measures memory");
    }
    requireWritable("--out", out, "json");
    requireWritable("--chart", chart, "svg");
    if (out != null
        && Files.exists(out)
        && Content.of(out).size() > 0
        && !JmhJson.recognises(out)) {
      throw new UsageException(
          FileNames.of(out) + " holds no times, so it is not replaced; give --out another name");
    }
    List<BenchRun.Result> results =
        sources.isEmpty()
            ? measureAllAccepted(terminal, settings, budget)
            : List.of(measureGiven(terminal, settings, budget));
    write(results.stream().map(BenchRun.Result::ranking).filter(Objects::nonNull).toList());
    return results.stream()
        .flatMap(result -> result.failures().stream())
        .mapToInt(failure -> ExitCode.of(failure.result().verdict()))
        .reduce(ExitCode.DONE, Math::max);
  }

  private BenchRun.Result measureGiven(Terminal terminal, RunSettings settings, Duration budget) {
    try (ProblemArgument one =
        ProblemArgument.open(
            terminal, requireNonNull(given), settingOptions, BuiltInProblem.DEFAULT_COUNT - 1)) {
      Map<String, Program> programs = new LinkedHashMap<>();
      for (Path source : sources) {
        String name = FileNames.of(source);
        for (int copy = 2; programs.containsKey(name); copy++) {
          name = FileNames.of(source) + " (" + copy + ")";
        }
        programs.put(name, one.program(source));
      }
      try (ProblemGrader grader = one.grader(settings, terminal)) {
        return measure(terminal, grader, programs, budget);
      }
    }
  }

  private List<BenchRun.Result> measureAllAccepted(
      Terminal terminal, RunSettings settings, Duration budget) throws IOException {
    try (Contest contest = ProblemArgument.openWithPrograms(given, settingOptions, "bench")) {
      List<Problem> problems = contest.loadProblems(terminal::warn);
      ProblemArgument.refuseOptionsForHandIns(contest, settingOptions);
      ProblemPrograms all = ProblemPrograms.find(contest, problems, jobs.count(), terminal);
      List<BenchRun.Result> results = new ArrayList<>();
      for (int index = 0; index < problems.size(); index++) {
        try (ProblemGrader grader =
            new ProblemGrader(contest, problems, problems.get(index), settings, terminal)) {
          Map<String, Program> programs = all.of(index, grader);
          Map<String, Program> accepted = ProblemPrograms.withFullMarks(grader, programs);
          if (!results.isEmpty()) {
            terminal.say("");
          }
          if (accepted.isEmpty()) {
            String count = Text.count(programs.size(), "program");
            terminal.say(grader.problem().id() + ": none of its " + count + " has full marks.");
          } else {
            results.add(measure(terminal, grader, accepted, budget));
          }
        }
      }
      if (results.isEmpty()) {
        throw new UsageException("there is nothing to measure; name a PROGRAM after the problem");
      }
      return results;
    }
  }

  private static BenchRun.Result measure(
      Terminal terminal, ProblemGrader grader, Map<String, Program> programs, Duration budget) {
    BenchRun.Result result = BenchRun.measure(grader, programs, budget);
    new BenchPrinter(terminal).print(result);
    return result;
  }

  private void write(List<SpeedRanking> rankings) {
    if (rankings.isEmpty()) {
      return;
    }
    if (out != null) {
      JmhJson.write(rankings.stream().flatMap(each -> each.measurements().stream()).toList(), out);
    }
    if (chart != null) {
      Svg svg = new Svg();
      rankings.forEach(ranking -> ranking.addTo(svg));
      svg.write(chart);
    }
  }

  /** Refuses a bad path before anything is measured. The extension keeps a slip off a source. */
  private static void requireWritable(String option, @Nullable Path file, String extension) {
    if (file != null
        && (!FileNames.extension(FileNames.last(file)).equalsIgnoreCase(extension)
            || Files.isDirectory(file)
            || !Files.isWritable(requireNonNull(file.toAbsolutePath().getParent())))) {
      throw new UsageException(
          "cannot write "
              + FileNames.of(file)
              + "; give "
              + option
              + " a name such as times."
              + extension
              + ", in a folder that you can write to");
    }
  }
}
