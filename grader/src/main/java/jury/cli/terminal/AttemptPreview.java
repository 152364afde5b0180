package jury.cli.terminal;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import jury.intake.handin.Attempt;
import jury.result.AttemptRecord.Why;
import jury.standings.AttemptChoice;
import jury.standings.AttemptRule.Counted;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/** Shows which attempt will count, wherever there are several or one is late. */
final class AttemptPreview {
  private final Table table = new Table();
  private boolean hasRows;

  AttemptPreview() {
    addRow(Table.Style.HEADING, "Contestant", "Problem", "Attempt", "Time", "Loses", "Counts");
  }

  /** Notes a contestant's attempts at a problem, and returns a few words for what is graded. */
  String add(String contestant, String problem, AttemptChoice choice) {
    List<Attempt> all = choice.all();
    Counted counted = choice.counted();
    if (all.size() > 1 || all.get(0).latePenalty() != null) {
      hasRows = true;
      for (Attempt attempt : all) {
        addRow(
            Table.Style.PLAIN,
            contestant,
            problem,
            attempt.path(),
            Objects.toString(attempt.stamp().time(), ""),
            attempt.latePenalty() == null ? "" : Text.percent(attempt.shareLost()),
            prospect(attempt, choice, counted));
      }
    }
    return counted == null
        ? "one of " + Text.count(all.size(), "attempt")
        : SummaryMessages.work(counted.attempt().work());
  }

  private static String prospect(Attempt attempt, AttemptChoice choice, @Nullable Counted counted) {
    if (counted == null) {
      return attempt.isTooLate() ? "no: " + Why.TOO_LATE.words() : "its score will decide";
    }
    Why why = choice.why(attempt, counted);
    return (why.counts() ? "yes: " : "no: ") + why.words();
  }

  private void addRow(Table.Style style, String... cells) {
    table.add(Stream.of(cells).map(cell -> Table.left(cell, style)).toList());
  }

  void print(Terminal terminal) {
    if (hasRows) {
      terminal.say("");
      table.print(terminal);
    }
  }
}
