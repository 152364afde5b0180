package jury.cli.terminal;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import jury.cli.terminal.Table.Style;
import jury.report.ReportMetadata;
import jury.result.ColumnRecord;
import jury.result.ProblemRecord;
import jury.result.RankingRules;
import jury.result.RosterStatus;
import jury.standings.Standings;
import jury.standings.StandingsColumn;
import jury.text.Text;
import jury.verdict.Verdict;

/**
 * The ranking in a terminal. CI logs are often public, so it shows ids and codes, never messages,
 * and of the roster only what is published.
 */
final class Scoreboard {
  private final boolean icpc;
  private final List<String> columns;
  private final List<StandingsColumn> standingsColumns;

  private Scoreboard(ReportMetadata metadata, List<Standings.Row> rows) {
    icpc = metadata.ranking().isIcpc();
    columns = shown(metadata.columns());
    standingsColumns = StandingsColumn.allFor(metadata.ranking(), rows, Text::number);
  }

  /** A shard's rows are no field, so it shows no rank within a division, and no award. */
  static void print(Terminal terminal, ReportMetadata metadata, List<Standings.Row> rows) {
    if (rows.isEmpty()) {
      return;
    }
    RankingRules rules = metadata.ranking();
    if (metadata.shard() != null) {
      rules = rules.withDivisions(null).withAwards(List.of());
    }
    Scoreboard scoreboard = new Scoreboard(metadata.withRanking(rules), rows);
    Table table = new Table();
    table.add(scoreboard.heading(metadata.problems()));
    rows.forEach(row -> table.add(scoreboard.cells(row)));
    table.print(terminal);
    if (rules.isIcpc()) {
      terminal.note(
          "A cell has the tries and the minute of the accepted one; * marks the first to solve.");
    }
    if (rules.divisions() != null) {
      noteWhoHasNoDivision(terminal, rules.divisions(), rows);
    }
  }

  private static void noteWhoHasNoDivision(
      Terminal terminal, String column, List<Standings.Row> rows) {
    List<String> names =
        rows.stream()
            .filter(row -> row.division() == null && !row.disqualified())
            .map(Standings.Row::name)
            .toList();
    if (!names.isEmpty()) {
      terminal.note(
          "These have no "
              + column
              + ", so they get no division rank and no award: "
              + Text.abbreviatedList(names)
              + ".");
    }
  }

  private List<Table.Cell> heading(List<ProblemRecord> problems) {
    List<Table.Cell> heading =
        new ArrayList<>(
            List.of(Table.right("Rank", Style.HEADING), Table.left("Contestant", Style.HEADING)));
    columns.forEach(column -> heading.add(Table.left(column, Style.HEADING)));
    heading.add(Table.right(icpc ? "Solved" : "Score", Style.HEADING));
    standingsColumns.forEach(
        column -> heading.add(new Table.Cell(column.heading(), Style.HEADING, column.isNumber())));
    for (ProblemRecord problem : problems) {
      if (icpc) {
        heading.add(Table.left(problem.id(), Style.HEADING));
      } else {
        heading.add(Table.right(problem.id(), Style.HEADING));
        heading.add(Table.left("", Style.HEADING));
      }
    }
    heading.add(Table.left("First failure", Style.HEADING));
    return heading;
  }

  static List<String> shown(List<ColumnRecord> columns) {
    return columns.stream()
        .filter(column -> column.published() || !column.fromRoster())
        .map(ColumnRecord::name)
        .toList();
  }

  private List<Table.Cell> cells(Standings.Row row) {
    List<Table.Cell> cells = new ArrayList<>();
    cells.add(Table.right(row.rankText(), Style.PLAIN));
    cells.add(Table.left(row.markedName(), Style.PLAIN));
    columns.forEach(
        column -> cells.add(Table.left(row.columns().getOrDefault(column, ""), Style.PLAIN)));
    cells.add(Table.right(Text.number(row.exactScore()), Style.HEADING));
    standingsColumns.forEach(
        column -> cells.add(new Table.Cell(column.of(row), Style.PLAIN, column.isNumber())));
    for (Standings.Cell cell : row.cells()) {
      if (icpc) {
        cells.add(Table.left(cell.triesText(), Style.of(cell.verdict())));
      } else {
        cells.add(Table.right(Text.number(row.exactScoreOn(cell.problem())), Style.PLAIN));
        cells.add(Table.left(cell.verdictText(), Style.of(cell.verdict())));
      }
    }
    cells.add(
        Table.left(
            row.roster() == RosterStatus.ABSENT ? "" : firstFailure(row.cells()), Style.PLAIN));
    return cells;
  }

  /**
   * The failure to show, and then the subtask points of the other partly solved problems. It
   * prefers a problem that lost points, and then an attempted one to a missing one.
   */
  private static String firstFailure(List<Standings.Cell> cells) {
    Standings.Cell first =
        cells.stream()
            .filter(cell -> cell.caseId() != null)
            .min(
                comparing((Standings.Cell cell) -> cell.verdict() == Verdict.AC)
                    .thenComparing(cell -> cell.verdict() == Verdict.MISSING))
            .orElse(null);
    List<String> parts = new ArrayList<>();
    if (first != null) {
      parts.add(failure(first, cells.size() == 1));
    }
    for (Standings.Cell cell : cells) {
      if (!cell.equals(first) && !cell.subtasksText().isEmpty()) {
        parts.add(cell.problem() + ": " + cell.subtasksText());
      }
    }
    return String.join("; ", parts);
  }

  private static String failure(Standings.Cell cell, boolean isOnlyProblem) {
    boolean problemIsClear =
        isOnlyProblem || requireNonNull(cell.caseId()).contains(cell.problem() + "-");
    String failure = problemIsClear ? cell.failure() : cell.problem() + ": " + cell.failure();
    return cell.subtasksText().isEmpty() ? failure : failure + "; " + cell.subtasksText();
  }
}
