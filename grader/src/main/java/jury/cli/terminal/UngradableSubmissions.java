package jury.cli.terminal;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import jury.result.AttemptRecord;
import jury.result.IgnoredFile;
import jury.result.ProblemResult;
import jury.result.RoundIds;
import jury.settings.Settings;

/** Those who handed in something that could not be graded, and why. */
final class UngradableSubmissions {
  private final List<String> lines = new ArrayList<>();
  private final List<String> useLines = new ArrayList<>();

  void add(String contestant, List<String> causes, List<IgnoredFile> ignored) {
    causes.forEach(cause -> lines.add("  " + contestant + ": " + cause));
    for (IgnoredFile file : ignored) {
      if (file.meantFor() != null) {
        String round = RoundIds.roundOf(file.meantFor());
        useLines.add(
            "  - {contestant: %s, problem: %s, use: %s, why: Chosen by the organizer}%s"
                .formatted(
                    Settings.scalar(contestant),
                    Settings.scalar(RoundIds.withoutRound(file.meantFor())),
                    Settings.scalar(file.path()),
                    round.isEmpty() ? "" : "  # in the file of " + round));
      }
    }
  }

  /** Adds the attempts that came too late, of which the scoreboard shows nothing. */
  void addTooLate(String contestant, ProblemResult problem) {
    for (AttemptRecord attempt : requireNonNullElse(problem.attempts(), List.<AttemptRecord>of())) {
      if (attempt.why() == AttemptRecord.Why.TOO_LATE) {
        lines.add(
            "  "
                + contestant
                + ": "
                + problem.problem()
                + ": "
                + attempt.path()
                + " came too late");
      }
    }
  }

  void print(Consumer<String> out) {
    if (!lines.isEmpty()) {
      out.accept("Handed in, but could not be used:");
      lines.forEach(out);
    }
    if (!useLines.isEmpty()) {
      out.accept(
          "To have one of these files graded, put its line under adjustments in the contest file:");
      useLines.forEach(out);
    }
  }
}
