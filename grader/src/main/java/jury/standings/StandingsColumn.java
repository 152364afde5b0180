package jury.standings;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import jury.result.RankingRules;
import jury.standings.Standings.Row;

/**
 * A column that a scoreboard has only where it applies, alike in the terminal, the CSV and the
 * summary. Its heading and its texts have yet to be escaped.
 */
public record StandingsColumn(String heading, boolean isNumber, Function<Row, String> text) {
  public static final String JUDGED = "Judged";

  /** The columns for these rules and rows, with scores written by the given function. */
  public static List<StandingsColumn> allFor(
      RankingRules rules, List<Row> rows, Function<BigDecimal, String> score) {
    List<StandingsColumn> columns = new ArrayList<>();
    if (rules.isIcpc()) {
      columns.add(number("Penalty", row -> String.valueOf(row.penalty())));
    }
    if (rows.stream().anyMatch(row -> row.judgedScore() != row.score())) {
      columns.add(
          number(
              JUDGED,
              row ->
                  row.judgedScore() == row.score()
                      ? ""
                      : score.apply(BigDecimal.valueOf(row.judgedScore()))));
    }
    if (rules.divisions() != null) {
      columns.add(number("Division rank", row -> Objects.toString(row.divisionRank(), "")));
    }
    if (!rules.awards().isEmpty()) {
      columns.add(new StandingsColumn("Award", false, row -> Objects.toString(row.award(), "")));
    }
    for (RankingRules.Round round : rules.rounds()) {
      columns.add(number(round.id(), row -> score.apply(row.exactScoreOn(round.id()))));
    }
    return columns;
  }

  private static StandingsColumn number(String heading, Function<Row, String> text) {
    return new StandingsColumn(heading, true, text);
  }

  public String of(Row row) {
    return text.apply(row);
  }
}
