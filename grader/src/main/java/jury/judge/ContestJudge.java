package jury.judge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import jury.intake.handin.Attempt;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.SavedOutput;
import jury.intake.handin.SubmittedFile;
import jury.parallel.Lookahead;
import jury.parallel.Workers;
import jury.result.CaseResult;
import jury.result.ProblemResult;
import jury.text.Content;
import jury.verdict.Verdict;

/** Says what each attempt did on each case. It knows no totals or ranks. Thread-safe. */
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

  /**
   * An outcome for each of one contestant's attempts. Idle workers take further programs, so that
   * the last contestants do not leave them idle.
   */
  public List<JudgedAttempt> judge(List<Attempt> attempts) {
    List<Integer> order = IntStream.range(0, attempts.size()).boxed().toList();
    boolean hasPrograms =
        attempts.stream().anyMatch(each -> each.work() instanceof ProblemSubmission.SourceCode);
    try (Lookahead<JudgedAttempt> lookahead =
        new Lookahead<>(workers, order, index -> judge(attempts.get(index)), judged -> false)) {
      return order.stream().map(index -> lookahead.get(index, hasPrograms)).toList();
    }
  }

  private JudgedAttempt judge(Attempt attempt) {
    return judge(attempt.problem(), attempt.work());
  }

  public JudgedAttempt judge(int problem, ProblemSubmission work) {
    PreparedProblem prepared = problems.get(problem);
    CaseResults graded = grade(prepared, work);
    ProblemScore scored = scorers.get(problem).score(graded.results());
    return new JudgedAttempt(
        new ProblemResult(
            prepared.problem().id(),
            scored.verdict(),
            scored.score().doubleValue(),
            null,
            null,
            null,
            scored.subtasks().isEmpty() ? null : scored.subtasks(),
            graded.program(),
            scored.results()),
        scored.score(),
        scored.verdict() == Verdict.AC && prepared.problem().maxScore() != null);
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
    return prepared.outputJudge().check(index, output);
  }
}
