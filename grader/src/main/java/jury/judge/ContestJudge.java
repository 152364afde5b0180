package jury.judge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.HandIn;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.SavedOutput;
import jury.intake.handin.SubmittedFile;
import jury.parallel.Lookahead;
import jury.parallel.Workers;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemResult;
import jury.text.Content;

/** Grades hand-ins on all problems. Thread-safe. */
public final class ContestJudge {
  private final List<PreparedProblem> problems;
  private final List<Scorer> scorers;
  private final ProgramJudge programs;
  private final Workers workers;
  private final boolean allCases;

  /** With {@code allCases}, none is skipped; the scores are the same. */
  public ContestJudge(
      List<PreparedProblem> problems, ProgramJudge programs, Workers workers, boolean allCases) {
    this.workers = workers;
    this.problems = problems;
    this.scorers = problems.stream().map(each -> new Scorer(each.problem())).toList();
    this.programs = programs;
    this.allCases = allCases;
  }

  public ContestantResult grade(HandIn handIn) {
    List<ProblemResult> results = new ArrayList<>();
    BigDecimal total = BigDecimal.ZERO;
    ContestantInfo who = handIn.identity();
    List<CaseResults> all = gradeEach(handIn.work());
    for (int index = 0; index < problems.size(); index++) {
      CaseResults graded = all.get(index);
      ProblemScore sheet = scorers.get(index).score(graded.results());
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
    return new ContestantResult(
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

  /** Idle workers take further programs, so that the last contestants do not leave them idle. */
  private List<CaseResults> gradeEach(List<ProblemSubmission> work) {
    List<Integer> order = IntStream.range(0, problems.size()).boxed().toList();
    boolean hasPrograms = work.stream().anyMatch(ProblemSubmission.SourceCode.class::isInstance);
    try (Lookahead<CaseResults> lookahead =
        new Lookahead<>(
            workers,
            order,
            index -> grade(problems.get(index), work.get(index)),
            graded -> false)) {
      return order.stream().map(index -> lookahead.get(index, hasPrograms)).toList();
    }
  }

  private CaseResults grade(PreparedProblem prepared, ProblemSubmission work) {
    if (work instanceof ProblemSubmission.SourceCode code) {
      CaseResults graded =
          programs.grade(
              prepared, code.program(), allCases ? SkipPolicy.NONE : SkipPolicy.NEEDLESS);
      return new CaseResults(requireNonNull(graded.program()).at(code.path()), graded.results());
    }
    if (work instanceof ProblemSubmission.Outputs outputs) {
      return new CaseResults(
          null,
          Scorer.judge(
              prepared.problem().scoring(),
              allCases ? SkipPolicy.NONE : SkipPolicy.BY_RULES,
              index -> check(prepared, index, outputs.byCase().get(index))));
    }
    return new CaseResults(
        null, prepared.everyCase(((ProblemSubmission.Ungradable) work).judgement()));
  }

  private static CaseResult check(PreparedProblem prepared, int index, SavedOutput saved) {
    String caseId = prepared.problem().cases().get(index).id();
    if (!(saved instanceof SubmittedFile file)) {
      return CaseResult.of(caseId, ((SavedOutput.Absent) saved).judgement());
    }
    Content output;
    try {
      output = file.text();
    } catch (IOException e) {
      return CaseResult.of(caseId, file.unreadable(e));
    }
    return prepared.outputs().check(index, output);
  }
}
