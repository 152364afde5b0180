package jury.standings;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.HandIn;
import jury.judge.JudgedAttempt;
import jury.result.Adjustments;
import jury.result.ContestantResult;
import jury.result.ProblemResult;

/** What follows from one contestant's attempts alone: which of them count, and their total. */
public final class Tally {
  private Tally() {}

  /** The last attempt at each problem counts. They are given in the hand-in's order. */
  public static ContestantResult of(HandIn handIn, List<JudgedAttempt> attempts) {
    Map<String, JudgedAttempt> byProblem = new LinkedHashMap<>();
    attempts.forEach(attempt -> byProblem.put(attempt.result().problem(), attempt));
    List<JudgedAttempt> counted = List.copyOf(byProblem.values());
    ContestantInfo who = handIn.info();
    return new ContestantResult(
        who.name(),
        total(counted, who.adjustments()),
        who.columns().isEmpty() ? null : who.columns(),
        who.roster(),
        who.account(),
        who.adjustments().all().isEmpty() ? null : who.adjustments().all(),
        counted.stream().map(JudgedAttempt::result).toList(),
        handIn.unusable().isEmpty() ? null : handIn.unusable(),
        handIn.ignored());
  }

  /** The total that a stored contestant's problems come to, whatever total is stated. */
  public static double total(ContestantResult stored) {
    return total(
        stored.problems().stream()
            .map(problem -> new JudgedAttempt(problem, BigDecimal.valueOf(problem.score())))
            .toList(),
        stored.adjustmentsOrNone());
  }

  private static double total(List<JudgedAttempt> counted, Adjustments adjustments) {
    BigDecimal sum = BigDecimal.ZERO;
    for (JudgedAttempt attempt : counted) {
      ProblemResult result = attempt.result();
      BigDecimal score = ProblemResult.afterPenalty(attempt.exactScore(), result.latePenalty());
      sum = sum.add(adjustments.scoreOn(result.problem(), score));
    }
    return adjustments.total(sum).doubleValue();
  }
}
