package jury.standings;

import static java.util.Comparator.comparing;

import java.util.Comparator;
import jury.result.RankingRules;
import jury.standings.Standings.Row;

/** The most points win. */
record PointsRanking(RankingRules rules) implements Ranking {
  @Override
  public Comparator<Row> byTotal() {
    return comparing(Row::exactScore).reversed();
  }

  @Override
  public Comparator<Row> byTieBreak(String name) {
    return comparing((Row row) -> row.exactScoreOn(name)).reversed();
  }
}
