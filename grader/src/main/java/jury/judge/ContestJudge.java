package jury.judge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import jury.intake.HandIn;
import jury.intake.HandedFile;
import jury.intake.Identity;
import jury.intake.SavedOutput;
import jury.intake.Work;
import jury.result.Contestant;
import jury.result.ProblemResult;
import jury.result.Result;
import jury.text.Content;

/** Grades hand-ins on all problems. Thread-safe. */
public final class ContestJudge {
  private final List<PreparedProblem> problems;
  private final List<Scorer> scorers;
  private final ProgramJudge programs;
  private final boolean allCases;

  /** With {@code allCases}, none is skipped; the scores are the same. */
  public ContestJudge(List<PreparedProblem> problems, ProgramJudge programs, boolean allCases) {
    this.problems = problems;
    this.scorers = problems.stream().map(each -> new Scorer(each.problem())).toList();
    this.programs = programs;
    this.allCases = allCases;
  }

  public Contestant grade(HandIn handIn) {
    List<ProblemResult> results = new ArrayList<>();
    BigDecimal total = BigDecimal.ZERO;
    Identity who = handIn.identity();
    for (int index = 0; index < problems.size(); index++) {
      Graded graded = grade(problems.get(index), handIn.work().get(index));
      Scoresheet sheet = scorers.get(index).score(graded.results());
      results.add(
          new ProblemResult(
              problems.get(index).problem().id(),
              sheet.verdict(),
              sheet.score().doubleValue(),
              sheet.subtasks().isEmpty() ? null : sheet.subtasks(),
              graded.program(),
              sheet.results()));
      total =
          total.add(who.adjustments().scoreOn(problems.get(index).problem().id(), sheet.score()));
    }
    return new Contestant(
        who.name(),
        who.adjustments().total(total).doubleValue(),
        who.columns().isEmpty() ? null : who.columns(),
        who.roster(),
        who.account(),
        who.adjustments().all().isEmpty() ? null : who.adjustments().all(),
        results,
        handIn.unusable().isEmpty() ? null : handIn.unusable(),
        handIn.ignored());
  }

  private Graded grade(PreparedProblem prepared, Work work) {
    if (work instanceof Work.Code code) {
      Graded graded =
          programs.grade(prepared, code.program(), allCases ? Skipping.NONE : Skipping.NEEDLESS);
      return new Graded(requireNonNull(graded.program()).at(code.path()), graded.results());
    }
    if (work instanceof Work.Outputs outputs) {
      return new Graded(
          null,
          Scorer.judge(
              prepared.problem().scoring(),
              allCases ? Skipping.NONE : Skipping.BY_RULES,
              index -> check(prepared, index, outputs.byCase().get(index))));
    }
    return new Graded(null, prepared.everyCase(((Work.Unusable) work).judgement()));
  }

  private static Result check(PreparedProblem prepared, int index, SavedOutput saved) {
    String caseId = prepared.problem().cases().get(index).id();
    if (!(saved instanceof HandedFile file)) {
      return Result.of(caseId, ((SavedOutput.Absent) saved).judgement());
    }
    Content output;
    try {
      output = file.text();
    } catch (IOException e) {
      return Result.of(caseId, file.unreadable(e));
    }
    return prepared.outputs().check(index, output);
  }
}
