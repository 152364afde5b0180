package jury.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** A token, a line or some whitespace of a text, in the ways that a rejection shows it. */
public record Span(Content text, long start, long length) {
  private static final int NAMED_BYTES = 1000;
  private static final int NAMED_RUNS = 3;

  /** The first bytes of a line, counted from 1. A line that the text lacks begins at its end. */
  public static Span ofLine(Content text, int number, long length) throws IOException {
    byte[] buffer = new byte[(int) Math.min(1 << 16, text.size() + 1)];
    long offset = 0;
    int line = 1;
    byte last = 0;
    try (InputStream in = text.open()) {
      for (int read; (read = in.readNBytes(buffer, 0, buffer.length)) > 0; ) {
        for (int at = 0; at < read; at++, offset++) {
          boolean completesCrLf = buffer[at] == '\n' && last == '\r';
          if (line == number && !completesCrLf) {
            return new Span(text, offset, length);
          }
          last = buffer[at];
          if (last == '\r' || (last == '\n' && !completesCrLf)) {
            line++;
          }
        }
      }
    }
    return new Span(text, offset, 0);
  }

  /** For a message. A long one is quoted around the byte at which it differs from another. */
  public String quoted(long differsAt) {
    return '"' + Tokens.shownAround(text, start, length, differsAt) + '"';
  }

  public MarkedLines marked() {
    return MarkedLines.of(text, start, start + length);
  }

  /** The character that holds one of its bytes; empty just past its end. */
  public Span characterAt(long index) {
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
  public String named() {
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
