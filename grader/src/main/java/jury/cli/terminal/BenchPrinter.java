package jury.cli.terminal;

import static java.util.Comparator.comparing;
import static jury.cli.terminal.Table.Style.HEADING;
import static jury.cli.terminal.Table.Style.PLAIN;
import static jury.cli.terminal.Table.left;
import static jury.cli.terminal.Table.right;

import java.util.List;
import java.util.Locale;
import jury.benchmark.ProgramTimes;
import jury.benchmark.SpeedRanking;
import jury.benchmark.StoppingRule;
import jury.grading.BenchRun;
import jury.text.Text;

/** Prints the failures of a benchmark, and then its table. */
public record BenchPrinter(Terminal terminal) {
  public void print(BenchRun.Result result) {
    result.failures().stream().sorted(comparing(BenchRun.Failure::name)).forEach(this::print);
    if (result.ranking() != null) {
      print(result.ranking());
    }
  }

  private void print(BenchRun.Failure failure) {
    VerdictPrinter printer = new VerdictPrinter(terminal);
    if (failure.failedBuild() != null) {
      terminal.say(failure.name() + " gets no time:");
      printer.printUnbuilt(failure.failedBuild());
    } else {
      String late =
          failure.run() == 1
              ? ""
              : ", which it had passed " + Text.count(failure.run() - 1, "time");
      terminal.say(failure.name() + " gets no time. On " + failure.testCase().id() + late + ":");
      printer.print(failure.testCase(), failure.result());
    }
    terminal.say("");
  }

  private void print(SpeedRanking ranking) {
    terminal.say(
        ranking.problem()
            + ": the time for "
            + Text.count(ranking.fastest().cases().size(), "case")
            + ", as the mean of "
            + Text.count(ranking.fastest().samples().size(), "round")
            + " with its "
            + Text.number(100 * StoppingRule.CONFIDENCE)
            + "% interval.");
    Table table = new Table();
    table.add(
        List.of(
            right("Rank", HEADING),
            left("Program", HEADING),
            right("CPU time", HEADING),
            right("Ratio", HEADING),
            right("Peak memory", HEADING),
            left("Language", HEADING),
            right("Empty program", HEADING)));
    for (SpeedRanking.Row row : ranking.rows()) {
      ProgramTimes program = row.program();
      Double empty = program.emptyMillis();
      table.add(
          List.of(
              right(String.valueOf(row.rank()), PLAIN),
              left(program.name(), PLAIN),
              right(program.time().shown("ms"), PLAIN),
              right(ranking.shownRatio(row), PLAIN),
              right(String.format(Locale.ROOT, "%,.1f MiB", program.peakKiB() / 1024.0), PLAIN),
              left(program.language(), PLAIN),
              right(empty == null ? "?" : millis(empty), PLAIN)));
    }
    table.print(terminal);
    ranking.doubt().ifPresent(terminal::say);
  }

  private static String millis(double time) {
    return String.format(Locale.ROOT, time < 100 ? "%.1f ms" : "%,.0f ms", time);
  }
}
