package jury.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.intake.CaseIndex;
import jury.intake.Roster;
import jury.judge.ContestJudge;
import jury.judge.ProblemJudge;
import jury.model.Ignored;
import jury.model.Names;
import jury.model.Problem;
import jury.model.Text;
import jury.model.UsageException;
import jury.model.Verdict;
import jury.problem.ProblemReader;
import jury.report.ReportFile;
import jury.report.ReportWriter;
import jury.report.Standings;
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

  @Option(
      names = "--problem",
      paramLabel = "ID",
      description = "Select a problem, or say what a plain folder holds.")
  private @Nullable String problem;

  @Option(names = "--report", paramLabel = "FILE", description = "Default: report.json.")
  private Path report = Path.of("report.json");

  @Option(names = "--fail-on-reject", description = "Exit with 1 unless everything is accepted.")
  private boolean failOnReject;

  @Mixin private Jobs jobs;

  @Override
  public int run(Terminal terminal) throws IOException {
    ProblemReader.Selection selection = new ProblemReader(BuiltIns.ALL).read(cases, problem);
    List<ProblemJudge> judges = ProblemJudge.of(selection.problems());
    List<String> otherNames = new ArrayList<>(selection.otherNames());
    BuiltIns.ALL.forEach(builtIn -> otherNames.add(builtIn.id()));
    CaseIndex index = new CaseIndex(selection.problems(), otherNames);
    Standings standings = new Standings();
    try (Roster roster =
            Roster.open(submissions, index, List.of(cases, report, ReportFile.previous(report)));
        ReportFile file = ReportFile.create(report)) {
      terminal.note(
          "Found "
              + Text.count(roster.entrants().size(), "contestant")
              + " ("
              + roster.layout()
              + ").");
      ReportWriter writer =
          new ReportWriter(file.stream(), judges.stream().map(ProblemJudge::record).toList());
      ContestJudge contest = new ContestJudge(judges, index);
      List<Ignored> examples = new ArrayList<>(roster.ignored());
      try (Progress progress = new Progress(terminal, "Grading", roster.entrants().size())) {
        contest.grade(
            roster.entrants(),
            jobs.count(),
            contestant -> {
              Uncheck.run(() -> writer.add(contestant));
              standings.add(contestant);
              if (examples.isEmpty()) {
                examples.addAll(contestant.ignored());
              }
              progress.step();
            });
      }
      if (!contest.matchedAnything() && !standings.any(Verdict.JE::equals)) {
        throw nothingToGrade(selection.problems().get(0), examples);
      }
      writer.finish(roster.ignored());
      boolean keptPrevious = file.commit();
      Scoreboard.print(terminal, standings.ranked());
      Scoreboard.noteReport(
          terminal,
          report,
          keptPrevious,
          roster.ignored().size()
              + standings.ranked().stream().mapToInt(Standings.Row::ignored).sum());
    }
    if (standings.any(Verdict.JE::equals)) {
      terminal.note(
          "jury: the judge failed on some cases (JE); the report says why. Mend that and grade again.");
      return Exit.JUDGE_FAILED;
    }
    return failOnReject && standings.any(verdict -> verdict != Verdict.AC)
        ? Exit.REJECTED
        : Exit.DONE;
  }

  private UsageException nothingToGrade(Problem first, List<Ignored> examples) {
    String name = Names.fileName(first.cases().get(first.cases().size() - 1).id());
    return new UsageException(
        "nothing in "
            + Names.of(submissions)
            + " matches a case in "
            + Names.of(cases)
            + "; outputs need names such as TEAM/"
            + first.id()
            + "/"
            + name
            + ".out"
            + (examples.isEmpty()
                ? ""
                : " (" + examples.get(0).path() + " " + examples.get(0).why() + ")"));
  }
}
