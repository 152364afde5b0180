package jury.standings;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingLong;

import java.util.Comparator;
import java.util.List;
import jury.result.RankingRules;
import jury.standings.Standings.Row;

/** The most solved problems win, and then the least penalty time. Each problem is worth a point. */
record IcpcRanking(RankingRules rules) implements Ranking {
  @Override
  public Comparator<Row> byTotal() {
    return comparingDouble(Row::score).reversed().thenComparingLong(Row::penalty);
  }

  @Override
  public Comparator<Row> byTieBreak(String name) {
    if (name.equals(RankingRules.LAST_SOLVED)) {
      return comparingLong(IcpcRanking::minuteOfLastSolved);
    }
    List<String> problems = rules.problemsOf(name);
    return comparingDouble((Row row) -> row.scoreOn(name))
        .reversed()
        .thenComparingLong(row -> row.penaltyOn(problems));
  }

  private static long minuteOfLastSolved(Row row) {
    return row.cells().stream().mapToLong(cell -> cell.tries().minute()).max().orElse(0);
  }
}
