package jury.report;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import jury.judge.ProblemScore;
import jury.judge.Scorer;
import jury.judge.ScoringRecords;
import jury.problem.Expectation;
import jury.problem.Scoring;
import jury.result.AttemptRecord;
import jury.result.AttemptRulesRecord;
import jury.result.AttemptRulesRecord.LateStep;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.RankingRules;
import jury.result.RoundIds;
import jury.result.SubtaskResult;
import jury.standings.Tally;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/**
 * Works out again all that a stored report's scoring and results determine, to see that the report
 * says the same. Where it does not, it throws a {@link UsageException}.
 */
final class ReportScoreVerifier {
  private final Path file;

  /** Null for a problem whose scoring the report does not record. */
  private final List<@Nullable Scorer> scorers = new ArrayList<>();

  /** The shares that lateness can cost, by {@link RoundIds#roundOf}. */
  private final Map<String, Set<Double>> penalties = new HashMap<>();

  ReportScoreVerifier(Path file, ReportMetadata metadata) {
    this.file = file;
    penalties.put("", penaltiesOf(metadata.attemptRules()));
    for (RankingRules.Round round : metadata.ranking().rounds()) {
      penalties.put(round.id(), penaltiesOf(round.attemptRules()));
    }
    for (ProblemRecord problem : metadata.problems()) {
      scorers.add(following(problem.id(), () -> scorerOf(problem)));
    }
  }

  private static Set<Double> penaltiesOf(@Nullable AttemptRulesRecord rules) {
    Set<Double> shares = new HashSet<>();
    if (rules != null) {
      shares.add(1.0);
      requireNonNullElse(rules.late(), List.<LateStep>of())
          .forEach(step -> shares.add(step.penalty()));
    }
    return shares;
  }

  void check(ContestantResult contestant) {
    for (int index = 0; index < scorers.size(); index++) {
      ProblemResult problem = contestant.problems().get(index);
      Scorer scorer = scorers.get(index);
      requireCause(contestant, problem);
      checkAttempts(contestant, problem);
      if (scorer != null) {
        ProblemScore scored = following(problem.problem(), () -> scorer.score(problem.results()));
        // A score out of its range leaves a JE in place of the result that gave it.
        if (problem.results().stream()
            .noneMatch(result -> result.reason() == Reason.SCORE_OUT_OF_RANGE)) {
          check(contestant, problem, scored);
        }
      }
    }
    requireScore(contestant, "total", contestant.score(), Tally.total(contestant));
  }

  private @Nullable Scorer scorerOf(ProblemRecord problem) {
    Scoring scoring = ScoringRecords.scoringOf(problem);
    if (scoring == null) {
      return null;
    }
    BigDecimal full = scoring.maxScore();
    if (!agree(problem.maxScore(), full == null ? null : full.doubleValue())) {
      throw disagreement(problem.id() + " other full marks (maxScore) than its scoring comes to");
    }
    return new Scorer(problem.id(), scoring);
  }

  /** A damaged scoring can break any rule that the scorer relies on, such as that it has points. */
  private <T extends @Nullable Object> T following(String problem, Supplier<T> step) {
    try {
      return step.get();
    } catch (UsageException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new UsageException(
          FileNames.of(file)
              + " has a scoring of "
              + problem
              + " that cannot be followed; grade again",
          e);
    }
  }

  /** A verdict that names a failure is that of a case, whatever the scoring. */
  private void requireCause(ContestantResult contestant, ProblemResult problem) {
    CaseResult decisive = ProblemResult.decisive(problem.results());
    boolean explained =
        switch (problem.verdict()) {
          case AC, PARTIAL, SKIPPED -> true;
          default -> decisive != null && decisive.verdict() == problem.verdict();
        };
    if (!explained) {
      throw wrongVerdict(contestant, problem);
    }
  }

  /** A problem has the penalty of the one attempt that counts. */
  private void checkAttempts(ContestantResult contestant, ProblemResult problem) {
    Double penalty = problem.latePenalty();
    Set<Double> possible = penalties.getOrDefault(RoundIds.roundOf(problem.problem()), Set.of());
    if (penalty != null && !possible.contains(penalty)) {
      throw disagreement(
          contestant.name()
              + " a late penalty for "
              + problem.problem()
              + " that is not in its rules");
    }
    if (problem.attempts() == null) {
      return;
    }
    List<AttemptRecord> counted =
        problem.attempts().stream().filter(AttemptRecord::counted).toList();
    if (counted.size() != 1 || !agree(penalty, counted.get(0).latePenalty())) {
      throw disagreement(
          contestant.name()
              + " a result for "
              + problem.problem()
              + " that is not that of the one attempt that counts");
    }
  }

  private void check(ContestantResult contestant, ProblemResult problem, ProblemScore scored) {
    requireScore(
        contestant,
        "score for " + problem.problem(),
        problem.score(),
        scored.score().doubleValue());
    if (problem.verdict() != scored.verdict()) {
      throw wrongVerdict(contestant, problem);
    }
    List<SubtaskResult> subtasks = requireNonNullElse(problem.subtasks(), List.of());
    if (subtasks.size() != scored.subtasks().size()) {
      throw disagreement(contestant.name() + " other subtasks than " + problem.problem() + " has");
    }
    for (int index = 0; index < subtasks.size(); index++) {
      SubtaskResult stated = subtasks.get(index);
      SubtaskResult counted = scored.subtasks().get(index);
      String subtask = "subtask " + counted.id() + " of " + problem.problem();
      requireScore(contestant, "score for " + subtask, stated.score(), counted.score());
      if (!stated.id().equals(counted.id())
          || stated.verdict() != counted.verdict()
          || !agree(stated.maxScore(), counted.maxScore())) {
        throw disagreement(
            contestant.name()
                + " an outcome of "
                + subtask
                + " that does not follow from the results");
      }
    }
  }

  private void requireScore(
      ContestantResult contestant, String what, double stated, double counted) {
    if (!agree(stated, counted)) {
      throw new UsageException(
          FileNames.of(file)
              + " gives "
              + contestant.name()
              + " "
              + Text.exact(stated)
              + " as the "
              + what
              + ", but the results come to "
              + (Double.isFinite(counted) ? Text.number(counted) : "no number")
              + ". To change a score, add it under adjustments in the contest file, and grade again");
    }
  }

  private static boolean agree(@Nullable Double stated, @Nullable Double counted) {
    if (stated == null || counted == null) {
      return stated == null && counted == null;
    }
    return Math.abs(stated - counted) <= Expectation.ROUNDING * Math.max(1, Math.abs(stated));
  }

  private UsageException wrongVerdict(ContestantResult contestant, ProblemResult problem) {
    return disagreement(
        contestant.name()
            + " the verdict "
            + problem.verdict()
            + " for "
            + problem.problem()
            + ", which does not follow from the results");
  }

  private UsageException disagreement(String what) {
    return new UsageException(
        FileNames.of(file) + " gives " + what + "; copy it again, or grade again");
  }
}
