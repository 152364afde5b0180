package jury.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import jury.contest.Contest;
import jury.contest.SubmissionsOpener;
import jury.contest.load.ProblemLoader;
import jury.contest.roster.RosterSettings;
import jury.contest.rules.SetterPrograms;
import jury.intake.Submissions;
import jury.intake.scan.Submitter;
import jury.intake.scan.WorkCounts;
import jury.judge.ContestJudge;
import jury.judge.JuryProgramBuilder;
import jury.judge.PreparedProblem;
import jury.judge.ProblemRecords;
import jury.judge.ProgramJudge;
import jury.judge.TimeLimitDeriver;
import jury.language.Machine;
import jury.parallel.OrderedParallel;
import jury.parallel.Workers;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.report.ReportMetadata;
import jury.report.ReportOutputFile;
import jury.report.Shard;
import jury.result.ColumnRecord;
import jury.result.ContestantResult;
import jury.result.EnvironmentRecord;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import jury.timing.FairTiming;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Grade a contest: print the scoreboard and write the report.")
final class GradeCommand implements Subcommand {
  private static final int MAX_WAITING_RESULTS = 20_000;

  @Parameters(
      arity = "0..1",
      paramLabel = "SUBMISSIONS|FILE",
      description =
          "A folder or zip of the contestants' files, with --cases; or a contest file. Default: jury.yaml.")
  private @Nullable Path given;

  @Mixin private ContestArguments arguments;

  @Option(
      names = "--dry-run",
      description = "Print each problem's rules and who handed in what, and run nothing.")
  private boolean dryRun;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Default: report.json, or shard-I.json.")
  private @Nullable Path givenReport;

  @Option(names = "--fail-on-reject", description = "Exit with 1 unless everything is accepted.")
  private boolean failOnReject;

  @Option(
      names = "--all-cases",
      description = "Judge every case, also those that cannot change a score.")
  private boolean allCases;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Grade the Ith of N shares of the contestants, for jury merge.")
  private @Nullable String share;

  @Mixin private JobsOption jobs;
  @Mixin private RunOptions runOptions;

  /**
   * All that is settled before anything runs.
   *
   * @param toDerive the problems that have programs to grade, and no time limit yet
   * @param entrants those of this shard
   */
  private record Plan(
      Contest contest,
      List<Problem> problems,
      List<Problem> toDerive,
      Submissions submissions,
      List<ColumnRecord> columns,
      @Nullable Shard shard,
      List<Submitter> entrants) {}

  @Override
  public void refuseOptionsWithoutEffect(GivenOptions options) {
    runOptions.refuseOptionsWithoutEffect(options);
    options.refuseWith("--dry-run", "--fail-on-reject");
    if (arguments.problems().takes() == SubmissionKind.OUTPUTS) {
      options.refuse("with --only outputs", "--time-limit", "--memory-limit", "--retime");
    }
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    try (Contest contest = arguments.open(given, "grade", SetterPrograms.NONE)) {
      List<Problem> loaded = contest.loadProblems(terminal::warn);
      loaded.forEach(ProblemLoader::requireSecretCases);
      try (Submissions submissions = SubmissionsOpener.open(contest, loaded, reports())) {
        Plan plan = plan(terminal, contest, loaded, submissions);
        SummaryMessages.warn(terminal, submissions);
        if (dryRun) {
          DryRun.print(
              terminal,
              plan.problems(),
              plan.contest().languages(),
              submissions,
              plan.columns(),
              plan.entrants());
          return ExitCode.DONE;
        }
        List<Path> hidden = new ArrayList<>(reports());
        hidden.addAll(contest.ownFiles());
        hidden.add(SubmissionsOpener.source(contest).path());
        try (Machine machine =
                runOptions.machine(terminal, plan.problems(), hidden, FairTiming.Goal.VERDICTS);
            ReportOutputFile file = ReportOutputFile.create(report())) {
          return grade(terminal, plan, machine, file);
        }
      }
    }
  }

  private Plan plan(
      Terminal terminal, Contest contest, List<Problem> loaded, Submissions submissions) {
    List<WorkCounts> census = submissions.census(jobs.count());
    RosterSettings.ContestantList all =
        contest
            .people()
            .enrol(submissions.entrants(), loaded, contest.otherNames(), terminal::warn);
    Shard shard =
        share == null
            ? null
            : Shard.parse(
                share,
                all.entrants().stream().map(entrant -> entrant.identity().toString()).toList(),
                contest.languages().digest(),
                submissions.layout().texts(),
                allCases);
    List<Problem> problems = SubmissionsOpener.settleAll(contest, loaded, census);
    List<Problem> toDerive =
        IntStream.range(0, problems.size())
            .filter(index -> census.get(index).hasPrograms())
            .mapToObj(problems::get)
            .filter(
                problem -> problem.takes() != SubmissionKind.OUTPUTS && problem.timing().derived())
            .toList();
    UsageException.collect(toDerive, TimeLimitDeriver::requireDerivable);
    return new Plan(
        contest,
        problems,
        toDerive,
        submissions,
        all.columns(),
        shard,
        shard == null ? all.entrants() : shard.shareOf(all.entrants()));
  }

