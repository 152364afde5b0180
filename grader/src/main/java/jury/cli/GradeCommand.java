package jury.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.intake.CaseIndex;
import jury.intake.Entrant;
import jury.intake.Roster;
import jury.judge.ContestJudge;
import jury.judge.Helpers;
import jury.judge.ProblemJudge;
import jury.judge.ProgramJudge;
import jury.model.Digest;
import jury.model.Names;
import jury.model.Problem;
import jury.model.ProblemRecord;
import jury.model.SourceNames;
import jury.model.Text;
import jury.model.UsageException;
import jury.problem.ProblemReader;
import jury.report.Frame;
import jury.report.ReportFile;
import jury.report.Shard;
import jury.run.Languages;
import jury.run.Machine;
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

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Default: report.json, or shard-I.json.")
  private @Nullable Path givenReport;

  @Option(names = "--fail-on-reject", description = "Exit with 1 unless everything is accepted.")
  private boolean failOnReject;

  @Option(
      names = "--only",
      paramLabel = "outputs|programs",
      description = "Grade only that kind of submission.")
  private ContestJudge.@Nullable Kind only;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Grade the Ith of N shares of the contestants, for jury merge.")
  private @Nullable String share;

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
    problems.forEach(ProblemReader::requireSecretCases);
    List<String> otherNames = new ArrayList<>(selection.otherNames());
    BuiltIns.ALL.forEach(builtIn -> otherNames.add(builtIn.id()));
    CaseIndex index =
        new CaseIndex(
            problems, otherNames, only == ContestJudge.Kind.OUTPUTS ? SourceNames.NONE : languages);
    Path report = report();
    Path previous = ReportFile.previous(report);
    try (Machine machine =
        runOptions.machine(terminal, problems, List.of(submissions, cases, report, previous))) {
      List<ProblemJudge> judges = ProblemJudge.of(problems, new Helpers(machine, languages));
      try (Roster roster = Roster.open(submissions, index, List.of(cases, report, previous));
          ReportFile file = ReportFile.create(report)) {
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
    Shard shard = share == null ? null : shard(share, roster);
    List<Entrant> entrants = shard == null ? roster.entrants() : shard.shareOf(roster.entrants());
    terminal.note(
        "Found "
            + Text.count(roster.entrants().size(), "contestant")
            + " ("
            + roster.layout()
            + ")."
            + (shard == null
                ? ""
                : " Shard " + shard.name() + " has " + entrants.size() + " of them."));
    Frame frame = new Frame(false, shard, contest.problemRecords(), roster.ignored(), null);
    Reporter reporter = new Reporter(report(), file, frame);
    try (Progress progress = new Progress(terminal, "Grading", entrants.size())) {
      contest.grade(
          entrants,
          jobs.count(),
          contestant -> {
            reporter.add(contestant);
            progress.step();
          });
    }
    if (shard == null || roster.entrants().isEmpty()) {
      reporter.requireAnythingJudged(nothingToGrade(frame.problems().get(0)));
    }
    return reporter.finish(terminal, frame.withExecution(contest.runRecord()), failOnReject);
  }

  /** Shards that run in one folder must not replace each other, or the whole report. */
  private Path report() {
    return requireNonNullElse(
        givenReport,
        Path.of(
            share == null ? "report.json" : "shard-" + share.replaceAll("\\D.*", "") + ".json"));
  }

  private Shard shard(String text, Roster roster) {
    Matcher numbers = Pattern.compile("([1-9]\\d{0,4})/([1-9]\\d{0,4})").matcher(text);
    if (!numbers.matches()
        || Integer.parseInt(numbers.group(1)) > Integer.parseInt(numbers.group(2))) {
      throw new UsageException("--shard must be I/N with I from 1 to N, such as 3/8");
    }
    Digest digest = new Digest().add(String.valueOf(only));
    roster.entrants().forEach(entrant -> digest.add(entrant.name()));
    return new Shard(
        Integer.parseInt(numbers.group(1)),
        Integer.parseInt(numbers.group(2)),
        "sha256:" + digest.hex());
  }

  private String nothingToGrade(ProblemRecord first) {
    String output =
        "TEAM/"
            + first.id()
            + "/"
            + Names.fileName(first.cases().get(first.cases().size() - 1).id())
            + ".out";
    String program = "TEAM/" + first.id() + ".cpp";
    return "nothing in "
        + Names.of(submissions)
        + " matches a case in "
        + Names.of(cases)
        + "; expected names such as "
        + (only == null
            ? output + " or " + program
            : only == ContestJudge.Kind.OUTPUTS ? output : program);
  }
}
