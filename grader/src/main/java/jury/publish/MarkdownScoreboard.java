package jury.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import jury.report.ReportMetadata;
import jury.result.ProblemRecord;
import jury.result.RankingRules;
import jury.standings.Standings;
import jury.standings.StandingsColumn;
import jury.text.Text;

/** The scoreboard in Markdown, for a CI job's summary. */
final class MarkdownScoreboard {
  /** GitHub refuses a step summary over 1 MiB; this leaves room for other text in the step. */
  private static final int MAX_BYTES = 1_000_000;

  private MarkdownScoreboard() {}

  /** The scoreboard, in the room that the Markdown below it leaves. */
  static String of(String title, ReportMetadata metadata, List<Standings.Row> rows, String below) {
    List<ProblemRecord> problems = metadata.problems();
    long cases = problems.stream().mapToLong(problem -> problem.cases().size()).sum();
    StringBuilder text = new StringBuilder("## " + inert(title) + "\n\n");
    text.append(Text.count(rows.size(), "contestant")).append(", ");
    text.append(Text.count(problems.size(), "problem")).append(", ");
    text.append(Text.count(cases, "case")).append(".\n\n");
    if (rows.stream().anyMatch(row -> row.cells().stream().anyMatch(Standings.Cell::judgeFailed))) {
      text.append("**The judge failed on some cases (JE), so these scores are not final.**\n\n");
    }
    boolean icpc = metadata.ranking().isIcpc();
    if (icpc) {
      text.append(
          "A cell has the tries and the minute of the accepted one; \\* marks the first to solve.\n\n");
    }
    List<StandingsColumn> columns = columns(metadata.ranking(), rows);
    text.append("| Rank | Contestant | ").append(icpc ? "Solved" : "Score").append(" |");
    columns.forEach(column -> text.append(' ').append(inert(column.heading())).append(" |"));
    problems.forEach(problem -> text.append(' ').append(inert(problem.id())).append(" |"));
    text.append("\n|--:|---|--:|");
    columns.forEach(column -> text.append(column.isNumber() ? "--:|" : "---|"));
    text.append("---|".repeat(problems.size())).append('\n');
    int bytes = (text + below).getBytes(UTF_8).length;
    for (int shown = 0; shown < rows.size(); shown++) {
      String line = line(rows.get(shown), columns, icpc);
      bytes += line.getBytes(UTF_8).length;
      if (bytes > MAX_BYTES) {
        return text
            + "\nThe last "
            + Text.count(rows.size() - shown, "contestant")
            + " are left out, to keep this under 1 MiB. `scores.csv` and `index.html` have everyone.\n"
            + below;
      }
      text.append(line);
    }
    return text + below;
  }

  /** Of the public columns, it has only that of the divisions. */
  private static List<StandingsColumn> columns(RankingRules rules, List<Standings.Row> rows) {
    List<StandingsColumn> columns =
        new ArrayList<>(StandingsColumn.allFor(rules, rows, Text::number));
    if (rules.divisions() != null) {
      columns.add(
          new StandingsColumn(
              rules.divisions(), false, row -> requireNonNullElse(row.division(), "")));
    }
    return columns;
  }

  private static String line(Standings.Row row, List<StandingsColumn> columns, boolean icpc) {
    StringBuilder line = new StringBuilder("| " + row.rankText() + " | " + inert(row.markedName()));
    line.append(" | **").append(Text.number(row.exactScore())).append("** |");
    for (StandingsColumn column : columns) {
      line.append(' ')
          .append(column.isNumber() ? column.of(row) : inert(column.of(row)))
          .append(" |");
    }
    for (Standings.Cell cell : row.cells()) {
      line.append(' ').append(icpc ? inert(cell.triesText()) : outcome(row, cell)).append(" |");
    }
    return line.append('\n').toString();
  }

  private static String outcome(Standings.Row row, Standings.Cell cell) {
    return Text.number(row.exactScoreOn(cell.problem()))
        + " "
        + cell.verdictText()
        + (cell.caseId() == null ? "" : " (" + inert(cell.failure()) + ")")
        + (cell.subtasksText().isEmpty() ? "" : "; " + inert(cell.subtasksText()));
  }

  /**
   * Text that can be no markup, link or mention. An address is a link even when escaped, unless
   * split.
   */
  static String inert(String text) {
    StringBuilder inert = new StringBuilder();
    for (char symbol : Text.escapeKeepingNameMarks(text).toCharArray()) {
      if ("<>&|\\".indexOf(symbol) >= 0) {
        inert.append("&#").append((int) symbol).append(';');
      } else if ("`*_[]()!#~$:.@".indexOf(symbol) >= 0) {
        inert.append('\\').append(symbol).append(symbol == '@' ? "<!---->" : "");
      } else {
        inert.append(symbol);
      }
    }
    return inert.toString();
  }
}
