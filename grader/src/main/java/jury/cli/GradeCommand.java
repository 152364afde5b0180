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
import jury.contest.HandIns;
import jury.contest.People;
import jury.contest.ProblemLoader;
import jury.contest.SetterFiles;
import jury.intake.Census;
import jury.intake.Entrant;
import jury.intake.Submissions;
import jury.judge.ContestJudge;
import jury.judge.OrganizerPrograms;
import jury.judge.PreparedProblem;
import jury.judge.ProblemRecords;
import jury.judge.ProgramJudge;
import jury.judge.TimeLimits;
import jury.language.Machine;
import jury.parallel.OrderedParallel;
import jury.parallel.Workers;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.problem.Takes;
import jury.report.ReportFile;
import jury.report.ReportMetadata;
import jury.report.Shard;
import jury.result.ColumnRecord;
import jury.result.Contestant;
import jury.result.RunRecord;
import jury.text.Names;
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

  @Mixin private Jobs jobs;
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
      List<Entrant> entrants) {}

  @Override
  public void refuseIdle(GivenOptions options) {
    runOptions.refuseIdle(options);
    options.refuseWith("--dry-run", "--fail-on-reject");
    if (arguments.problems().takes() == Takes.OUTPUTS) {
      options.refuse("with --only outputs", "--time-limit", "--memory-limit", "--retime");
    }
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    try (Contest contest = arguments.open(given, "grade", SetterFiles.NONE)) {
      List<Problem> loaded = contest.loadProblems(terminal::warn);
      loaded.forEach(ProblemLoader::requireSecretCases);
      try (Submissions submissions = HandIns.open(contest, loaded, reports())) {
        Plan plan = plan(terminal, contest, loaded, submissions);
        Briefing.warn(terminal, submissions);
        if (dryRun) {
          DryRun.print(
              terminal,
              plan.problems(),
              plan.contest().languages(),
              submissions,
              plan.columns(),
              plan.entrants());
          return Exit.DONE;
        }
        List<Path> hidden = new ArrayList<>(reports());
        hidden.addAll(contest.ownFiles());
        hidden.add(HandIns.source(contest).path());
        try (Machine machine =
                runOptions.machine(terminal, plan.problems(), hidden, FairTiming.Goal.VERDICTS);
            ReportFile file = ReportFile.create(report())) {
          return grade(terminal, plan, machine, file);
        }
      }
    }
  }

  private Plan plan(
      Terminal terminal, Contest contest, List<Problem> loaded, Submissions submissions) {
    List<Census> census = submissions.census(jobs.count());
    People.Enrolment all =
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
    List<Problem> problems = HandIns.settleAll(contest, loaded, census);
    List<Problem> toDerive =
        IntStream.range(0, problems.size())
            .filter(index -> census.get(index).hasPrograms())
            .mapToObj(problems::get)
            .filter(problem -> problem.takes() != Takes.OUTPUTS && problem.timing().derived())
            .toList();
    UsageException.collect(toDerive, TimeLimits::requireDerivable);
    return new Plan(
        contest,
        problems,
        toDerive,
        submissions,
        all.columns(),
        shard,
        shard == null ? all.entrants() : shard.shareOf(all.entrants()));
  }

  private int grade(Terminal terminal, Plan plan, Machine machine, ReportFile file)
      throws IOException {
    Workers workers = new Workers(jobs.count());
    ProgramJudge programs = new ProgramJudge(machine, plan.contest().languages(), workers);
    List<PreparedProblem> prepared = prepare(terminal, plan, machine, programs, workers);
    List<Problem> problems = prepared.stream().map(PreparedProblem::problem).toList();
    Shard shard = plan.shard();
    terminal.note(
        Briefing.contestants(plan.submissions())
            + (shard == null
                ? ""
                : " Shard "
                    + shard.name()
                    + " grades "
                    + Text.count(plan.entrants().size(), "row")
                    + " of the scoreboard."));
    problems.forEach(problem -> terminal.note(Briefing.rules(problem)));
    Briefing.timeFactors(problems, plan.contest().languages()).forEach(terminal::note);
    ReportMetadata metadata =
        new ReportMetadata(
            false,
            shard,
            plan.contest().title(),
            plan.columns(),
            problems.stream().map(ProblemRecords::of).toList(),
            plan.submissions().ignored(),
            null);
    Reporter reporter = new Reporter(report(), file, metadata);
    ContestJudge judge = new ContestJudge(prepared, programs, workers, allCases);
    try (Progress progress = new Progress(terminal, "Grading", plan.entrants().size())) {
      int ahead =
          MAX_WAITING_RESULTS / problems.stream().mapToInt(problem -> problem.cases().size()).sum();
      Function<Entrant, Contestant> grade =
          entrant -> {
            Contestant graded = plan.submissions().withHandIn(entrant, problems, judge::grade);
            progress.step();
            return graded;
          };
      if (problems.stream().allMatch(problem -> problem.takes() == Takes.OUTPUTS)) {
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
    OrganizerPrograms organizers = new OrganizerPrograms(machine, plan.contest().languages());
    return UsageException.collect(
        PreparedProblem.of(
            UsageException.collect(
                plan.problems(),
                problem -> LackingCases.make(terminal, problem, organizers, workers, any -> true)),
            organizers),
        each ->
            plan.toDerive().stream().noneMatch(problem -> problem.id().equals(each.problem().id()))
                ? each
                : each.withTimeLimit(
                    workers
                        .occupy(() -> TimeLimits.derive(each, programs, organizers))
                        .orElseThrow(() -> TimeLimits.missing(each.problem()))));
  }

  private static RunRecord execution(Machine machine, List<Problem> problems) {
    SortedMap<String, Limits> limits = new TreeMap<>();
    problems.stream()
        .filter(problem -> problem.takes() != Takes.OUTPUTS && !problem.timing().derived())
        .forEach(problem -> limits.put(problem.id(), problem.limits()));
    return new RunRecord(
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
    return List.of(report(), ReportFile.previous(report()));
  }

  private static String nothingToGrade(Plan plan) {
    Problem first = plan.problems().get(0);
    String output =
        "TEAM/"
            + first.id()
            + "/"
            + Names.fileName(first.cases().get(first.cases().size() - 1).id())
            + ".out";
    String program = "TEAM/" + first.id() + ".cpp";
    return "nothing in "
        + Names.of(HandIns.source(plan.contest()).path())
        + " matches a case or a problem; expected names such as "
        + (first.takes() == Takes.OUTPUTS
            ? output
            : first.takes() == Takes.PROGRAMS ? program : output + " or " + program);
  }
}
