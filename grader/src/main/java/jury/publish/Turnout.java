package jury.publish;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.standings.Standings;

/** How many contestants ranks refer to: in the whole contest, and in each division. */
record Turnout(int contestants, Map<String, Integer> byDivision) {
  static Turnout of(List<Standings.Row> everybody) {
    Map<String, Integer> byDivision = new HashMap<>();
    for (Standings.Row row : everybody) {
      if (row.division() != null) {
        byDivision.merge(row.division(), 1, Integer::sum);
      }
    }
    return new Turnout(everybody.size(), byDivision);
  }
}
