package jury.publish;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import jury.report.ReportMetadata;
import jury.result.ColumnRecord;
import jury.result.ProblemRecord;
import jury.result.SubtaskResult;
import jury.result.Tries;
import jury.settings.CsvFile;
import jury.standings.Standings;
import jury.standings.StandingsColumn;
import jury.text.Text;

/**
 * The scoreboard for a spreadsheet. Its first columns are the same in every contest of the same
 * problems.
 */
final class ScoresCsv {
  /** Where a formula could begin: in a cell, or after a semicolon, at which some locales split. */
  private static final Pattern FORMULA_START = Pattern.compile("(^|;)(?=[\\p{Zs}\"]*[=+@＝＋－＠-])");

  private ScoresCsv() {}

  static String of(ReportMetadata metadata, List<Standings.Row> rows) throws IOException {
    List<String> heading = new ArrayList<>(List.of("Rank", "Contestant", "Score"));
    for (ProblemRecord problem : metadata.problems()) {
      Collections.addAll(heading, inert(problem.id()), inert(problem.id() + " verdict"));
    }
    List<String> columns = metadata.columns().stream().map(ColumnRecord::name).toList();
    columns.forEach(column -> heading.add(inert(column)));
    for (Standings.Cell cell : rows.isEmpty() ? List.<Standings.Cell>of() : rows.get(0).cells()) {
      cell.subtasks().forEach(each -> heading.add(inert(cell.problem() + " subtask " + each.id())));
    }
    List<StandingsColumn> standingsColumns = new ArrayList<>();
    // A contest that states no rule for its standings has this one too, so it must move no other.
    List<StandingsColumn> afterNotes = new ArrayList<>();
    for (StandingsColumn each :
        StandingsColumn.allFor(metadata.ranking(), rows, ScoresCsv::exact)) {
      (each.heading().equals(StandingsColumn.JUDGED) ? afterNotes : standingsColumns).add(each);
    }
    standingsColumns.forEach(column -> heading.add(inert(column.heading())));
    boolean icpc = metadata.ranking().isIcpc();
    if (icpc) {
      for (ProblemRecord problem : metadata.problems()) {
        Collections.addAll(
            heading, inert(problem.id() + " tries"), inert(problem.id() + " minute"));
      }
    }
    boolean anyNotes = rows.stream().anyMatch(row -> !notes(row).isEmpty());
    if (anyNotes) {
      heading.add("Notes");
    }
    afterNotes.forEach(column -> heading.add(column.heading()));
    List<List<String>> lines = new ArrayList<>(List.of(heading));
    for (Standings.Row row : rows) {
      List<String> cells =
          new ArrayList<>(
              List.of(
                  row.rank() == null ? "" : row.rankText(),
                  inert(row.name()),
                  exact(row.exactScore())));
      row.cells()
          .forEach(
              cell ->
                  Collections.addAll(
                      cells, exact(row.exactScoreOn(cell.problem())), cell.verdict().name()));
      columns.forEach(column -> cells.add(inert(row.columns().getOrDefault(column, ""))));
      row.cells()
          .forEach(cell -> cell.subtasks().forEach(subtask -> cells.add(exact(subtask.score()))));
      for (StandingsColumn column : standingsColumns) {
        cells.add(column.isNumber() ? column.of(row) : inert(column.of(row)));
      }
      if (icpc) {
        row.cells().forEach(cell -> cells.addAll(triesAndMinute(cell.tries())));
      }
      if (anyNotes) {
        cells.add(inert(String.join(". ", notes(row))));
      }
      afterNotes.forEach(column -> cells.add(column.of(row)));
      lines.add(cells);
    }
    return text(lines);
  }

  /** The CSV text, with a byte-order mark: without one, Excel does not read it as UTF-8. */
  static String text(List<List<String>> lines) throws IOException {
    return CsvFile.text(lines, ',', /* marked= */ true);
  }

  private static List<String> triesAndMinute(Tries tries) {
    return List.of(
        String.valueOf(tries.count()), tries.solved() ? String.valueOf(tries.minute()) : "");
  }

  private static List<String> notes(Standings.Row row) {
    List<String> notes = new ArrayList<>(row.marks());
    for (Standings.Cell cell : row.cells()) {
      if (cell.score() != cell.judgedScore()) {
        notes.add(cell.problem() + " was judged " + exact(cell.judgedScore()));
      }
      if (cell.isPenalized()) {
        notes.add(cell.problem() + " loses " + Text.percent(cell.latePenalty()) + " for lateness");
      }
      if (cell.firstToSolve()) {
        notes.add("first to solve " + cell.problem());
      }
      for (SubtaskResult each : cell.subtasks()) {
        if (each.needs() != null && cell.attempted()) {
          notes.add(cell.problem() + " subtask " + each.id() + " needs subtask " + each.needs());
        }
      }
    }
    return notes;
  }

  static String inert(String text) {
    return FORMULA_START.matcher(Text.escapeKeepingNameMarks(text)).replaceAll("$1'");
  }

  static String exact(double score) {
    return exact(BigDecimal.valueOf(score));
  }

  static String exact(BigDecimal score) {
    return score.setScale(6, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
  }
}
