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
import jury.judge.Scoresheet;
import jury.problem.Problem;
import jury.result.Result;
import jury.text.Text;

/** Shows which cases catch which sample program, and where a case set is weak. */
record TrialSheet(Terminal terminal, Problem problem, List<Trial> trials, boolean verbose) {
  private static final int NAMED_CASES = 3;

  /** Prints the sheet, and returns the exit code that it calls for. */
  int print(OptionalDouble constantScore) {
    Table table = new Table();
    table.add(
        Stream.of("Result", "Program", "Score", "Slowest", "Verdicts", "Caught by")
            .map(title -> Table.left(title, Style.HEADING))
            .toList());
    trials.forEach(trial -> table.add(row(trial)));
    if (!trials.isEmpty()) {
      terminal.say("");
      table.print(terminal);
    }
    TimeSheet times = new TimeSheet(terminal, problem, trials);
    times.printSubtasks();
    times.printMargins();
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
        "Bugs that only one case catches:",
        trial -> trial.program().isWrong() && trial.failures().size() == 1,
        trial -> trial.failures().get(0).caseId());
    terminal.say("");
    constantScore.ifPresent(
        score -> terminal.say("A constant answer scores " + Text.number(score) + " points."));
    if (trials.isEmpty()) {
      terminal.say(
          problem.id()
              + ": no sample programs to try. A folder of cases keeps them in submissions/accepted/, submissions/wrong_answer/ and so on.");
      return Exit.DONE;
    }
    long passed = count(Trial.Status.PASSED);
    long missed = count(Trial.Status.MISSED);
    terminal.say(
        problem.id()
            + ": "
            + passed
            + " of "
            + Text.count(trials.size(), "program")
            + " as expected, "
            + missed
            + " not, "
            + count(Trial.Status.NOT_RUN)
            + " not run"
            + (count(Trial.Status.JUDGE_FAILED) == 0
                ? "."
                : ", " + count(Trial.Status.JUDGE_FAILED) + " with JE."));
    if (count(Trial.Status.JUDGE_FAILED) > 0 || passed + missed == 0) {
      return Exit.JUDGE_FAILED;
    }
    return missed > 0 ? Exit.REJECTED : Exit.DONE;
  }

  static Table.Cell status(Trial trial) {
    return switch (trial.status()) {
      case PASSED -> Table.left("ok", Style.GOOD);
      case MISSED -> Table.left("MISSED", Style.BAD);
      case NOT_RUN -> Table.left("not run", Style.PLAIN);
      case JUDGE_FAILED -> Table.left("JE", Style.ALARM);
    };
  }

  private List<Table.Cell> row(Trial trial) {
    Scoresheet sheet = trial.sheet();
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
        status(trial),
        Table.left(trial.program().name(), Style.PLAIN),
        Table.right(sheet == null ? "" : Text.number(sheet.score().doubleValue()), Style.PLAIN),
        Table.right(TimeSheet.slowest(trial.results()), Style.PLAIN),
        Table.left(sheet != null && verdicts.isEmpty() ? "all AC" : verdicts, Style.PLAIN),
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
