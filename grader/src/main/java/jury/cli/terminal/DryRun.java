package jury.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jury.grading.Enrolment;
import jury.grading.GradingPlan;
import jury.grading.RoundsPlan;
import jury.intake.handin.HandIn;
import jury.intake.scan.Submitter;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.standings.AttemptChoice;
import jury.standings.Tally;

/** Prints what a grading would do: each problem's rules, and who handed in what. */
public final class DryRun {
  private DryRun() {}

  public static void print(Terminal terminal, GradingPlan plan) {
    print(terminal, plan, plan.contestants());
  }

  /** Each round lists those who missed it too. */
  public static void print(Terminal terminal, RoundsPlan plan) {
    for (RoundsPlan.Part part : plan.parts()) {
      terminal.say(RoundMessages.heading(part.round()));
      print(terminal, part.plan(), plan.contestants().stream().map(part.everybody()::get).toList());
      terminal.say("");
    }
    terminal.say(RoundMessages.turnout(plan));
  }

  private static void print(Terminal terminal, GradingPlan plan, List<Submitter> contestants) {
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
    AttemptPreview preview = new AttemptPreview();
    for (Submitter submitter : contestants) {
      HandIn handIn = enrolment.handInOf(submitter);
      List<String> causes = new ArrayList<>(handIn.unusable());
      List<String> work = new ArrayList<>();
      for (int index = 0; index < problems.size(); index++) {
        String id = problems.get(index).id();
        AttemptChoice choice =
            new AttemptChoice(enrolment.attempts().rule(), handIn.attempts().get(index));
        work.add(preview.add(submitter.name(), id, choice));
        choice.toJudge().forEach(attempt -> causes.addAll(Tally.otherVersions(id, attempt)));
      }
      table.add(
          Stream.of(
                  Stream.of(
                      submitter.name()
                          + (submitter.info().roster() == null
                              ? ""
                              : " (" + submitter.info().roster() + ")")),
                  columns.stream()
                      .map(column -> submitter.info().columns().getOrDefault(column, "")),
                  work.stream())
              .flatMap(cells -> cells)
              .map(cell -> Table.left(cell, Table.Style.PLAIN))
              .toList());
      unusable.add(submitter.name(), causes, handIn.ignored());
    }
    table.print(terminal);
    preview.print(terminal);
    unusable.print(terminal::say);
  }
}
