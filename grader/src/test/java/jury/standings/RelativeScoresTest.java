package jury.standings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import jury.problem.CaseGroup;
import jury.problem.ExactValue;
import jury.problem.Objective;
import jury.problem.ScoreNode;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.ProblemResultBuilder;
import jury.result.ScoringRecord;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.junit.jupiter.api.Test;

/** A field is a table of values by contestant and case, with null for an invalid answer. */
class RelativeScoresTest {
  private static final int CASES = 3;
  private static final List<Objective> RELATIVE = List.of(Objective.MAXIMIZE, Objective.MINIMIZE);

  @Test
  void scoresAreThoseOfTheObviousFormulaInAnyOrder() {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      Objective objective = RELATIVE.get(trial % 2);
      List<Long[]> field = randomField(random);
      List<Double> scores = scores(objective, CaseGroup.Aggregation.SUM, field);
      for (int who = 0; who < field.size(); who++) {
        assertThat(scores.get(who)).isCloseTo(obviousScore(objective, field, who), within(1e-8));
      }
      Collections.shuffle(field, new Random(trial));
      Collections.shuffle(scores, new Random(trial));
      assertThat(scores(objective, CaseGroup.Aggregation.SUM, field)).isEqualTo(scores);
    }
  }

  @Test
  void improvingAnAnswerNeverLowersItsOwnersScoreNorRaisesAnothers() {
    Random random = new Random(2);
    for (int trial = 0; trial < 1000; trial++) {
      Objective objective = RELATIVE.get(trial % 2);
      CaseGroup.Aggregation rule =
          random.nextBoolean() ? CaseGroup.Aggregation.SUM : CaseGroup.Aggregation.MIN;
      List<Long[]> field = randomField(random);
      List<Double> before = scores(objective, rule, field);
      Long[] own = field.get(0);
      int index = random.nextInt(CASES);
      if (own[index] == null) {
        own[index] = randomValue(random);
      } else if (objective == Objective.MAXIMIZE) {
        own[index] += randomValue(random);
      } else {
        own[index] = Math.max(0, own[index] - randomValue(random));
      }
      List<Double> after = scores(objective, rule, field);
      assertThat(after.get(0)).isGreaterThanOrEqualTo(before.get(0));
      for (int other = 1; other < field.size(); other++) {
        assertThat(after.get(other)).isLessThanOrEqualTo(before.get(other));
      }
    }
  }

  @Test
  void scoresThatAreEqualAsFractionsTie() {
    List<Long[]> field =
        List.of(new Long[] {3L, 3L, 3L}, new Long[] {1L, 1L, 1L}, new Long[] {null, 0L, 3L});
    assertThat(scores(Objective.MAXIMIZE, CaseGroup.Aggregation.SUM, field))
        .containsExactly(100.0, 33.333333333, 33.333333333);
  }

  @Test
  void aValueHasOneExactSpelling() {
    assertThat(ExactValue.of("1000000000000000001")).isEqualTo("1000000000000000001");
    assertThat(ExactValue.of("1e-9")).isEqualTo("0.000000001");
    assertThat(ExactValue.of("+012.500E2")).isEqualTo("1250");
    assertThat(ExactValue.of("-0.0")).isEqualTo("0");
    assertThat(List.of("", "nan", "inf", "1,5", "0x10", "1e300", "1e-301", "1e-99999999999"))
        .allMatch(written -> ExactValue.of(written) == null);
  }

  private static double obviousScore(Objective objective, List<Long[]> field, int who) {
    double score = 0;
    for (int index = 0; index < CASES; index++) {
      Long own = field.get(who)[index];
      if (own == null) {
        continue;
      }
      double least = own;
      double most = own;
      for (Long[] other : field) {
        if (other[index] != null) {
          least = Math.min(least, other[index]);
          most = Math.max(most, other[index]);
        }
      }
      if (objective == Objective.MAXIMIZE) {
        score += own == 0 ? 0 : own / most;
      } else {
        score += own == 0 ? 1 : least / own;
      }
    }
    return 100 * score / CASES;
  }

  private static List<Long[]> randomField(Random random) {
    List<Long[]> field = new ArrayList<>();
    for (int left = 1 + random.nextInt(5); left > 0; left--) {
      Long[] values = new Long[CASES];
      Arrays.setAll(values, index -> random.nextInt(5) == 0 ? null : randomValue(random));
      field.add(values);
    }
    return field;
  }

  private static Long randomValue(Random random) {
    return random.nextLong(random.nextInt(4) == 0 ? 1_000_000_000_000_000_000L : 6);
  }

  private static List<Double> scores(
      Objective objective, CaseGroup.Aggregation rule, List<Long[]> field) {
    List<ContestantResult> judged = field.stream().map(RelativeScoresTest::contestant).toList();
    BestValues bests = new BestValues(List.of(problem(objective, rule)));
    judged.forEach(bests::add);
    RelativeScores scores = new RelativeScores(bests.problems());
    return new ArrayList<>(judged.stream().map(each -> scores.of(each).score()).toList());
  }

  private static ProblemRecord problem(Objective objective, CaseGroup.Aggregation aggregation) {
    double each = CaseGroup.share(BigDecimal.valueOf(100), CASES).doubleValue();
    ScoringRecord.Cases cases =
        new ScoringRecord.Cases(0, CASES, each, 0, ScoreNode.CheckerScorePolicy.OPTIONAL);
    CaseGroup.Rule rule = new CaseGroup.Rule(aggregation, CaseGroup.Acceptance.ALWAYS, false);
    ScoringRecord.Part whole =
        new ScoringRecord.Part(
            new ScoringRecord.GroupRules("", CaseGroup.Role.PART, rule, null, null, null, null),
            List.of(new ScoringRecord.Part(null, null, cases)),
            null);
    return new ProblemRecord(
        "p",
        null,
        null,
        "",
        null,
        null,
        null,
        new ScoringRecord(null, null, objective, whole),
        IntStream.range(0, CASES)
            .mapToObj(
                at -> new ProblemRecord.CaseRecord("c" + at, null, null, null, null, null, null))
            .toList());
  }

  private static ContestantResult contestant(Long[] values) {
    List<CaseResult> results = new ArrayList<>();
    for (Long value : values) {
      Judgement judgement =
          value == null
              ? Judgement.wrong(Reason.REJECTED, "invalid")
              : Judgement.ACCEPTED.withValue(value.toString());
      results.add(CaseResult.of("c" + results.size(), judgement));
    }
    ProblemResult work =
        ProblemResultBuilder.builder().problem("p").verdict(Verdict.AC).results(results).build();
    return new ContestantResult(
        "", 0, null, null, null, null, null, List.of(work), null, List.of());
  }
}
