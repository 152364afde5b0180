package jury.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.intake.CaseIndex;
import jury.intake.Roster;
import jury.judge.ContestJudge;
import jury.judge.Helpers;
import jury.judge.ProblemJudge;
import jury.judge.ProgramJudge;
import jury.model.Names;
import jury.model.Problem;
import jury.model.ProblemRecord;
import jury.model.SourceNames;
import jury.model.Text;
import jury.model.UsageException;
import jury.model.Verdict;
import jury.problem.ProblemReader;
import jury.report.Frame;
import jury.report.ReportFile;
import jury.report.ReportWriter;
import jury.report.Standings;
import jury.run.Languages;
import jury.run.Machine;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Grade a contest: print the scoreboard and write the report.")
final class GradeCommand implements Subcommand {
  @Parameters(
      paramLabel = "SUBMISSIONS",
      description = "A folder or zip of the contestants' files.")
  private Path submissions;

  @Option(
      names = "--cases",
      required = true,
      paramLabel = "DIR",
      description = "A problem's folder, or a folder of them.")
  private Path cases;

  @Mixin private ProblemOptions problemOptions;

  @Option(names = "--report", paramLabel = "FILE", description = "Default: report.json.")
  private Path report = Path.of("report.json");

  @Option(names = "--fail-on-reject", description = "Exit with 1 unless everything is accepted.")
  private boolean failOnReject;

  @Option(
      names = "--only",
      paramLabel = "outputs|programs",
      description = "Grade only that kind of submission.")
  private ContestJudge.@Nullable Kind only;

  @Mixin private Jobs jobs;
  @Mixin private RunOptions runOptions;

  @Override
  public int run(Terminal terminal) throws IOException {
    Languages languages = runOptions.languages();
    try (ProblemReader reader = ProblemOptions.reader(terminal)) {
      return grade(terminal, reader.read(cases, problemOptions.request(languages)), languages);
    }
  }

  private int grade(Terminal terminal, ProblemReader.Selection selection, Languages languages)
      throws IOException {
    List<Problem> problems = selection.problems().stream().map(runOptions::applyTo).toList();
    List<String> otherNames = new ArrayList<>(selection.otherNames());
    BuiltIns.ALL.forEach(builtIn -> otherNames.add(builtIn.id()));
    CaseIndex index =
        new CaseIndex(
            problems, otherNames, only == ContestJudge.Kind.OUTPUTS ? SourceNames.NONE : languages);
    Path previous = ReportFile.previous(report);
    try (Machine machine =
        runOptions.machine(terminal, problems, List.of(submissions, cases, report, previous))) {
      List<ProblemJudge> judges = ProblemJudge.of(problems, new Helpers(machine, languages));
      try (Roster roster = Roster.open(submissions, index, List.of(cases, report, previous));
          ReportFile file = ReportFile.create(report)) {
        terminal.note(
            "Found "
                + Text.count(roster.entrants().size(), "contestant")
                + " ("
                + roster.layout()
                + ").");
        return grade(
            terminal,
            new ContestJudge(judges, index, languages, new ProgramJudge(machine, languages), only),
            roster,
            file);
      }
    }
  }

  private int grade(Terminal terminal, ContestJudge contest, Roster roster, ReportFile file)
      throws IOException {
    Frame frame = new Frame(false, contest.problemRecords(), roster.ignored(), null);
    ReportWriter writer = new ReportWriter(file.stream(), frame);
    Standings standings = new Standings();
    Remarks remarks = new Remarks();
    remarks.add(roster.ignored());
    try (Progress progress = new Progress(terminal, "Grading", roster.entrants().size())) {
      contest.grade(
          roster.entrants(),
          jobs.count(),
          contestant -> {
            Uncheck.run(() -> writer.add(contestant));
            standings.add(contestant);
            remarks.add(contestant);
            progress.step();
          });
    }
    if (!contest.matchedAnything() && !remarks.judgeFailed()) {
      throw nothingToGrade(frame.problems().get(0), remarks);
    }
    writer.finish(frame.withExecution(contest.runRecord()));
    boolean keptPrevious = file.commit();
    Scoreboard.print(terminal, standings.ranked());
    remarks.print(terminal, report, keptPrevious);
    if (remarks.judgeFailed()) {
      return Exit.JUDGE_FAILED;
    }
    return failOnReject && standings.any(verdict -> verdict != Verdict.AC)
        ? Exit.REJECTED
        : Exit.DONE;
  }

  private UsageException nothingToGrade(ProblemRecord first, Remarks remarks) {
    String output =
        "TEAM/"
            + first.id()
            + "/"
            + Names.fileName(first.cases().get(first.cases().size() - 1).id())
            + ".out";
    String program = "TEAM/" + first.id() + ".cpp";
    return new UsageException(
        "nothing in "
            + Names.of(submissions)
            + " matches a case in "
            + Names.of(cases)
            + "; expected names such as "
            + (only == null
                ? output + " or " + program
                : only == ContestJudge.Kind.OUTPUTS ? output : program)
            + remarks.example());
  }
}
