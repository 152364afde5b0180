package jury.cli;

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
import jury.model.Verdict;
import jury.report.ReportFile;
import org.jspecify.annotations.Nullable;

/** Gathers, while contestants pass by, what the organizer should be told at the end. */
final class Remarks {
  private static final int MOST_CAUSES = 5;

  private final Set<String> judgeFailures = new LinkedHashSet<>();
  private @Nullable Ignored firstIgnored;
  private int ignored;

  void add(Contestant contestant) {
    add(contestant.ignored());
    for (ProblemResult problem : contestant.problems()) {
      Result failure =
          problem.verdict() == Verdict.JE ? ProblemResult.decisive(problem.results()) : null;
      if (failure != null && judgeFailures.size() < MOST_CAUSES) {
        judgeFailures.add(String.valueOf(failure.message()).lines().findFirst().orElse(""));
      }
    }
  }

  void add(List<Ignored> files) {
    ignored += files.size();
    if (firstIgnored == null && !files.isEmpty()) {
      firstIgnored = files.get(0);
    }
  }

  boolean judgeFailed() {
    return !judgeFailures.isEmpty();
  }

  /** An unused file and why, in brackets; empty if there is none. */
  String example() {
    return firstIgnored == null ? "" : " (" + firstIgnored.path() + " " + firstIgnored.why() + ")";
  }

  void print(Terminal terminal, Path report, boolean keptPrevious) {
    terminal.note(
        "Wrote "
            + Names.of(report)
            + (keptPrevious
                ? "; the earlier one is now " + Names.of(ReportFile.previous(report))
                : "")
            + "."
            + (ignored == 0
                ? ""
                : " It lists " + Text.count(ignored, "unused file") + " under \"ignored\"."));
    judgeFailures.forEach(cause -> terminal.note("jury: JE: " + cause));
  }
}
