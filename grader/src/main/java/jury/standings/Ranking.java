package jury.standings;

import java.util.Comparator;
import java.util.List;

/** A way of ranking. */
public interface Ranking {
  /**
   * The order of the rows, best first. Those that compare as equal share a rank.
   *
   * @param field everybody who is ranked, which leaves out the disqualified
   */
  Comparator<Standings.Row> bestFirst(List<Standings.Row> field);
}
