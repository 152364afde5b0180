package jury.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MarkedLinesTest {
  private static final List<String> SYMBOLS =
      List.of("\n", "\r\n", "\r", "a", "b", " ", "é", "队", "😀", "\0");

  /** A character, or a line end, with its place in the text. */
  private record Symbol(String text, int line, int column, int inLine, int offset) {
    boolean endsLine() {
      return text.endsWith("\n") || text.equals("\r");
    }
  }

  @Property(tries = 1000, seed = "1")
  void agreesWithAListOfAllCharacters(@ForAll Random random) {
    int rarity = 1 + random.nextInt(30);
    StringBuilder text = new StringBuilder();
    for (int count = random.nextInt(12 * rarity); count > 0; count--) {
      int first = random.nextInt(rarity) == 0 ? 0 : 3;
      text.append(SYMBOLS.get(random.nextInt(first, SYMBOLS.size())));
    }
    List<Symbol> symbols = symbolsOf(text.toString());
    int from = random.nextInt(symbols.size());
    int to = Math.min(symbols.size() - 1, from + random.nextInt(6));
    assertThat(
            MarkedLines.of(
                Content.of(text.toString()), symbols.get(from).offset(), symbols.get(to).offset()))
        .isEqualTo(slowly(symbols, from, to));
  }

  @Test
  void spellsOutBadBytesAndKeepsFewOfThem() {
    byte[] bytes = ("\u00C3\u00A9\u00FF " + "\u0080".repeat(100_000)).getBytes(ISO_8859_1);
    MarkedLines lines = MarkedLines.of(Content.of(bytes), 0, 3);
    assertThat(lines.marked()).isEqualTo("é\\xFF");
    assertThat(lines.after()).startsWith(" \\x80").endsWith("…").hasSizeLessThan(330);
  }

  @Test
  void aLastLineEndIsFollowedByAnEmptyLine() {
    assertThat(MarkedLines.linesOf("a\r\nb\r\r\n")).containsExactly("a\r\n", "b\r", "\r\n", "");
    assertThat(MarkedLines.linesOf("")).containsExactly("");
  }

  /** The last symbol is empty, and stands for the end. */
  private static List<Symbol> symbolsOf(String text) {
    List<Symbol> symbols = new ArrayList<>();
    Symbol place = new Symbol("", 1, 1, 0, 0);
    for (int at = 0; at < text.length(); ) {
      String next = text.startsWith("\r\n", at) ? "\r\n" : Character.toString(text.codePointAt(at));
      at += next.length();
      Symbol symbol =
          new Symbol(next, place.line(), place.column(), place.inLine(), place.offset());
      symbols.add(symbol);
      int size = next.getBytes(UTF_8).length;
      int offset = place.offset() + size;
      place =
          symbol.endsLine()
              ? new Symbol("", place.line() + 1, 1, 0, offset)
              : new Symbol("", place.line(), place.column() + 1, place.inLine() + size, offset);
    }
    symbols.add(place);
    return symbols;
  }

  private static MarkedLines slowly(List<Symbol> symbols, int from, int to) {
    Symbol mark = symbols.get(from);
    int lead = MarkedLines.LEAD_BYTES;
    int left = mark.inLine() <= 2 * lead ? 0 : mark.inLine() - lead;
    List<String> shown = new ArrayList<>();
    boolean afterCut = false;
    boolean ends = true;
    for (Symbol each : symbols.subList(0, symbols.size() - 1)) {
      boolean cut =
          !each.endsLine()
              && (each.inLine() < left || each.inLine() >= left + MarkedLines.LINE_BYTES);
      if (Math.abs(each.line() - mark.line()) > MarkedLines.LINES_AROUND || (cut && afterCut)) {
        shown.add("");
      } else {
        shown.add(cut ? "…" : each.text());
      }
      afterCut = cut;
      ends = each.line() <= mark.line() + MarkedLines.LINES_AROUND;
    }
    return new MarkedLines(
        mark.line(),
        mark.column(),
        String.join("", shown.subList(0, from)),
        String.join("", shown.subList(from, to)),
        String.join("", shown.subList(to, shown.size())),
        ends);
  }
}
