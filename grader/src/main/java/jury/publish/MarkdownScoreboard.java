package jury.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import jury.report.ReportMetadata;
import jury.result.ProblemRecord;
import jury.standings.Standings;
import jury.text.Text;
import jury.verdict.Verdict;

/** The scoreboard in Markdown, for a CI job's summary. */
final class MarkdownScoreboard {
  /** GitHub refuses a step summary over 1 MiB; this leaves room for other text in the step. */
  private static final int MAX_BYTES = 1_000_000;

  private MarkdownScoreboard() {}

  static String of(String title, ReportMetadata metadata, List<Standings.Row> rows) {
    List<ProblemRecord> problems = metadata.problems();
    long cases = problems.stream().mapToLong(problem -> problem.cases().size()).sum();
    StringBuilder text = new StringBuilder("## " + inert(title) + "\n\n");
    text.append(Text.count(rows.size(), "contestant")).append(", ");
    text.append(Text.count(problems.size(), "problem")).append(", ");
    text.append(Text.count(cases, "case")).append(".\n\n");
    if (rows.stream()
        .anyMatch(row -> row.cells().stream().anyMatch(cell -> cell.verdict() == Verdict.JE))) {
      text.append("**The judge failed on some cases (JE), so these scores are not final.**\n\n");
    }
    text.append("| Rank | Contestant | Score |");
    problems.forEach(problem -> text.append(' ').append(inert(problem.id())).append(" |"));
    text.append("\n|--:|---|--:|").append("---|".repeat(problems.size())).append('\n');
    int bytes = text.toString().getBytes(UTF_8).length;
    for (int shown = 0; shown < rows.size(); shown++) {
      String line = line(rows.get(shown));
      bytes += line.getBytes(UTF_8).length;
      if (bytes > MAX_BYTES) {
        return text
            + "\nThe last "
            + Text.count(rows.size() - shown, "contestant")
            + " are left out, to keep this under 1 MiB. `scores.csv` and `index.html` have everyone.\n";
      }
      text.append(line);
    }
    return text.toString();
  }

  private static String line(Standings.Row row) {
    StringBuilder line = new StringBuilder("| " + row.rankText() + " | " + inert(row.markedName()));
    line.append(" | **").append(Text.number(row.score())).append("** |");
    for (Standings.Cell cell : row.cells()) {
      line.append(' ').append(Text.number(cell.score())).append(' ').append(cell.verdictText());
      line.append(cell.caseId() == null ? " |" : " (" + inert(cell.failure()) + ") |");
    }
    return line.append('\n').toString();
  }

  /**
   * Text that can be no markup, link or mention. An address is a link even when escaped, unless
   * split.
   */
  private static String inert(String text) {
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
