package jury.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.SimilarPrinter;
import jury.cli.terminal.Terminal;
import jury.config.Keys;
import jury.contest.ContestOrRounds;
import jury.evidence.ContestPrograms;
import jury.evidence.GradingEvidence;
import jury.evidence.WrongOutputs;
import jury.grading.ProgramCollector;
import jury.publish.SimilarFolder;
import jury.report.StoredReport;
import jury.similarity.ComparedProgram.Origin;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Find programs that may be copies, and write a private page of evidence.")
final class SimilarCommand implements Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "SUBMISSIONS|FILE",
      description =
          "A folder or zip of the contestants' files, with --cases; or a contest file. Default: jury.yaml.")
  private @Nullable Path given;

  @Mixin
  private final SettingOptions settingOptions =
      new SettingOptions(
          List.of(
              Keys.CASES,
              Keys.PROBLEM,
              Keys.LAYOUT,
              Keys.ROSTER,
              Keys.FORMAT,
              Keys.ZIP_ENCODING,
              Keys.LANGUAGES));

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where index.html and pairs.csv go. Default: similar.")
  private Path out = Path.of("similar");

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "The grading's report, to find the same unusual wrong outputs.")
  private @Nullable Path report;

  @Option(
      names = "--against",
      paramLabel = "DIR",
      description = "A folder of earlier or public solutions to compare with. May be repeated.")
  private List<Path> references = new ArrayList<>();

  @Option(names = "--all", description = "List every pair in pairs.csv.")
  private boolean all;

  @Override
  public int run(Terminal terminal) throws IOException {
    SimilarFolder folder = new SimilarFolder(out);
    folder.requireUsable();
    StoredReport stored = report == null ? null : new StoredReport(report);
    ContestPrograms contest = collect(terminal, folder);
    Map<String, WrongOutputs> wrongOutputs =
        stored == null ? Map.of() : GradingEvidence.read(stored, contest, terminal::warn);
    SimilarPrinter.print(terminal, folder.write(contest, wrongOutputs, all));
    terminal.note(
        "Wrote "
            + FileNames.of(folder.page())
            + " and "
            + FileNames.of(folder.pairs())
            + ". Keep them private: the page holds contestants' sources.");
    return ExitCode.DONE;
  }

  private ContestPrograms collect(Terminal terminal, SimilarFolder folder) {
    for (Path each : references) {
      if (!Files.isDirectory(each)) {
        throw new UsageException(
            "--against needs a folder, and " + FileNames.of(each) + " is none");
      }
    }
    List<Path> own = new ArrayList<>(List.of(out, folder.page(), folder.pairs()));
    if (report != null) {
      own.add(report);
    }
    int jobs = Runtime.getRuntime().availableProcessors();
    ContestPrograms contest;
    try (ContestOrRounds opened = settingOptions.openContestOrRounds(given, "similar")) {
      ProgramCollector.Request request = new ProgramCollector.Request(references, own, jobs);
      contest = ProgramCollector.collect(opened, request, terminal);
    }
    announce(terminal, contest);
    return contest;
  }

  private void announce(Terminal terminal, ContestPrograms contest) {
    if (!contest.notCompared().isEmpty()) {
      SimilarPrinter.warnOfFilesNotCompared(terminal, contest.notCompared());
    }
    long programs = contest.count(Origin.CONTESTANT);
    long others = contest.count(Origin.REFERENCE);
    if (programs == 0) {
      throw new UsageException(
          "found no program to compare; jury grade --dry-run shows who handed in what");
    }
    if (others == 0 && !references.isEmpty()) {
      throw new UsageException(
          "--against holds no program for these problems, other than the submissions");
    }
    List<String> owners = contest.contestants();
    terminal.note(
        "Comparing "
            + Text.count(programs, "program")
            + " of "
            + Text.count(owners.size(), "contestant")
            + " for "
            + Text.count(contest.problems().size(), "problem")
            + (others == 0 ? "." : ", and " + Text.count(others, "other solution") + "."));
    if (owners.size() == 1 && others == 0) {
      terminal.warn(
          "there is no pair to compare, since all the files are taken to be "
              + Text.visible(owners.get(0))
              + "'s; give --layout, or --problem if the files are named for people");
    }
  }
}
