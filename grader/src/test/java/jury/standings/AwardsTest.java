package jury.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import jury.result.Adjustment;
import jury.result.ContestantResult;
import jury.result.ContestantResultBuilder;
import jury.result.ProblemResult;
import jury.result.ProblemResultBuilder;
import jury.result.RankingRules;
import jury.result.RankingRules.Award;
import jury.result.RosterStatus;
import jury.standings.Standings.Row;
import jury.verdict.Verdict;
import org.junit.jupiter.api.Test;

class AwardsTest {
  private static final Adjustment DISQUALIFIED =
      new Adjustment(null, null, null, null, true, null, null, "Copied");
  private static final List<String> CLASSES = List.of("junior", "Junior", "senior", "");

  @Test
  void divisionsTieBreaksAndAwardsFollowTheirDefinitionsInAnyOrder() {
    Random random = new Random(1);
    for (int contest = 0; contest < 300; contest++) {
      int top = 1 + random.nextInt(3);
      int percent = 1 + random.nextInt(100);
      RankingRules rules =
          RankingRules.DEFAULT
              .withDivisions("class")
              .withTieBreaks(List.of("b"))
              .withAwards(
                  List.of(
                      new Award("Gold", top, null, null),
                      new Award("Silver", null, percent / 100.0, null),
                      new Award("Finalist", null, null, 2.0)));
      List<ContestantResult> field = new ArrayList<>();
      for (int count = random.nextInt(25); count > 0; count--) {
        field.add(randomContestant("c" + count, random));
      }
      List<Row> rows = ranked(rules, field);
      List<Row> ranked = rows.stream().filter(row -> !row.disqualified()).toList();
      for (Row row : rows) {
        if (row.disqualified() || classOf(row).isEmpty()) {
          assertThat(row.divisionRank()).isNull();
          assertThat(row.award()).isNull();
          continue;
        }
        List<Row> rivals =
            ranked.stream().filter(each -> classOf(each).equalsIgnoreCase(classOf(row))).toList();
        assertThat(row.rank()).isEqualTo(1 + ahead(row, ranked));
        assertThat(row.divisionRank()).isEqualTo(1 + ahead(row, rivals));
        assertThat(row.award()).isEqualTo(award(row, rivals, top, percent));
        assertThat(rivals.stream().filter(each -> Objects.equals(each.rank(), row.rank())))
            .allMatch(tied -> Objects.equals(tied.award(), row.award()));
      }
      Collections.shuffle(field, random);
      assertThat(ranked(rules, field)).isEqualTo(rows);
    }
  }

  /** As doubles, 0.07 times 100 is a little over 7. */
  @Test
  void aShareOfTheFieldIsExact() {
    List<ContestantResult> field = new ArrayList<>();
    for (int score = 1; score <= 100; score++) {
      field.add(contestant("c" + score, score, 0).build());
    }
    RankingRules rules =
        RankingRules.DEFAULT.withAwards(List.of(new Award("Gold", null, 0.07, null)));
    assertThat(ranked(rules, field)).filteredOn(row -> row.award() != null).hasSize(7);
  }

  private static String award(Row row, List<Row> rivals, int top, int percent) {
    long present = rivals.stream().filter(each -> each.roster() != RosterStatus.ABSENT).count();
    if (row.score() == 0) {
      return null;
    }
    if (ahead(row, rivals) < top) {
      return "Gold";
    }
    if (ahead(row, rivals) * 100L < percent * present) {
      return "Silver";
    }
    return row.score() >= 2 ? "Finalist" : null;
  }

  private static int ahead(Row row, List<Row> others) {
    return (int) others.stream().filter(other -> merit(other) > merit(row)).count();
  }

  private static double merit(Row row) {
    return 10 * row.score() + row.cells().get(1).score();
  }

  private static String classOf(Row row) {
    return row.columns().get("class");
  }

  private static List<Row> ranked(RankingRules rules, List<ContestantResult> field) {
    Standings standings = new Standings(rules, List.of());
    field.forEach(standings::add);
    return standings.ranked();
  }

  private static ContestantResult randomContestant(String name, Random random) {
    ContestantResultBuilder contestant = contestant(name, random.nextInt(3), random.nextInt(3));
    if (random.nextInt(8) == 0) {
      contestant = contestant(name, 0, 0).roster(RosterStatus.ABSENT);
    } else if (random.nextInt(8) == 0) {
      contestant.adjustments(List.of(DISQUALIFIED)).score(0);
    }
    return contestant.columns(Map.of("class", CLASSES.get(random.nextInt(CLASSES.size())))).build();
  }

  private static ContestantResultBuilder contestant(String name, int first, int second) {
    return ContestantResultBuilder.builder()
        .name(name)
        .score(first + second)
        .problems(List.of(problem("a", first), problem("b", second)))
        .ignored(List.of());
  }

  private static ProblemResult problem(String id, int score) {
    return ProblemResultBuilder.builder()
        .problem(id)
        .verdict(Verdict.PARTIAL)
        .score(score)
        .results(List.of())
        .build();
  }
}