  private int grade(Terminal terminal, Plan plan, Machine machine, ReportOutputFile file)
      throws IOException {
    Workers workers = new Workers(jobs.count());
    ProgramJudge programs = new ProgramJudge(machine, plan.contest().languages(), workers);
    List<PreparedProblem> prepared = prepare(terminal, plan, machine, programs, workers);
    List<Problem> problems = prepared.stream().map(PreparedProblem::problem).toList();
    Shard shard = plan.shard();
    terminal.note(
        SummaryMessages.contestants(plan.submissions())
            + (shard == null
                ? ""
                : " Shard "
                    + shard.name()
                    + " grades "
                    + Text.count(plan.entrants().size(), "row")
                    + " of the scoreboard."));
    problems.forEach(problem -> terminal.note(SummaryMessages.rules(problem)));
    SummaryMessages.timeFactors(problems, plan.contest().languages()).forEach(terminal::note);
    ReportMetadata metadata =
        new ReportMetadata(
            false,
            shard,
            plan.contest().title(),
            plan.columns(),
            problems.stream().map(ProblemRecords::of).toList(),
            plan.submissions().ignored(),
            null);
    GradingOutput reporter = new GradingOutput(report(), file, metadata);
    ContestJudge judge = new ContestJudge(prepared, programs, workers, allCases);
    try (Progress progress = new Progress(terminal, "Grading", plan.entrants().size())) {
      int ahead =
          MAX_WAITING_RESULTS / problems.stream().mapToInt(problem -> problem.cases().size()).sum();
      Function<Submitter, ContestantResult> grade =
          entrant -> {
            ContestantResult graded =
                plan.submissions().withHandIn(entrant, problems, judge::grade);
            progress.step();
            return graded;
          };
      if (problems.stream().allMatch(problem -> problem.takes() == SubmissionKind.OUTPUTS)) {
        // Only programs wait for one another, and passing places between threads takes time.
        OrderedParallel.map(plan.entrants(), workers.count(), ahead, grade, reporter::add);
      } else {
        workers.map(plan.entrants(), ahead, grade, reporter::add);
      }
    }
    if (shard == null || plan.submissions().entrants().isEmpty()) {
      reporter.requireAnythingJudged(nothingToGrade(plan));
    }
    return reporter.finish(
        terminal,
        metadata.withExecution(reporter.sawPrograms() ? execution(machine, problems) : null),
        failOnReject);
  }

  /**
   * Makes the cases that are lacking, builds the checkers, and derives the time limits that are
   * needed.
   */
  private static List<PreparedProblem> prepare(
      Terminal terminal, Plan plan, Machine machine, ProgramJudge programs, Workers workers) {
    JuryProgramBuilder organizers = new JuryProgramBuilder(machine, plan.contest().languages());
    return UsageException.collect(
        PreparedProblem.of(
            UsageException.collect(
                plan.problems(),
                problem ->
                    MissingTestData.make(terminal, problem, organizers, workers, any -> true)),
            organizers),
        each ->
            plan.toDerive().stream().noneMatch(problem -> problem.id().equals(each.problem().id()))
                ? each
                : each.withTimeLimit(
                    workers
                        .occupy(() -> TimeLimitDeriver.derive(each, programs, organizers))
                        .orElseThrow(() -> TimeLimitDeriver.missing(each.problem()))));
  }

  private static EnvironmentRecord execution(Machine machine, List<Problem> problems) {
    SortedMap<String, Limits> limits = new TreeMap<>();
    problems.stream()
        .filter(problem -> problem.takes() != SubmissionKind.OUTPUTS && !problem.timing().derived())
        .forEach(problem -> limits.put(problem.id(), problem.limits()));
    return new EnvironmentRecord(
        machine.confined(), machine.confinementUsed().orElse(null), limits, machine.versions());
  }

  /** Shards that run in one folder must not replace each other, or the whole report. */
  private Path report() {
    return requireNonNullElse(
        givenReport,
        Path.of(
            share == null ? "report.json" : "shard-" + share.replaceAll("\\D.*", "") + ".json"));
  }

  private List<Path> reports() {
    return List.of(report(), ReportOutputFile.previous(report()));
  }

  private static String nothingToGrade(Plan plan) {
    Problem first = plan.problems().get(0);
    String output =
        "TEAM/"
            + first.id()
            + "/"
            + FileNames.fileName(first.cases().get(first.cases().size() - 1).id())
            + ".out";
    String program = "TEAM/" + first.id() + ".cpp";
    return "nothing in "
        + FileNames.of(SubmissionsOpener.source(plan.contest()).path())
        + " matches a case or a problem; expected names such as "
        + (first.takes() == SubmissionKind.OUTPUTS
            ? output
            : first.takes() == SubmissionKind.PROGRAMS ? program : output + " or " + program);
  }
}
