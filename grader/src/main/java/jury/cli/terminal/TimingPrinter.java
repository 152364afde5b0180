package jury.cli.terminal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import jury.audit.SolutionVerification;
import jury.audit.TimeMargins;
import jury.cli.terminal.Table.Style;
import jury.judge.ProblemScore;
import jury.problem.CaseGroup;
import jury.problem.Problem;
import jury.result.CaseResult;
import jury.result.SubtaskResult;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Shows each sample program's score and time in each subtask, and how near they come to the time
 * limit.
 */
record TimingPrinter(Terminal terminal, Problem problem, List<SolutionVerification> verifications) {
  void printSubtasks() {
    List<CaseGroup> subtasks = problem.scoring().subtasks();
    if (subtasks.isEmpty()
        || verifications.stream().allMatch(verification -> verification.scored() == null)) {
      return;
    }
    Table table = new Table();
    List<Table.Cell> heading =
        new ArrayList<>(List.of(Table.left("Score and slowest run", Style.HEADING)));
    subtasks.forEach(
        subtask ->
            Collections.addAll(
                heading,
                Table.right(" " + subtask.id().replaceFirst("^secret/", ""), Style.HEADING),
                Table.left("", Style.PLAIN)));
    table.add(heading);
    for (SolutionVerification verification : verifications) {
      ProblemScore scored = verification.scored();
      if (scored != null) {
        List<Table.Cell> row =
            new ArrayList<>(List.of(Table.left(verification.program().name(), Style.PLAIN)));
        for (int index = 0; index < subtasks.size(); index++) {
          SubtaskResult earned = scored.subtasks().get(index);
          row.add(Table.right(Text.number(earned.score()), Style.of(earned.verdict())));
          row.add(
              Table.left(
                  slowest(
                      subtasks.get(index).leaves().stream()
                          .map(leaf -> scored.results().get(leaf.index()))
                          .toList()),
                  Style.PLAIN));
        }
        table.add(row);
      }
    }
    terminal.say("");
    table.print(terminal);
  }

  static String slowest(List<CaseResult> results) {
    OptionalLong millis =
        results.stream()
            .map(CaseResult::cpuMillis)
            .filter(Objects::nonNull)
            .mapToLong(Long::longValue)
            .max();
    return millis.isEmpty()
        ? ""
        : String.format(Locale.ROOT, "%.2f s", millis.getAsLong() / 1000.0);
  }

  void printMargins() {
    TimeMargins margins = TimeMargins.of(problem, verifications);
    if (margins.fast() == null && margins.slow() == null) {
      return;
    }
    terminal.say("");
    terminal.say("The time limit is " + Text.seconds(margins.limitMillis()) + ".");
    side("The slowest that must be in time", margins.fast(), margins.limitMillis());
    side("The fastest that must be too slow", margins.slow(), margins.limitMillis());
    if (margins.fast() != null && margins.slow() != null) {
      OptionalLong parting = margins.partingMillis();
      if (parting.isPresent()) {
        boolean separates =
            margins.fast().millis() <= margins.limitMillis()
                && margins.slow().millis() > margins.limitMillis();
        terminal.say(
            (separates ? "  It separates them. " : "  It does not separate them. ")
                + "A limit of "
                + Text.seconds(parting.getAsLong())
                + " would leave the same ratio on each side.");
      } else if (margins.fast().stopped()) {
        terminal.say("  To see whether a limit separates them, give a higher --time-limit.");
      } else {
        terminal.say("  No limit separates them; the cases must be harder.");
      }
    }
  }

  private void side(String title, TimeMargins.@Nullable Timed run, long limit) {
    if (run != null) {
      terminal.say(
          "  "
              + title
              + ": "
              + run.program()
              + " takes "
              + (run.stopped() ? "over " : "")
              + Text.seconds(run.millis())
              + ", or "
              + Math.round(100.0 * run.millis() / limit)
              + "% of it.");
    }
  }
}
