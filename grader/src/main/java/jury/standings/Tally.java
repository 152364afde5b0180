package jury.standings;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import jury.intake.handin.Attempt;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.HandIn;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.SubmittedFile;
import jury.judge.JudgedAttempt;
import jury.result.Adjustments;
import jury.result.ContestantResult;
import jury.result.IgnoredFile;
import jury.result.ProblemResult;
import jury.result.RoundIds;
import jury.text.Text;

/** What follows from one contestant's attempts alone: which of them count, and their total. */
public final class Tally {
  private Tally() {}

  /**
   * What a contestant's hand-in came to.
   *
   * @param counted the attempt that counts for each problem
   */
  public record Work(
      List<JudgedAttempt> counted, List<String> unusable, List<IgnoredFile> ignored) {}

  /** Judges a hand-in, and adds it up. */
  public static ContestantResult of(
      HandIn handIn, AttemptRule rule, Function<List<Attempt>, List<JudgedAttempt>> judge) {
    return of(handIn.info(), workOf(handIn, rule, judge));
  }

  /**
   * Has the attempts judged that the rule asks for, and takes those that count.
   *
   * @param judge gives an outcome for each attempt; it gets those of all problems together
   */
  public static Work workOf(
      HandIn handIn, AttemptRule rule, Function<List<Attempt>, List<JudgedAttempt>> judge) {
    List<AttemptChoice> choices =
        handIn.attempts().stream().map(attempts -> new AttemptChoice(rule, attempts)).toList();
    for (List<Attempt> wanted = toJudge(choices); !wanted.isEmpty(); wanted = toJudge(choices)) {
      List<JudgedAttempt> outcomes = judge.apply(wanted);
      for (int at = 0; at < wanted.size(); at++) {
        choices.get(wanted.get(at).problem()).add(wanted.get(at), outcomes.get(at));
      }
    }
    List<JudgedAttempt> counted = choices.stream().map(AttemptChoice::result).toList();
    List<String> unusable = new ArrayList<>(handIn.unusable());
    for (int problem = 0; problem < choices.size(); problem++) {
      Attempt attempt = requireNonNull(choices.get(problem).counted()).attempt();
      unusable.addAll(otherVersions(counted.get(problem).result().problem(), attempt));
    }
    return new Work(counted, unusable, handIn.ignored());
  }

  /** Adds up the attempts that count, with their late penalties and the adjustments. */
  public static ContestantResult of(ContestantInfo who, Work work) {
    List<JudgedAttempt> counted = work.counted();
    return new ContestantResult(
        who.name(),
        total(counted, who.adjustments()),
        who.columns().isEmpty() ? null : who.columns(),
        who.roster(),
        null,
        who.account(),
        who.adjustments().all().isEmpty() ? null : who.adjustments().all(),
        counted.stream().map(JudgedAttempt::result).toList(),
        work.unusable().isEmpty() ? null : work.unusable(),
        work.ignored());
  }

  private static List<Attempt> toJudge(List<AttemptChoice> choices) {
    List<Attempt> wanted = new ArrayList<>();
    choices.forEach(choice -> wanted.addAll(choice.toJudge()));
    return wanted;
  }

  /** A sentence on the programs that were passed over for one that is graded; none if none was. */
  public static List<String> otherVersions(String problem, Attempt graded) {
    List<String> others = graded.handed().passedOver().stream().map(SubmittedFile::path).toList();
    if (others.isEmpty()
        || graded.chosen()
        || graded.work() instanceof ProblemSubmission.Ungradable) {
      return List.of();
    }
    return List.of(
        problem + ": " + graded.path() + " is graded, and not " + Text.abbreviatedList(others));
  }

  /** The total that a stored contestant's problems come to, whatever total is stated. */
  public static double total(ContestantResult stored) {
    return total(
        stored.problems().stream()
            .map(problem -> new JudgedAttempt(problem, BigDecimal.valueOf(problem.score()), false))
            .toList(),
        stored.adjustmentsOrNone());
  }

  private static double total(List<JudgedAttempt> counted, Adjustments adjustments) {
    Map<String, BigDecimal> byRound = new HashMap<>();
    for (JudgedAttempt attempt : counted) {
      ProblemResult result = attempt.result();
      BigDecimal score = ProblemResult.afterPenalty(attempt.exactScore(), result.latePenalty());
      byRound.merge(
          RoundIds.roundOf(result.problem()),
          adjustments.scoreOn(result.problem(), score),
          BigDecimal::add);
    }
    BigDecimal sum = BigDecimal.ZERO;
    for (Map.Entry<String, BigDecimal> round : byRound.entrySet()) {
      sum = sum.add(adjustments.subtotal(round.getKey(), round.getValue()));
    }
    return adjustments.total(sum).doubleValue();
  }
}
