package jury.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import jury.intake.handin.Attempt;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.HandIn;
import jury.intake.handin.ProblemSubmission;
import jury.judge.JudgedAttempt;
import jury.result.Adjustment;
import jury.result.Adjustments;
import jury.result.ContestantResult;
import jury.result.ProblemResult;
import jury.result.RankingRules;
import jury.verdict.Verdict;
import org.junit.jupiter.api.Test;

class StandingsTest {
  private static final Adjustment DISQUALIFIED =
      new Adjustment(null, null, null, null, true, null, null, "Copied");

  @Test
  void theTotalIsExactAndHasTheAdjustments() {
    ContestantResult ann =
        contestant(
            "ann",
            List.of(new Adjustment(null, "b", null, 1.0, null, null, null, "Appeal")),
            attempt("a", "0.1"),
            attempt("b", "0.2"));
    assertThat(ann.problems()).extracting(ProblemResult::score).containsExactly(0.1, 0.2);
    assertThat(ann.score()).isEqualTo(1.3).isEqualTo(Tally.total(ann));
  }

  @Test
  void aRankIsOneMoreThanTheNumberAheadInWhateverOrderTheyCome() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      List<ContestantResult> field = new ArrayList<>();
      for (int count = random.nextInt(10); count > 0; count--) {
        field.add(
            contestant(
                "c" + count,
                random.nextInt(5) == 0 ? List.of(DISQUALIFIED) : List.of(),
                attempt("a", String.valueOf(random.nextInt(4) - 1))));
      }
      List<Standings.Row> rows = ranked(RankingRules.DEFAULT, field);
      assertThat(rows).hasSameSizeAs(field);
      assertThat(rows)
          .isSortedAccordingTo(
              Comparator.comparing(Standings.Row::rank, Comparator.nullsLast(Integer::compare))
                  .thenComparing(Standings.Row::name));
      for (Standings.Row row : rows) {
        long ahead =
            rows.stream()
                .filter(each -> !each.disqualified() && each.score() > row.score())
                .count();
        assertThat(row.rankText()).isEqualTo(row.disqualified() ? "-" : String.valueOf(ahead + 1));
      }
      Collections.shuffle(field, random);
      assertThat(ranked(RankingRules.DEFAULT, field)).isEqualTo(rows);
    }
  }

  private static List<Standings.Row> ranked(RankingRules ranking, List<ContestantResult> field) {
    Standings standings = new Standings(ranking, List.of());
    field.forEach(standings::add);
    return standings.ranked();
  }

  private static ContestantResult contestant(
      String name, List<Adjustment> adjustments, JudgedAttempt... attempts) {
    ContestantInfo who =
        new ContestantInfo(name, Map.of(), null, null, new Adjustments(adjustments));
    List<List<Attempt>> tried =
        IntStream.range(0, attempts.length)
            .mapToObj(
                problem -> List.of(Attempt.none(problem, new ProblemSubmission.Outputs(List.of()))))
            .toList();
    return Tally.of(
        new HandIn(who, tried, List.of(), List.of()),
        new LastAttempt(),
        unused -> List.of(attempts));
  }

  private static JudgedAttempt attempt(String problem, String score) {
    BigDecimal exact = new BigDecimal(score);
    return new JudgedAttempt(
        new ProblemResult(
            problem, Verdict.PARTIAL, exact.doubleValue(), null, null, null, null, null, List.of()),
        exact,
        false);
  }
}
