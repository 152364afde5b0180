package jury.standings;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import jury.result.RankingRules.Award;
import jury.result.RosterStatus;
import jury.standings.Standings.Row;
import org.jspecify.annotations.Nullable;

/**
 * The awards of one division, or of a contest that has none. They go by rank and total alone, so
 * those who share a rank get the same.
 */
final class Awards {
  private final List<Award> awards;
  private final long takingPart;

  /** The field is everybody who has a rank in it. */
  Awards(List<Award> awards, List<Row> field) {
    this.awards = awards;
    this.takingPart = field.stream().filter(Awards::takesPart).count();
  }

  /** The name of the first award that fits; null if none does. */
  @Nullable String of(Row row, int rank) {
    for (Award award : awards) {
      if (fits(award, row.exactScore(), rank)) {
        return award.name();
      }
    }
    return null;
  }

  private static boolean takesPart(Row row) {
    return row.roster() != RosterStatus.ABSENT || row.score() > 0;
  }

  private boolean fits(Award award, BigDecimal score, int rank) {
    if (score.signum() <= 0) {
      return false;
    }
    if (award.score() != null) {
      return score.compareTo(BigDecimal.valueOf(award.score())) >= 0;
    }
    if (award.topShare() != null) {
      BigDecimal places =
          BigDecimal.valueOf(award.topShare()).multiply(BigDecimal.valueOf(takingPart));
      return rank <= places.setScale(0, RoundingMode.CEILING).longValue();
    }
    return award.top() != null && rank <= award.top();
  }
}
