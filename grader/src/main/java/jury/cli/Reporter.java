package jury.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import jury.report.ReportFile;
import jury.report.ReportMetadata;
import jury.report.ReportWriter;
import jury.report.Standings;
import jury.result.Contestant;
import jury.result.Ignored;
import jury.result.ProblemResult;
import jury.result.Result;
import jury.text.Names;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.Verdict;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Takes graded contestants to the report and the scoreboard, and remembers what to tell at the end.
 */
final class Reporter {
  private static final int MAX_CAUSES = 5;

  private final Path path;
  private final ReportFile file;
  private final ReportWriter writer;
  private final Standings standings = new Standings();
  private final Set<String> judgeFailures = new LinkedHashSet<>();
  private @Nullable Ignored firstIgnored;
  private int ignored;
  private boolean anythingJudged;
  private boolean sawPrograms;
  private final UnusableList unusable = new UnusableList();

  private final CloseCalls closeCalls;

  Reporter(Path path, ReportFile file, ReportMetadata metadata) throws IOException {
    this.closeCalls = new CloseCalls(metadata.problems());
    this.path = path;
    this.file = file;
    this.writer = new ReportWriter(file.stream(), metadata);
    count(metadata.ignored());
  }

  void add(Contestant contestant) {
    Uncheck.run(() -> writer.add(contestant));
    standings.add(contestant);
    count(contestant.ignored());
    unusable.add(contestant.name(), requireNonNullElse(contestant.unusable(), List.of()));
    for (ProblemResult problem : contestant.problems()) {
      closeCalls.add(contestant.name(), problem);
      sawPrograms |= problem.program() != null;
      anythingJudged = anythingJudged || problem.results().stream().anyMatch(Result::isOfAFile);
      Result failure = ProblemResult.decisive(problem.results());
      if (failure != null && failure.verdict() == Verdict.JE && judgeFailures.size() < MAX_CAUSES) {
        judgeFailures.add(String.valueOf(failure.message()).lines().findFirst().orElse(""));
      }
    }
  }

  boolean sawPrograms() {
    return sawPrograms;
  }

  /**
   * Refuses a contest in which no file stood for any case: the organizer has mixed something up.
   */
  void requireAnythingJudged(String complaint) {
    if (!anythingJudged) {
      throw new UsageException(
          complaint
              + (firstIgnored == null
                  ? ""
                  : " (" + firstIgnored.path() + " " + firstIgnored.why() + ")"));
    }
  }

  /** Puts the report in place, prints the scoreboard, and returns the exit code. */
  int finish(Terminal terminal, ReportMetadata metadata, boolean failOnReject) throws IOException {
    writer.finish(metadata);
    boolean keptPrevious = file.commit();
    Scoreboard.print(terminal, metadata.columns(), standings.ranked());
    unusable.print(terminal::note);
    closeCalls.print(terminal::note);
    terminal.note(
        "Wrote "
            + Names.of(path)
            + (keptPrevious
                ? "; the earlier one is now " + Names.of(ReportFile.previous(path))
                : "")
            + "."
            + (ignored == 0
                ? ""
                : " It lists " + Text.count(ignored, "unused file") + " under \"ignored\"."));
    judgeFailures.forEach(cause -> terminal.note("jury: JE: " + cause));
    if (!judgeFailures.isEmpty()) {
      return Exit.JUDGE_FAILED;
    }
    return failOnReject && standings.anyRejection() ? Exit.REJECTED : Exit.DONE;
  }

  private void count(List<Ignored> files) {
    ignored += files.size();
    if (firstIgnored == null && !files.isEmpty()) {
      firstIgnored = files.get(0);
    }
  }
}
