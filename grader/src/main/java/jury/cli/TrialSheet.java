package jury.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jury.audit.Trial;
import jury.cli.Table.Style;
import jury.result.Result;
import jury.text.Text;

/** Shows which cases catch which sample program, and where a case set is weak. */
record TrialSheet(Terminal terminal, List<Trial> trials, boolean verbose) {
  private static final int NAMED_CASES = 3;

  /** Prints the sheet, and returns the exit code that it calls for. */
  int print(String problem, OptionalDouble constantScore) {
    Table table = new Table();
    table.add(
        Stream.of("Result", "Program", "Verdicts", "Caught by")
            .map(title -> Table.left(title, Style.HEADING))
            .toList());
    trials.forEach(trial -> table.add(row(trial)));
    if (!trials.isEmpty()) {
      terminal.say("");
      table.print(terminal);
    }
    section("Bugs that these cases let through:", Trial::slippedThrough, trial -> "");
    section(
        "Not as expected:",
        trial -> trial.status() == Trial.Status.MISSED && !trial.slippedThrough(),
        Trial::remark);
    section(
        "The judge failed on:",
        trial -> trial.status() == Trial.Status.JUDGE_FAILED,
        Trial::remark);
    section(
        "Close to the time limit:",
        trial -> trial.status() == Trial.Status.PASSED && !trial.remark().isEmpty(),
        Trial::remark);
    section("Not run:", trial -> trial.status() == Trial.Status.NOT_RUN, Trial::remark);
    section(
        "Bugs that hang on a single case:",
        trial -> trial.program().isWrong() && trial.failures().size() == 1,
        trial -> trial.failures().get(0).caseId());
    terminal.say("");
    constantScore.ifPresent(
        score -> terminal.say("A constant answer scores " + Text.number(score) + " points."));
    long passed = count(Trial.Status.PASSED);
    long missed = count(Trial.Status.MISSED);
    terminal.say(
        problem
            + ": "
            + passed
            + " of "
            + Text.count(trials.size(), "program")
            + " as expected, "
            + missed
            + " not, "
            + (trials.size() - passed - missed)
            + " not run.");
    if (count(Trial.Status.JUDGE_FAILED) > 0 || (passed + missed == 0 && !trials.isEmpty())) {
      return Exit.JUDGE_FAILED;
    }
    return missed > 0 ? Exit.REJECTED : Exit.DONE;
  }

  private List<Table.Cell> row(Trial trial) {
    Table.Cell status =
        switch (trial.status()) {
          case PASSED -> Table.left("ok", Style.GOOD);
          case MISSED -> Table.left("MISSED", Style.BAD);
          case NOT_RUN -> Table.left("not run", Style.PLAIN);
          case JUDGE_FAILED -> Table.left("JE", Style.ALARM);
        };
    boolean ran = trial.status() == Trial.Status.PASSED || trial.status() == Trial.Status.MISSED;
    String verdicts =
        trial.failures().stream()
            .collect(Collectors.groupingBy(Result::verdict, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .map(count -> count.getValue() + " " + count.getKey())
            .collect(joining(", "));
    int named = verbose ? trial.failures().size() : NAMED_CASES;
    String cases = trial.failures().stream().limit(named).map(Result::caseId).collect(joining(" "));
    return List.of(
        status,
        Table.left(trial.program().name(), Style.PLAIN),
        Table.left(ran && verdicts.isEmpty() ? "all AC" : verdicts, Style.PLAIN),
        Table.left(cases + (trial.failures().size() > named ? " …" : ""), Style.PLAIN));
  }

  private void section(String title, Predicate<Trial> belongs, Function<Trial, String> detail) {
    if (trials.stream().anyMatch(belongs)) {
      terminal.say("");
      terminal.say(title);
      trials.stream()
          .filter(belongs)
          .forEach(
              trial ->
                  terminal.say(
                      "  "
                          + trial.program().name()
                          + (detail.apply(trial).isEmpty() ? "" : ": " + detail.apply(trial))));
    }
  }

  private long count(Trial.Status status) {
    return trials.stream().filter(trial -> trial.status() == status).count();
  }
}
