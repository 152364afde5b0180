package jury.standings;

import static java.util.Comparator.comparingDouble;

import java.util.Comparator;
import jury.result.RankingRules;
import jury.standings.Standings.Row;

/** The most points win. */
record PointsRanking(RankingRules rules) implements Ranking {
  @Override
  public Comparator<Row> byTotal() {
    return comparingDouble(Row::score).reversed();
  }

  @Override
  public Comparator<Row> byTieBreak(String name) {
    return comparingDouble((Row row) -> row.scoreOn(name)).reversed();
  }
}
