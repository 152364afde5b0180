package jury.cli.terminal;

import java.util.List;
import java.util.stream.Stream;
import jury.grading.Enrolment;
import jury.grading.GradingPlan;
import jury.intake.handin.HandIn;
import jury.intake.scan.Submitter;
import jury.problem.Problem;
import jury.problem.SettledProblem;

/** Prints what a grading would do: each problem's rules, and who handed in what. */
public final class DryRun {
  private DryRun() {}

  public static void print(Terminal terminal, GradingPlan plan) {
    Enrolment enrolment = plan.enrolment();
    List<Problem> problems = enrolment.problems();
    for (SettledProblem problem : enrolment.settled()) {
      terminal.say(SummaryMessages.rules(problem));
      SummaryMessages.subtasks(problem).forEach(terminal::say);
    }
    SummaryMessages.timeFactors(problems, plan.contest().languages()).forEach(terminal::say);
    terminal.say("");
    terminal.say(SummaryMessages.contestants(enrolment.submissions()));
    Table table = new Table();
    List<String> columns = Scoreboard.shown(enrolment.columns());
    table.add(
        Stream.of(List.of("Contestant"), columns, problems.stream().map(Problem::id).toList())
            .flatMap(List::stream)
            .map(title -> Table.left(title, Table.Style.HEADING))
            .toList());
    UngradableSubmissions unusable = new UngradableSubmissions();
    for (Submitter submitter : plan.contestants()) {
      HandIn handIn = enrolment.handInOf(submitter);
      table.add(
          Stream.of(
                  Stream.of(
                      submitter.name()
                          + (submitter.info().roster() == null
                              ? ""
                              : " (" + submitter.info().roster() + ")")),
                  columns.stream()
                      .map(column -> submitter.info().columns().getOrDefault(column, "")),
                  handIn.work().stream().map(SummaryMessages::work))
              .flatMap(cells -> cells)
              .map(cell -> Table.left(cell, Table.Style.PLAIN))
              .toList());
      unusable.add(submitter.name(), handIn.unusable(), handIn.ignored());
    }
    table.print(terminal);
    unusable.print(terminal::say);
  }
}
