package jury.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import jury.cli.terminal.DryRun;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.GradingOutput;
import jury.cli.terminal.RoundMessages;
import jury.cli.terminal.SummaryMessages;
import jury.cli.terminal.Terminal;
import jury.config.Keys;
import jury.config.Setting.Topic;
import jury.contest.Contest;
import jury.contest.ContestOrRounds;
import jury.contest.Rounds;
import jury.grading.ContestGrading;
import jury.grading.Enrolment;
import jury.grading.Grader;
import jury.grading.GradingPlan;
import jury.grading.RoundsGrading;
import jury.grading.RoundsPlan;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.problem.SubmissionKind;
import jury.report.ReportOutputFile;
import jury.report.Shard;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Grade a contest: print the scoreboard and write the report.")
final class GradeCommand implements Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "SUBMISSIONS|FILE",
      description =
          "A folder or zip of the contestants' files, with --cases; or a contest file. Default: jury.yaml.")
  private @Nullable Path given;

  @Mixin
  private final SettingOptions settingOptions = new SettingOptions(Topic.SUBMISSIONS, Topic.RULES);

  @Option(
      names = "--dry-run",
      description = "Print each problem's rules and who handed in what, and run nothing.")
  private boolean dryRun;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Default: report.json, or shard-I.json.")
  private @Nullable Path givenReport;

  @Mixin private GateOptions gate;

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

  @Override
  public void refuseOptionsWithoutEffect(GivenOptions options) {
    options.refuseWith("--dry-run", "--fail-on-reject", "--fail-on-wrong");
    if (settingOptions.values().get(Keys.TAKES) == SubmissionKind.OUTPUTS) {
      options.refuse("with --only outputs", "--time-limit", "--memory-limit", "--retime");
    }
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    GradingPlan.Request request =
        new GradingPlan.Request(
            share, allCases, List.of(report(), ReportOutputFile.previous(report())));
    try (ContestOrRounds opened = settingOptions.openContestOrRounds(given, "grade")) {
      if (opened instanceof Rounds rounds) {
        return grade(terminal, rounds, request);
      }
      return grade(terminal, (Contest) opened, request);
    }
  }

  private int grade(Terminal terminal, Contest contest, GradingPlan.Request request)
      throws IOException {
    try (GradingPlan plan = GradingPlan.of(contest, request, jobs.count(), terminal)) {
      SummaryMessages.warn(terminal, plan.enrolment().submissions(), plan.enrolment().strayWork());
      if (dryRun) {
        DryRun.print(terminal, plan);
        return ExitCode.DONE;
      }
      try (Grader grader = plan.grader(runOptions.settings(terminal, jobs.count()), terminal);
          ReportOutputFile file = ReportOutputFile.create(report())) {
        ContestGrading grading = new ContestGrading(plan, grader);
        String found = SummaryMessages.contestants(plan.enrolment().submissions());
        terminal.note(found + shareOf(plan.shard(), plan.contestants().size()));
        announceRules(terminal, plan, grading.problems());
        boolean mayBeEmpty =
            plan.shard() != null && !plan.enrolment().submissions().submitters().isEmpty();
        String nothing = mayBeEmpty ? null : nothingToGrade(plan);
        return GradingOutput.write(terminal, grading, report(), file, nothing, gate.failOn());
      }
    }
  }

  private int grade(Terminal terminal, Rounds rounds, GradingPlan.Request request)
      throws IOException {
    try (RoundsPlan plan = RoundsPlan.of(rounds, request, jobs.count(), terminal)) {
      for (RoundsPlan.Part part : plan.parts()) {
        Enrolment enrolment = part.plan().enrolment();
        SummaryMessages.warn(terminal, enrolment.submissions(), enrolment.strayWork());
      }
      if (dryRun) {
        DryRun.print(terminal, plan);
        return ExitCode.DONE;
      }
      try (Grader grader = plan.grader(runOptions.settings(terminal, jobs.count()), terminal);
          ReportOutputFile file = ReportOutputFile.create(report())) {
        RoundsGrading grading = new RoundsGrading(plan, grader);
        for (int round = 0; round < plan.parts().size(); round++) {
          RoundsPlan.Part part = plan.parts().get(round);
          terminal.note(RoundMessages.heading(part.round()));
          terminal.note(SummaryMessages.contestants(part.plan().enrolment().submissions()));
          announceRules(terminal, part.plan(), grading.problemsOf(round));
        }
        terminal.note(
            RoundMessages.turnout(plan) + shareOf(plan.shard(), plan.contestants().size()));
        return GradingOutput.write(terminal, grading, report(), file, null, gate.failOn());
      }
    }
  }

  private static String shareOf(@Nullable Shard shard, int rows) {
    if (shard == null) {
      return "";
    }
    return " Shard " + shard.name() + " grades " + Text.count(rows, "row") + " of the scoreboard.";
  }

  private static void announceRules(
      Terminal terminal, GradingPlan plan, List<SettledProblem> problems) {
    problems.forEach(problem -> terminal.note(SummaryMessages.rules(problem)));
    SummaryMessages.timeFactors(plan.enrolment().problems(), plan.contest().languages())
        .forEach(terminal::note);
  }

  /** Shards that run in one folder must not replace each other, or the whole report. */
  private Path report() {
    return requireNonNullElse(
        givenReport,
        Path.of(
            share == null ? "report.json" : "shard-" + share.replaceAll("\\D.*", "") + ".json"));
  }

  private static String nothingToGrade(GradingPlan plan) {
    Problem first = plan.enrolment().problems().get(0);
    String output =
        "TEAM/"
            + first.id()
            + "/"
            + FileNames.fileName(first.cases().get(first.cases().size() - 1).id())
            + ".out";
    String program = "TEAM/" + first.id() + ".cpp";
    return "nothing in "
        + FileNames.of(requireNonNull(plan.contest().submissions()).path())
        + " matches a case or a problem; expected names such as "
        + switch (plan.enrolment().settled().get(0).takes()) {
          case OUTPUTS -> output;
          case PROGRAMS -> program;
          case EITHER -> output + " or " + program;
        };
  }
}
