package jury.judge;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.problem.CaseGroup;
import jury.problem.Problem;
import jury.problem.ScoreNode;
import jury.problem.Scoring;
import jury.result.CaseResult;
import jury.result.ProblemResult;
import jury.result.SubtaskResult;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Says which cases a problem's scoring needs, and what their results come to. It goes by nothing
 * else. Thread-safe.
 */
public final class Scorer {
  /** Shares that add up to the whole miss it by less than this. */
  private static final BigDecimal SUMMING_ERROR = new BigDecimal("1e-12");

  private final String problemId;
  private final Scoring scoring;
  private final BitSet demanded;
  private final List<CaseGroup> subtasks;

  /** The id is only for messages. */
  public Scorer(String problemId, Scoring scoring) {
    this.problemId = problemId;
    this.scoring = scoring;
    this.demanded = scoring.requiredCases();
    this.subtasks = scoring.subtasks();
  }

  public Scorer(Problem problem) {
    this(problem.id(), problem.scoring());
  }

  /**
   * A result for each case. The judge is asked at most once for a case, and the rest are skipped.
   */
  public static List<CaseResult> judge(
      Scoring scoring, SkipPolicy skipping, IntFunction<CaseResult> judge) {
    if (Evaluation.maySkip(scoring, skipping)) {
      return new Evaluation(scoring, skipping, judge).results();
    }
    return IntStream.range(0, scoring.caseIds().size()).mapToObj(judge).toList();
  }

  /** The cases in the order in which {@link #judge} asks for them, if it asks for all. */
  static List<Integer> order(Scoring scoring, SkipPolicy skipping) {
    return Evaluation.maySkip(scoring, skipping)
        ? scoring.leaves().stream().map(ScoreNode.Leaf::index).distinct().toList()
        : IntStream.range(0, scoring.caseIds().size()).boxed().toList();
  }

  /** A case that the rules leave out may have any result; it changes nothing. */
  public ProblemScore score(List<CaseResult> given) {
    Evaluation evaluation = new Evaluation(scoring, SkipPolicy.BY_RULES, given::get);
    List<CaseResult> results = new ArrayList<>(given);
    for (CaseGroup group : evaluation.outOfRange()) {
      int first = group.leaves().get(0).index();
      results.set(first, CaseResult.of(given.get(first).caseId(), outOfRange(group)));
    }
    NodeScore whole = evaluation.whole();
    BigDecimal score = scoring.rounded(whole.passed() ? whole.score() : BigDecimal.ZERO);
    Map<CaseGroup, BigDecimal> groups = evaluation.scores();
    groups.put(scoring.whole(), score);
    return new ProblemScore(
        verdict(score, results),
        scoring.scaled(score),
        subtasks.stream()
            .map(each -> subtaskResult(each, groups.get(each), evaluation.unmetNeed(each), results))
            .toList(),
        results,
        groups,
        whole.loss());
  }

  /** A score that the problem itself rules out is the judge's failure. */
  private Judgement outOfRange(CaseGroup group) {
    return Judgement.rejected(
        Verdict.JE,
        Reason.SCORE_OUT_OF_RANGE,
        problemId
            + ": the score of "
            + Evaluation.nameOf(group)
            + " is outside the range that the problem gives it; mend its scoring");
  }

  /** The score is null if the subtask was not reached. */
  private SubtaskResult subtaskResult(
      CaseGroup subtask,
      @Nullable BigDecimal score,
      @Nullable CaseGroup unmetNeed,
      List<CaseResult> results) {
    BigDecimal full = subtask.best();
    Verdict verdict = Verdict.SKIPPED;
    if (score != null && unmetNeed == null) {
      List<CaseResult> own =
          subtask.leaves().stream().map(leaf -> results.get(leaf.index())).toList();
      verdict = isSolved(score, full, own.stream()) ? Verdict.AC : shortfall(own);
    }
    return new SubtaskResult(
        subtask.id(),
        score == null ? 0 : scoring.scaled(score).doubleValue(),
        full == null ? null : scoring.scaled(full).doubleValue(),
        verdict,
        unmetNeed == null ? null : unmetNeed.id());
  }

  private Verdict verdict(BigDecimal score, List<CaseResult> results) {
    return isSolved(score, scoring.ownBest(), demanded.stream().mapToObj(results::get))
        ? Verdict.AC
        : shortfall(results);
  }

  /**
   * Full marks or, where there are none to be had or they depend on the others' answers, no failure
   * among the scored cases.
   */
  private boolean isSolved(BigDecimal score, @Nullable BigDecimal best, Stream<CaseResult> scored) {
    if (best == null || best.signum() <= 0 || scoring.isRelative()) {
      return scored.allMatch(result -> result.verdict() == Verdict.AC);
    }
    return score.add(SUMMING_ERROR).compareTo(best) >= 0;
  }

  private static Verdict shortfall(List<CaseResult> results) {
    CaseResult decisive = ProblemResult.decisive(results);
    if (decisive != null) {
      return decisive.verdict();
    }
    return results.stream().anyMatch(result -> result.verdict() == Verdict.SKIPPED)
        ? Verdict.SKIPPED
        : Verdict.PARTIAL;
  }
}
