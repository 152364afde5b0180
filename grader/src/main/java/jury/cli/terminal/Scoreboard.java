package jury.cli.terminal;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import jury.cli.terminal.Table.Style;
import jury.result.ColumnRecord;
import jury.result.RosterStatus;
import jury.standings.Standings;
import jury.text.Text;
import jury.verdict.Verdict;

/**
 * The ranking in a terminal. CI logs are often public, so it shows ids and codes, never messages,
 * and of the roster only what is published.
 */
final class Scoreboard {
  private Scoreboard() {}

  static void print(Terminal terminal, List<ColumnRecord> all, List<Standings.Row> rows) {
    if (rows.isEmpty()) {
      return;
    }
    Table table = new Table();
    List<String> columns = shown(all);
    List<Table.Cell> heading =
        new ArrayList<>(
            List.of(Table.right("Rank", Style.HEADING), Table.left("Contestant", Style.HEADING)));
    columns.forEach(column -> heading.add(Table.left(column, Style.HEADING)));
    heading.add(Table.right("Score", Style.HEADING));
    for (Standings.Cell cell : rows.get(0).cells()) {
      heading.add(Table.right(cell.problem(), Style.HEADING));
      heading.add(Table.left("", Style.HEADING));
    }
    heading.add(Table.left("First failure", Style.HEADING));
    table.add(heading);
    for (Standings.Row row : rows) {
      table.add(cells(row, columns));
    }
    table.print(terminal);
  }

  static List<String> shown(List<ColumnRecord> columns) {
    return columns.stream()
        .filter(column -> column.published() || !column.fromRoster())
        .map(ColumnRecord::name)
        .toList();
  }

  private static List<Table.Cell> cells(Standings.Row row, List<String> columns) {
    List<Table.Cell> cells = new ArrayList<>();
    cells.add(Table.right(row.rankText(), Style.PLAIN));
    cells.add(Table.left(row.markedName(), Style.PLAIN));
    columns.forEach(
        column -> cells.add(Table.left(row.columns().getOrDefault(column, ""), Style.PLAIN)));
    cells.add(Table.right(Text.number(row.score()), Style.HEADING));

    for (Standings.Cell cell : row.cells()) {
      cells.add(Table.right(Text.number(cell.score()), Style.PLAIN));
      cells.add(Table.left(cell.verdictText(), Style.of(cell.verdict())));
    }
    cells.add(
        Table.left(
            row.roster() == RosterStatus.ABSENT ? "" : firstFailure(row.cells()), Style.PLAIN));
    return cells;
  }

  /**
   * The failure to show. It prefers a problem that lost points, and then an attempted one to a
   * missing one.
   */
  private static String firstFailure(List<Standings.Cell> cells) {
    return cells.stream()
        .filter(cell -> cell.caseId() != null)
        .min(
            comparing((Standings.Cell cell) -> cell.verdict() == Verdict.AC)
                .thenComparing(cell -> cell.verdict() == Verdict.MISSING))
        .map(
            cell ->
                cells.size() == 1 || requireNonNull(cell.caseId()).contains(cell.problem() + "-")
                    ? cell.failure()
                    : cell.problem() + ": " + cell.failure())
        .orElse("");
  }
}
