package jury.cli.terminal;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jury.audit.SolutionVerification;
import jury.cli.terminal.Table.Style;
import jury.judge.ProblemScore;
import jury.problem.Problem;
import jury.result.CaseResult;
import jury.text.Text;

/** Shows which cases catch which sample program, and where a case set is weak. */
public record VerifyResultPrinter(
    Terminal terminal, Problem problem, List<SolutionVerification> verifications, boolean verbose) {
  private static final int NAMED_CASES = 3;

  /** Prints the sheet, and returns the exit code that it calls for. */
  public int print(OptionalDouble constantScore) {
    Table table = new Table();
    table.add(
        Stream.of("Result", "Program", "Score", "Slowest", "Verdicts", "Caught by")
            .map(title -> Table.left(title, Style.HEADING))
            .toList());
    verifications.forEach(verification -> table.add(row(verification)));
    if (!verifications.isEmpty()) {
      terminal.say("");
      table.print(terminal);
    }
    if (problem.scoring().objective() != null) {
      printValues();
    }
    TimingPrinter times = new TimingPrinter(terminal, problem, verifications);
    if (!problem.scoring().isRelative()) {
      times.printSubtasks();
    }
    times.printMargins();
    section(
        "Bugs that these cases let through:",
        SolutionVerification::slippedThrough,
        verification -> "");
    section(
        "Not as expected:",
        verification ->
            verification.status() == SolutionVerification.Status.MISSED
                && !verification.slippedThrough(),
        SolutionVerification::remark);
    section(
        "The judge failed on:",
        verification -> verification.status() == SolutionVerification.Status.JUDGE_FAILED,
        SolutionVerification::remark);
    section(
        "Close to the time limit:",
        verification ->
            verification.status() == SolutionVerification.Status.PASSED
                && !verification.remark().isEmpty(),
        SolutionVerification::remark);
    section(
        "Not run:",
        verification -> verification.status() == SolutionVerification.Status.NOT_RUN,
        SolutionVerification::remark);
    section(
        "Bugs that only one case catches:",
        verification -> verification.program().isWrong() && verification.failures().size() == 1,
        verification -> verification.failures().get(0).caseId());
    terminal.say("");
    constantScore.ifPresent(
        score -> terminal.say("A constant answer scores " + Text.number(score) + " points."));
    if (verifications.isEmpty()) {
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
            + Text.count(verifications.size(), "program")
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

  /** A line for each case, with each program's value, or else its verdict. */
  private void printValues() {
    List<SolutionVerification> judged =
        verifications.stream().filter(each -> each.scored() != null).toList();
    if (judged.isEmpty()) {
      return;
    }
    Table table = new Table();
    List<Table.Cell> heading = new ArrayList<>(List.of(Table.left("Values", Style.HEADING)));
    judged.forEach(each -> heading.add(Table.right(each.program().name(), Style.HEADING)));
    table.add(heading);
    for (int index = 0; index < problem.cases().size(); index++) {
      List<Table.Cell> line = new ArrayList<>();
      line.add(Table.left(problem.cases().get(index).id(), Style.PLAIN));
      for (SolutionVerification each : judged) {
        CaseResult result = each.results().get(index);
        line.add(
            Table.right(requireNonNullElse(result.value(), result.verdict().name()), Style.PLAIN));
      }
      table.add(line);
    }
    terminal.say("");
    table.print(terminal);
  }

  public static Table.Cell status(SolutionVerification verification) {
    return switch (verification.status()) {
      case PASSED -> Table.left("ok", Style.GOOD);
      case MISSED -> Table.left("MISSED", Style.BAD);
      case NOT_RUN -> Table.left("not run", Style.PLAIN);
      case JUDGE_FAILED -> Table.left("JE", Style.ALARM);
    };
  }

  private List<Table.Cell> row(SolutionVerification verification) {
    ProblemScore scored = verification.scored();
    String verdicts =
        verification.failures().stream()
            .collect(
                Collectors.groupingBy(CaseResult::verdict, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .map(count -> count.getValue() + " " + count.getKey())
            .collect(joining(", "));
    int named = verbose ? verification.failures().size() : NAMED_CASES;
    String cases =
        verification.failures().stream().limit(named).map(CaseResult::caseId).collect(joining(" "));
    return List.of(
        status(verification),
        Table.left(verification.program().name(), Style.PLAIN),
        Table.right(
            scored == null || problem.scoring().isRelative()
                ? ""
                : Text.number(scored.score().doubleValue()),
            Style.PLAIN),
        Table.right(TimingPrinter.slowest(verification.results()), Style.PLAIN),
        Table.left(scored != null && verdicts.isEmpty() ? "all AC" : verdicts, Style.PLAIN),
        Table.left(cases + (verification.failures().size() > named ? " …" : ""), Style.PLAIN));
  }

  private void section(
      String title,
      Predicate<SolutionVerification> belongs,
      Function<SolutionVerification, String> detail) {
    if (verifications.stream().anyMatch(belongs)) {
      terminal.say("");
      terminal.say(title);
      verifications.stream()
          .filter(belongs)
          .forEach(
              verification ->
                  terminal.say(
                      "  "
                          + verification.program().name()
                          + (detail.apply(verification).isEmpty()
                              ? ""
                              : ": " + detail.apply(verification))));
    }
  }

  private long count(SolutionVerification.Status status) {
    return verifications.stream().filter(verification -> verification.status() == status).count();
  }
}
