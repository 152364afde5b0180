package jury.publish;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import jury.report.ReportMetadata;
import jury.result.RankingRules;
import jury.result.SubtaskResult;
import jury.result.Tries;
import jury.standings.Standings;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A row of the standings as a page has it; {@code Row} in {@code page/types.js} describes it. Of
 * other contestants it says only how many are in its division, so a private page may hold it.
 */
record PageRow(
    @Nullable Integer rank,
    @Nullable Division division,
    @Nullable String award,
    String name,
    List<String> columns,
    List<String> marks,
    double score,
    @Nullable Double judgedScore,
    @Nullable Long penalty,
    List<Subtotal> rounds,
    List<Subtotal> tieBreaks,
    int block,
    List<Cell> cells) {

  record Division(String name, @Nullable Integer rank, int size) {}

  record Subtotal(double score, long penalty) {
    static Subtotal of(Standings.Row row, String roundOrProblem, RankingRules rules) {
      return new Subtotal(
          row.scoreOn(roundOrProblem), row.penaltyOn(rules.problemsOf(roundOrProblem)));
    }
  }

  record Solution(long minute, long second, boolean first) {}

  record Cell(
      Verdict verdict,
      double score,
      @Nullable Double judgedScore,
      @Nullable Double latePenalty,
      @Nullable List<Double> subtasks,
      @Nullable Integer tries,
      @Nullable Solution solution,
      String codes) {
    static Cell of(Standings.Cell cell, String codes, boolean ranked) {
      Tries tries = cell.tries();
      Long second = tries.solvedAtSecond();
      return new Cell(
          cell.verdict(),
          cell.score(),
          cell.judgedScore() == cell.score() ? null : cell.judgedScore(),
          cell.isPenalized() ? cell.latePenalty() : null,
          cell.subtasks().isEmpty()
              ? null
              : cell.subtasks().stream().map(SubtaskResult::score).toList(),
          tries.count() == 0 ? null : tries.count(),
          second == null
              ? null
              : new Solution(tries.minute(), second, ranked && cell.firstToSolve()),
          codes);
    }
  }

  /**
   * The row, with only the columns that the metadata lists.
   *
   * @param turnout null to leave out all that compares the contestant with others
   * @param codes for each problem, a character for each case's outcome
   */
  static PageRow of(
      Standings.Row row,
      ReportMetadata metadata,
      @Nullable Turnout turnout,
      int block,
      List<String> codes) {
    RankingRules rules = metadata.ranking();
    boolean ranked = turnout != null;
    return new PageRow(
        ranked ? row.rank() : null,
        turnout == null ? null : divisionOf(row, turnout),
        ranked ? row.award() : null,
        row.name(),
        metadata.columns().stream().map(column -> valueOf(row, column.name(), rules)).toList(),
        row.marks(),
        row.score(),
        row.judgedScore() == row.score() ? null : row.judgedScore(),
        rules.isIcpc() ? row.penalty() : null,
        rules.rounds().stream().map(round -> Subtotal.of(row, round.id(), rules)).toList(),
        rules.tieBreaks().stream().map(id -> Subtotal.of(row, id, rules)).toList(),
        block,
        IntStream.range(0, codes.size())
            .mapToObj(index -> Cell.of(row.cells().get(index), codes.get(index), ranked))
            .toList());
  }

  private static @Nullable Division divisionOf(Standings.Row row, Turnout turnout) {
    if (row.division() == null) {
      return null;
    }
    int size = requireNonNull(turnout.byDivision().get(row.division()));
    return new Division(row.division(), row.divisionRank(), size);
  }

  /** A division is spelled as in the standings, so that the page finds the same members. */
  private static String valueOf(Standings.Row row, String column, RankingRules rules) {
    if (column.equals(rules.divisions()) && row.division() != null) {
      return row.division();
    }
    return row.columns().getOrDefault(column, "");
  }
}
