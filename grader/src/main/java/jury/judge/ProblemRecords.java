package jury.judge;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Interaction;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.result.ProblemRecord;
import jury.result.RulesRecord;

/** What the report says about a problem. */
public final class ProblemRecords {
  static final int SAMPLE_BYTES = 4000;

  /** Holds the whole input of either built-in problem, which its replay needs. */
  private static final int SECRET_BYTES = 500;

  private ProblemRecords() {}

  /** Reads all the cases, for the fingerprint. */
  public static ProblemRecord of(SettledProblem settled) {
    Problem problem = settled.problem();
    List<ProblemRecord.CaseRecord> cases = new ArrayList<>();
    for (Case each : problem.cases()) {
      int kept = each.sample() ? SAMPLE_BYTES : SECRET_BYTES;
      cases.add(
          new ProblemRecord.CaseRecord(
              each.id(),
              each.description(),
              each.input().excerpt(kept),
              each.hasAnswer() ? each.answer().excerpt(kept) : null,
              each.limits().timeMillis(),
              each.limits().memoryMiB(),
              null));
    }
    return new ProblemRecord(
        problem.id(),
        problem.title(),
        problem.solver() == null ? null : problem.solver().id(),
        Fingerprint.of(problem),
        ScoringRecords.number(problem.maxScore()),
        problem.seed(),
        rules(settled),
        ScoringRecords.of(problem.scoring()),
        cases);
  }

  /** A time limit that has not been derived is left out. */
  public static RulesRecord rules(SettledProblem settled) {
    Problem problem = settled.problem();
    boolean programs = settled.takesPrograms();
    Set<String> languages = problem.programRules().languages();
    List<RulesRecord.SubtaskRecord> subtasks =
        problem.scoring().subtasks().stream().map(subtask -> subtask(problem, subtask)).toList();
    return new RulesRecord(
        settled.takes(),
        programs && !problem.timing().needsDeriving() ? problem.limits().timeMillis() : null,
        programs ? problem.limits().memoryMiB() : null,
        problem.limits().outputMiB(),
        programs ? problem.interaction().describe() : null,
        problem.interaction() instanceof Interaction.Interactive ? true : null,
        problem.cases().stream()
            .map(each -> each.checker().describe())
            .distinct()
            .collect(joining("; or ")),
        programs && !languages.isEmpty() ? languages.stream().sorted().toList() : null,
        subtasks.isEmpty() ? null : subtasks);
  }

  private static RulesRecord.SubtaskRecord subtask(Problem problem, CaseGroup subtask) {
    BigDecimal best = subtask.best();
    return new RulesRecord.SubtaskRecord(
        subtask.id(),
        ScoringRecords.number(best == null ? null : problem.scoring().scaled(best)),
        subtask.rule().aggregation().toString(),
        subtask.requires().isEmpty() ? null : subtask.requiredIds(),
        subtask.leaves().stream().map(leaf -> problem.cases().get(leaf.index()).id()).toList());
  }
}
