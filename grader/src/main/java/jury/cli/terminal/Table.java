package jury.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import jury.verdict.Verdict;
import org.jline.utils.WCWidth;

/** Columns of text for a terminal. Every cell's control characters are escaped first. */
public final class Table {
  private static final int WIDEST_ALIGNED = 60;

  private final List<List<Cell>> rows = new ArrayList<>();

  public enum Style {
    PLAIN("0"),
    HEADING("1"),
    GOOD("32"),
    MIXED("33"),
    BAD("31"),
    ALARM("1;35");

    private final String code;

    Style(String code) {
      this.code = code;
    }

    static Style of(Verdict verdict) {
      return switch (verdict) {
        case AC -> GOOD;
        case PARTIAL -> MIXED;
        case JE -> ALARM;
        default -> BAD;
      };
    }
  }

  public record Cell(String text, Style style, boolean right) {
    public Cell {
      text = Terminal.inert(text);
    }
  }

  public static Cell left(String text, Style style) {
    return new Cell(text, style, false);
  }

  public static Cell right(String text, Style style) {
    return new Cell(text, style, true);
  }

  public void add(List<Cell> row) {
    rows.add(row);
  }

  public void print(Terminal terminal) {
    int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
    for (List<Cell> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] =
            Math.max(widths[column], Math.min(WIDEST_ALIGNED, width(row.get(column).text())));
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<Cell> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < row.size(); column++) {
        Cell cell = row.get(column);
        String padding = " ".repeat(Math.max(0, widths[column] - width(cell.text())));
        boolean coloured =
            terminal.colour() && cell.style() != Style.PLAIN && !cell.text().isEmpty();
        String shown =
            coloured ? "\033[" + cell.style().code + "m" + cell.text() + "\033[0m" : cell.text();
        line.append(cell.right() ? padding + shown : shown + padding).append("  ");
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    terminal.out().print(text);
  }

  /** The columns that text takes: none for a combining mark, two for East Asian text and emoji. */
  static int width(String text) {
    int width = 0;
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      width += text.charAt(at) < 0x80 ? 1 : Math.max(0, WCWidth.wcwidth(text.codePointAt(at)));
    }
    return width;
  }
}
