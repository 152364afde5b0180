package jury.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jury.audit.SolutionVerification;
import jury.cli.Table.Style;
import jury.judge.ProblemScore;
import jury.problem.Problem;
import jury.result.CaseResult;
import jury.text.Text;

/** Shows which cases catch which sample program, and where a case set is weak. */
record VerifyResultPrinter(
    Terminal terminal, Problem problem, List<SolutionVerification> trials, boolean verbose) {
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
    TimingPrinter times = new TimingPrinter(terminal, problem, trials);
    times.printSubtasks();
    times.printMargins();
    section(
        "Bugs that these cases let through:", SolutionVerification::slippedThrough, trial -> "");
    section(
        "Not as expected:",
        trial -> trial.status() == SolutionVerification.Status.MISSED && !trial.slippedThrough(),
        SolutionVerification::remark);
    section(
        "The judge failed on:",
        trial -> trial.status() == SolutionVerification.Status.JUDGE_FAILED,
        SolutionVerification::remark);
    section(
        "Close to the time limit:",
        trial -> trial.status() == SolutionVerification.Status.PASSED && !trial.remark().isEmpty(),
        SolutionVerification::remark);
    section(
        "Not run:",
        trial -> trial.status() == SolutionVerification.Status.NOT_RUN,
        SolutionVerification::remark);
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
      return ExitCode.DONE;
    }
    long passed = count(SolutionVerification.Status.PASSED);
    long missed = count(SolutionVerification.Status.MISSED);
    terminal.say(
        problem.id()
            + ": "
            + passed
            + " of "
            + Text.count(trials.size(), "program")
            + " as expected, "
            + missed
            + " not, "
            + count(SolutionVerification.Status.NOT_RUN)
            + " not run"
            + (count(SolutionVerification.Status.JUDGE_FAILED) == 0
                ? "."
                : ", " + count(SolutionVerification.Status.JUDGE_FAILED) + " with JE."));
    if (count(SolutionVerification.Status.JUDGE_FAILED) > 0 || passed + missed == 0) {
      return ExitCode.JUDGE_FAILED;
    }
    return missed > 0 ? ExitCode.REJECTED : ExitCode.DONE;
  }

  static Table.Cell status(SolutionVerification trial) {
    return switch (trial.status()) {
      case PASSED -> Table.left("ok", Style.GOOD);
      case MISSED -> Table.left("MISSED", Style.BAD);
      case NOT_RUN -> Table.left("not run", Style.PLAIN);
      case JUDGE_FAILED -> Table.left("JE", Style.ALARM);
    };
  }

  private List<Table.Cell> row(SolutionVerification trial) {
    ProblemScore sheet = trial.sheet();
    String verdicts =
        trial.failures().stream()
            .collect(
                Collectors.groupingBy(CaseResult::verdict, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .map(count -> count.getValue() + " " + count.getKey())
            .collect(joining(", "));
    int named = verbose ? trial.failures().size() : NAMED_CASES;
    String cases =
        trial.failures().stream().limit(named).map(CaseResult::caseId).collect(joining(" "));
    return List.of(
        status(trial),
        Table.left(trial.program().name(), Style.PLAIN),
        Table.right(sheet == null ? "" : Text.number(sheet.score().doubleValue()), Style.PLAIN),
        Table.right(TimingPrinter.slowest(trial.results()), Style.PLAIN),
        Table.left(sheet != null && verdicts.isEmpty() ? "all AC" : verdicts, Style.PLAIN),
        Table.left(cases + (trial.failures().size() > named ? " …" : ""), Style.PLAIN));
  }

  private void section(
      String title,
      Predicate<SolutionVerification> belongs,
      Function<SolutionVerification, String> detail) {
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

  private long count(SolutionVerification.Status status) {
    return trials.stream().filter(trial -> trial.status() == status).count();
  }
}
