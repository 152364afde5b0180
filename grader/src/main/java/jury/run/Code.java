package jury.run;

/** Looks at source text in the manner of C and Java. */
final class Code {
  private Code() {}

  /** The text with each comment turned into white space. */
  static String withoutComments(String text) {
    return strip(text, true);
  }

  /** The text with neither comments nor strings and character literals. */
  static String bare(String text) {
    return strip(text, false);
  }

  private static String strip(String text, boolean keepLiterals) {
    StringBuilder code = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int end = endOfCommentOrLiteral(text, at);
      if (end == at || (keepLiterals && text.charAt(at) != '/')) {
        code.append(text, at, Math.max(end, at + 1));
      } else {
        code.append('\n');
      }
      at = Math.max(end, at + 1);
    }
    return code.toString();
  }

  /** The text that lies outside all braces, with no comments. */
  static String topLevel(String text) {
    StringBuilder outside = new StringBuilder();
    String code = bare(text);
    int depth = 0;
    for (int at = 0; at < code.length(); at++) {
      char symbol = code.charAt(at);
      depth -= symbol == '}' ? 1 : 0;
      if (depth == 0) {
        outside.append(symbol);
      }
      depth += symbol == '{' ? 1 : 0;
    }
    return outside.toString();
  }

  /** Returns the start itself if neither begins there. */
  private static int endOfCommentOrLiteral(String text, int start) {
    if (text.startsWith("/*", start) || text.startsWith("\"\"\"", start)) {
      String closing = text.charAt(start) == '/' ? "*/" : "\"\"\"";
      int end = text.indexOf(closing, start + closing.length());
      return end < 0 ? text.length() : end + closing.length();
    }
    boolean comment = text.startsWith("//", start);
    char quote = text.charAt(start);
    boolean digitSeparator =
        quote == '\'' && start > 0 && Character.isDigit(text.charAt(start - 1));
    if (!comment && ((quote != '"' && quote != '\'') || digitSeparator)) {
      return start;
    }
    for (int at = start + 1; at < text.length(); at++) {
      char symbol = text.charAt(at);
      if (symbol == '\n' || symbol == '\r' || (!comment && symbol == quote)) {
        return at + 1;
      }
      at += !comment && symbol == '\\' ? 1 : 0;
    }
    return text.length();
  }
}
