package jury.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import jury.intake.handin.Attempt;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.HandIn;
import jury.intake.handin.HandedWork;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.Stamp;
import jury.judge.JudgedAttempt;
import jury.result.Adjustment;
import jury.result.Adjustments;
import jury.result.AttemptRecord;
import jury.result.AttemptRecord.Why;
import jury.result.ContestantResult;
import jury.result.ProblemResult;
import jury.verdict.Verdict;
import org.junit.jupiter.api.Test;

class AttemptChoiceTest {
  private static final int JUDGE_FAILS = -1;
  private static final Double[] PENALTIES = {null, 0.0, 0.1, 0.5, 1.0};

  private final List<Attempt> judged = new ArrayList<>();

  @Test
  void theChoiceIsThatOfItsObviousTwin() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      int[] scores = random.ints(4, 0, 11).map(tens -> 10 * tens).toArray();
      List<Attempt> attempts = randomAttempts(random);
      for (boolean best : new boolean[] {false, true}) {
        AttemptRule rule = best ? new BestAttempt() : new LastAttempt();
        List<Double> possible = possibleScores(attempts, scores, best);
        boolean asks = !new AttemptChoice(rule, attempts).undecidable().isEmpty();
        assertThat(asks).as("%s", attempts).isEqualTo(!best && lastVersions(attempts).size() > 1);
        if (asks) {
          continue;
        }
        ContestantResult result = tally(rule, attempts, List.of(), scores);
        assertThat(possible).as("%s", attempts).containsOnly(result.score());
        assertThat(Tally.total(result)).isEqualTo(result.score());
        assertThat(result.problems().get(0).attempts())
            .hasSameSizeAs(attempts)
            .filteredOn(AttemptRecord::counted)
            .hasSize(1);
        assertThat(judged).extracting(Attempt::version).doesNotHaveDuplicates();
        assertThat(judged.size()).isLessThanOrEqualTo(best ? scores.length : 1);
      }
    }
  }

  /** Later attempts are never less late, and those of one turn are equally late. */
  private static List<Attempt> randomAttempts(Random random) {
    List<Attempt> attempts = new ArrayList<>();
    int turn = 0;
    int lateness = 0;
    for (int left = 1 + random.nextInt(5); left > 0; left--) {
      if (random.nextInt(4) > 0) {
        turn++;
        lateness = Math.min(lateness + random.nextInt(3), PENALTIES.length - 1);
      }
      attempts.add(attempt("p" + left, turn, random.nextInt(4), PENALTIES[lateness]));
    }
    return attempts;
  }

  /** The contents that count for something, and after which nothing does. */
  private static List<Integer> lastVersions(List<Attempt> attempts) {
    return attempts.stream()
        .filter(one -> one.shareLost() < 1)
        .filter(
            one ->
                attempts.stream()
                    .noneMatch(other -> other.turn() > one.turn() && other.shareLost() < 1))
        .map(Attempt::version)
        .distinct()
        .toList();
  }

  /** A content is worth the most that any attempt with it earns. */
  private static List<Double> possibleScores(List<Attempt> attempts, int[] scores, boolean best) {
    double[] worth = new double[scores.length];
    double most = 0;
    for (Attempt each : attempts) {
      double earned = Math.round(scores[each.version()] * (1 - each.shareLost()));
      worth[each.version()] = Math.max(worth[each.version()], earned);
      most = Math.max(most, earned);
    }
    if (best || lastVersions(attempts).isEmpty()) {
      return List.of(most);
    }
    return lastVersions(attempts).stream().map(version -> worth[version]).toList();
  }

  @Test
  void everyAttemptSaysWhyItCountsOrNot() {
    List<Attempt> attempts =
        List.of(
            attempt("a", 0, 0, null),
            attempt("b", 1, 1, null),
            attempt("c", 2, 1, 0.1),
            attempt("d", 3, 2, 1.0));
    assertThat(whys(tally(new LastAttempt(), attempts, List.of(), 90, 50, 100)))
        .containsExactly(Why.SUPERSEDED, Why.LAST, Why.REPEATED, Why.TOO_LATE);
    assertThat(whys(tally(new BestAttempt(), attempts, List.of(), 90, 50, 100)))
        .containsExactly(Why.BEST, Why.NOT_BEST, Why.NOT_BEST, Why.TOO_LATE);
    assertThat(judged).extracting(Attempt::path).containsExactly("a", "b");
  }

  @Test
  void aFailureOfTheJudgeIsHiddenOnlyByFullMarksThatAreNoLater() {
    Attempt failed = attempt("a", 0, 0, null);
    List<Attempt> onTime = List.of(failed, attempt("b", 1, 1, null));
    List<Attempt> late = List.of(failed, attempt("b", 1, 1, 0.1));
    assertThat(whys(tally(new BestAttempt(), onTime, List.of(), JUDGE_FAILS, 100)))
        .containsExactly(Why.NOT_BEST, Why.BEST);
    assertThat(whys(tally(new BestAttempt(), onTime, List.of(), JUDGE_FAILS, 90)))
        .containsExactly(Why.JUDGE_FAILED, Why.NOT_BEST);
    assertThat(whys(tally(new BestAttempt(), late, List.of(), JUDGE_FAILS, 100)))
        .containsExactly(Why.JUDGE_FAILED, Why.NOT_BEST);
  }

  @Test
  void aPenaltyComesBeforeAddedPointsAndASetScoreReplacesIt() {
    List<Attempt> late = List.of(attempt("a", 0, 0, 0.5));
    Adjustment add = new Adjustment(null, "sum", null, 10.0, null, null, null, "Appeal");
    Adjustment set = new Adjustment(null, "sum", 70.0, null, null, null, null, "Appeal");
    assertThat(tally(new LastAttempt(), late, List.of(add), 80).score()).isEqualTo(50);
    assertThat(tally(new LastAttempt(), late, List.of(set), 80).score()).isEqualTo(70);
    assertThat(tally(new LastAttempt(), late, List.of(), -80).score()).isEqualTo(-80);
  }

  private static List<Why> whys(ContestantResult result) {
    return result.problems().get(0).attempts().stream().map(AttemptRecord::why).toList();
  }

  private static Attempt attempt(String path, int turn, int version, Double penalty) {
    HandedWork work =
        new HandedWork(new ProblemSubmission.Outputs(List.of()), path, List.of(), List.of());
    return new Attempt(0, work, Stamp.NONE, turn, version, penalty, false);
  }

  private ContestantResult tally(
      AttemptRule rule, List<Attempt> attempts, List<Adjustment> adjustments, int... scores) {
    judged.clear();
    ContestantInfo who =
        ContestantInfo.of("ann", Map.of(), null, null).with(new Adjustments(adjustments));
    return Tally.of(
        new HandIn(who, List.of(attempts), List.of(), List.of()),
        rule,
        wanted -> {
          judged.addAll(wanted);
          return wanted.stream().map(each -> outcome(scores[each.version()])).toList();
        });
  }

  private static JudgedAttempt outcome(int score) {
    Verdict verdict = score == JUDGE_FAILS ? Verdict.JE : Verdict.PARTIAL;
    int points = score == JUDGE_FAILS ? 0 : score;
    return new JudgedAttempt(
        new ProblemResult("sum", verdict, points, null, null, null, null, null, List.of()),
        BigDecimal.valueOf(points),
        points == 100);
  }
}
