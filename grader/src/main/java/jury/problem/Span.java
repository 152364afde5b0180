package jury.problem;

import java.util.ArrayList;
import java.util.List;
import jury.text.Content;
import jury.text.MarkedLines;
import jury.text.Tokens;

/** A token, or the whitespace between two, in the ways that a rejection shows it. */
record Span(Content text, long start, long length) {
  private static final int NAMED_BYTES = 1000;
  private static final int NAMED_RUNS = 3;

  String quoted(long differsAt) {
    return '"' + Tokens.shownAround(text, start, length, differsAt) + '"';
  }

  MarkedLines marked() {
    return MarkedLines.of(text, start, start + length);
  }

  /** The character that holds one of its bytes; empty just past its end. */
  Span characterAt(long index) {
    if (index == length) {
      return new Span(text, start + length, 0);
    }
    long from = Math.max(0, index - Tokens.MAX_CHARACTER_BYTES);
    byte[] near =
        text.part(start + from, (int) Math.min(length - from, 2L * Tokens.MAX_CHARACTER_BYTES));
    int first = Tokens.characterStart(near, (int) (index - from));
    int end = (int) (index - from) + 1;
    while (end < near.length && Tokens.continuesCharacter(near[end])) {
      end++;
    }
    return new Span(text, start + from + first, end - first);
  }

  /** Whitespace in words, such as "2 spaces and a line break". */
  String named() {
    byte[] bytes = text.part(start, (int) Math.min(length, NAMED_BYTES));
    List<String> runs = new ArrayList<>();
    int at = 0;
    while (at < bytes.length && runs.size() < NAMED_RUNS) {
      int first = at;
      while (at < bytes.length && bytes[at] == bytes[first]) {
        at++;
      }
      String name = nameOf(bytes[first]);
      runs.add(at - first == 1 ? "a " + name : (at - first) + " " + name + "s");
    }
    if (at < length) {
      runs.add("more whitespace");
    }
    return runs.isEmpty() ? "no whitespace" : String.join(" and ", runs);
  }

  private static String nameOf(byte space) {
    return switch (space) {
      case ' ' -> "space";
      case '\t' -> "tab";
      case '\n' -> "line break";
      case '\r' -> "carriage return";
      case '\f' -> "form feed";
      default -> "vertical tab";
    };
  }
}
