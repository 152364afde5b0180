package jury.language;

import java.util.BitSet;
import java.util.List;
import jury.text.Text;

/** Looks at source text without parsing it. */
final class SourceText {
  /** Comment marks, each as OPEN for a line comment, or OPEN CLOSE. */
  static final List<String> C_COMMENTS = List.of("//", "/* */");

  private static final String TEXT_BLOCK = "\"\"\"";

  private enum Kind {
    CODE,
    COMMENT,
    LITERAL
  }

  private interface Pieces {
    void accept(Kind kind, int start, int end);
  }

  private SourceText() {}

  /** The text with each comment turned into white space. */
  static String withoutComments(String text, List<String> comments) {
    return strip(text, comments, true);
  }

  /** The text with neither comments nor strings and character literals. */
  static String bare(String text, List<String> comments) {
    return strip(text, comments, false);
  }

  /** The text of C or Java that lies outside all braces, with no comments. */
  static String topLevel(String text) {
    StringBuilder outside = new StringBuilder();
    String code = bare(text, C_COMMENTS);
    int depth = 0;
    for (int at = 0; at < code.length(); at++) {
      char symbol = code.charAt(at);
      if (symbol == '}') {
        depth--;
      }
      if (depth == 0) {
        outside.append(symbol);
      }
      if (symbol == '{') {
        depth++;
      }
    }
    return outside.toString();
  }

  /** The places in the text that are in no comment, string or character literal. */
  static BitSet placesOfCode(String text, List<String> comments) {
    BitSet places = new BitSet();
    scan(text, comments, (kind, start, end) -> places.set(start, end, kind == Kind.CODE));
    return places;
  }

  private static String strip(String text, List<String> comments, boolean keepLiterals) {
    StringBuilder code = new StringBuilder();
    scan(
        text,
        comments,
        (kind, start, end) -> {
          if (kind == Kind.CODE || (keepLiterals && kind == Kind.LITERAL)) {
            code.append(text, start, end);
          } else {
            code.append('\n');
          }
        });
    return code.toString();
  }

  /** Tells of each comment, each literal and each other character, in order. */
  private static void scan(String text, List<String> comments, Pieces pieces) {
    List<List<String>> marks = comments.stream().map(each -> Text.split(each, ' ')).toList();
    for (int at = 0; at < text.length(); ) {
      Kind kind = Kind.COMMENT;
      int end = endOfComment(text, at, marks);
      if (end == at) {
        kind = Kind.LITERAL;
        end = endOfLiteral(text, at, comments.contains("#"));
      }
      if (end == at) {
        kind = Kind.CODE;
        end++;
      }
      pieces.accept(kind, at, end);
      at = end;
    }
  }

  /** The end of the comment that begins at start; start itself if none does. */
  private static int endOfComment(String text, int start, List<List<String>> marks) {
    for (List<String> mark : marks) {
      if (text.startsWith(mark.get(0), start)) {
        int inside = start + mark.get(0).length();
        return mark.size() > 1 ? after(mark.get(1), text, inside) : endOfLine(text, inside, '\n');
      }
    }
    return start;
  }

  /** The end of the literal that begins at start; start itself if none does. */
  private static int endOfLiteral(String text, int start, boolean python) {
    if (python && text.startsWith("'''", start)) {
      return after("'''", text, start + 3);
    }
    if (text.startsWith(TEXT_BLOCK, start)) {
      return after(TEXT_BLOCK, text, start + TEXT_BLOCK.length());
    }
    char quote = text.charAt(start);
    boolean digitSeparator = start > 0 && Character.isDigit(text.charAt(start - 1));
    return quote == '"' || (quote == '\'' && !digitSeparator)
        ? endOfLine(text, start + 1, quote)
        : start;
  }

  /** The place after the line, or after a closing quote on it that no backslash escapes. */
  private static int endOfLine(String text, int from, char quote) {
    for (int at = from; at < text.length(); at++) {
      char symbol = text.charAt(at);
      if (symbol == '\n' || symbol == '\r' || symbol == quote) {
        return at + 1;
      }
      if (quote != '\n' && symbol == '\\') {
        at++;
      }
    }
    return text.length();
  }

  private static int after(String closing, String text, int from) {
    int at = text.indexOf(closing, from);
    return at < 0 ? text.length() : at + closing.length();
  }
}
