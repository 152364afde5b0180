package jury.standings;

import java.util.Comparator;
import jury.result.RankingRules;

/** A way of ranking. Each of its orders has the best first. */
interface Ranking {
  Comparator<Standings.Row> byTotal();

  /** The order by one of the contest's tie-breaks. */
  Comparator<Standings.Row> byTieBreak(String name);

  /** The whole order under these rules. Rows that compare as equal share a rank. */
  static Comparator<Standings.Row> order(RankingRules rules) {
    Ranking ranking =
        switch (rules.method()) {
          case POINTS -> new PointsRanking(rules);
          case ICPC -> new IcpcRanking(rules);
        };
    Comparator<Standings.Row> order = ranking.byTotal();
    for (String tieBreak : rules.tieBreaks()) {
      order = order.thenComparing(ranking.byTieBreak(tieBreak));
    }
    return order;
  }
}
