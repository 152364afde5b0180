package jury.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import jury.model.Contestant;
import jury.model.Ignored;
import jury.model.Names;
import jury.model.ProblemResult;
import jury.model.Result;
import jury.model.Text;
import jury.model.UsageException;
import jury.model.Verdict;
import jury.report.Frame;
import jury.report.ReportFile;
import jury.report.ReportWriter;
import jury.report.Standings;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Takes graded contestants to the report and the scoreboard, and remembers what to tell at the end.
 */
final class Reporter {
  private static final int MOST_CAUSES = 5;

  private final Path path;
  private final ReportFile file;
  private final ReportWriter writer;
  private final Standings standings = new Standings();
  private final Set<String> judgeFailures = new LinkedHashSet<>();
  private @Nullable Ignored firstIgnored;
  private int ignored;
  private boolean anythingJudged;

  Reporter(Path path, ReportFile file, Frame frame) throws IOException {
    this.path = path;
    this.file = file;
    this.writer = new ReportWriter(file.stream(), frame);
    count(frame.ignored());
  }

  void add(Contestant contestant) {
    Uncheck.run(() -> writer.add(contestant));
    standings.add(contestant);
    count(contestant.ignored());
    for (ProblemResult problem : contestant.problems()) {
      anythingJudged =
          anythingJudged
              || problem.results().stream()
                  .anyMatch(
                      result ->
                          result.verdict() != Verdict.SKIPPED
                              && !Result.NO_FILE.equals(result.reason()));
      Result failure =
          problem.verdict() == Verdict.JE ? ProblemResult.decisive(problem.results()) : null;
      if (failure != null && judgeFailures.size() < MOST_CAUSES) {
        judgeFailures.add(String.valueOf(failure.message()).lines().findFirst().orElse(""));
      }
    }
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
  int finish(Terminal terminal, Frame frame, boolean failOnReject) throws IOException {
    writer.finish(frame);
    boolean keptPrevious = file.commit();
    Scoreboard.print(terminal, standings.ranked());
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
    return failOnReject && standings.any(verdict -> verdict != Verdict.AC)
        ? Exit.REJECTED
        : Exit.DONE;
  }

  private void count(List<Ignored> files) {
    ignored += files.size();
    if (firstIgnored == null && !files.isEmpty()) {
      firstIgnored = files.get(0);
    }
  }
}
