package jury.standings;

import java.util.Comparator;
import java.util.List;

/** The highest total wins. */
public final class PointsRanking implements Ranking {
  @Override
  public Comparator<Standings.Row> bestFirst(List<Standings.Row> field) {
    return Comparator.comparingDouble(Standings.Row::score).reversed();
  }
}
