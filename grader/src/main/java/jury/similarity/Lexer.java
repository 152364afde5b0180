package jury.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.similarity.Token.Kind;

/** Cuts any text into tokens, without its comments, in one pass. Nothing is an error. */
final class Lexer {
  private static final Set<String> OPERATORS =
      Set.of(
          "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "==", "!=", "<=", ">=", "&&",
          "||", "<<", ">>", "->", "=>", "::", ":=", "..", "//", "<<=", ">>=", "//=", "===", "!==");
  private static final Map<String, String> SYNONYMS =
      Map.of("and", "&&", "or", "||", "not", "!", ":=", "=", "===", "==", "!==", "!=");
  private static final Map<String, String> TRUTH_VALUES =
      Map.of("true", "1", "True", "1", "false", "0", "False", "0");

  /** The opening of a raw string of C++, and of Rust. The group is repeated at its end. */
  private static final Pattern CPP_RAW = Pattern.compile("(?:u8|[uUL])?R\"([^\\s()\"]{0,16})\\(");

  private static final Pattern RUST_RAW = Pattern.compile("b?r(#{0,16})\"");

  /** A number's separators and suffix. */
  private static final Pattern NOT_OF_VALUE = Pattern.compile("['_]|[ul]{1,3}$");

  /** The places in a string that are filled with a value. */
  private static final Pattern BRACED_HOLE = Pattern.compile("\\{[^{}]*+}");

  private static final Pattern DOLLAR_HOLE = Pattern.compile("\\$(?:\\{[^{}]*+}|[\\p{L}\\w]++)");
  private static final Pattern NAME = Pattern.compile("(?<![\\p{L}\\w\\\\])[\\p{L}_][\\p{L}\\w]*+");
  private static final Set<String> FORMAT_PREFIXES = Set.of("f", "F", "rf", "fr", "$");

  private final String text;
  private final Dialect dialect;
  private final Matcher rawString;
  private int at;

  private Lexer(String text, Dialect dialect) {
    this.text = text;
    this.dialect = dialect;
    this.rawString = (dialect == Dialect.RUST ? RUST_RAW : CPP_RAW).matcher(text);
  }

  static List<Token> tokens(String text, Dialect dialect) {
    return new Lexer(text, dialect).readAll();
  }

  private List<Token> readAll() {
    List<Token> tokens = new ArrayList<>();
    int indent = 0;
    while (at < text.length()) {
      char next = text.charAt(at);
      if (isLineBreak(next)) {
        indent = 0;
        at++;
      } else if (isBlank(next)) {
        if (indent != Token.WITHIN_LINE && (next == ' ' || next == '\t')) {
          indent++;
        }
        at++;
      } else if (!skip("\\\r\n") && !skip("\\\n") && !skipComment()) {
        int start = at;
        Kind kind = skipToken();
        tokens.add(token(kind, start, indent));
        indent = Token.WITHIN_LINE;
        if (kind == Kind.STRING) {
          addNamesInString(tokens);
        }
      }
    }
    return tokens;
  }

  /** Reads the last token, such as {@code f"{a} {b}"}, as {@code "" + a + b}: it uses them. */
  private void addNamesInString(List<Token> tokens) {
    Token string = tokens.get(tokens.size() - 1);
    boolean prefixed =
        tokens.size() > 1 && FORMAT_PREFIXES.contains(tokens.get(tokens.size() - 2).text());
    boolean hasHoles =
        switch (dialect) {
          case PYTHON, CSHARP -> prefixed;
          case JAVASCRIPT -> string.text().startsWith("`");
          case KOTLIN, RUST -> true;
          case C, JAVA, GO, PASCAL -> false;
        };
    if (!hasHoles) {
      return;
    }
    boolean dollars = dialect == Dialect.KOTLIN || dialect == Dialect.JAVASCRIPT;
    Matcher hole = (dollars ? DOLLAR_HOLE : BRACED_HOLE).matcher(string.text());
    while (hole.find()) {
      Matcher name = NAME.matcher(hole.group());
      while (name.find()) {
        if (dialect.kindOf(name.group()) == Kind.NAME) {
          tokens.add(string.replacedBySymbol("+"));
          tokens.add(string.replacedBy(Kind.NAME, name.group()));
        }
      }
    }
  }

  private Token token(Kind kind, int start, int indent) {
    String spelling = text.substring(start, at);
    if (kind == Kind.NUMBER) {
      spelling = NOT_OF_VALUE.matcher(spelling.toLowerCase(Locale.ROOT)).replaceAll("");
    } else if (dialect == Dialect.PASCAL) {
      spelling =
          switch (spelling) {
            case "=" -> "==";
            case "<>" -> "!=";
            default -> spelling.toLowerCase(Locale.ROOT);
          };
    }
    if (kind == Kind.NAME && TRUTH_VALUES.containsKey(spelling)) {
      return new Token(Kind.NUMBER, TRUTH_VALUES.get(spelling), start, at, indent);
    }
    Kind exact = kind == Kind.NAME ? dialect.kindOf(spelling) : kind;
    if (exact != Kind.NAME && SYNONYMS.containsKey(spelling)) {
      return new Token(Kind.SYMBOL, SYNONYMS.get(spelling), start, at, indent);
    }
    return new Token(exact, spelling, start, at, indent);
  }

  private boolean skipComment() {
    if (skip(dialect == Dialect.PYTHON ? "#" : "//")) {
      while (at < text.length() && !isLineBreak(peek(0))) {
        at++;
      }
      return true;
    }
    return switch (dialect) {
      case PYTHON -> false;
      case PASCAL -> skipBetween("{", "}") || skipBetween("(*", "*)");
      case RUST, KOTLIN -> skipNestedComment();
      default -> skipBetween("/*", "*/");
    };
  }

  private boolean skipNestedComment() {
    if (!skip("/*")) {
      return false;
    }
    for (int depth = 1; depth > 0 && at < text.length(); ) {
      if (skip("/*")) {
        depth++;
      } else if (skip("*/")) {
        depth--;
      } else {
        at++;
      }
    }
    return true;
  }

  private Kind skipToken() {
    char first = peek(0);
    if (skipString()) {
      return Kind.STRING;
    }
    if (Character.isDigit(first)) {
      while (isInWord(peek(0))
          || ((peek(0) == '.' || peek(0) == '\'') && Character.isDigit(peek(1)))) {
        at++;
      }
      return Kind.NUMBER;
    }
    if (isInWord(first)) {
      while (isInWord(peek(0))) {
        at++;
      }
      return Kind.NAME;
    }
    if (dialect != Dialect.PASCAL || !skip("<>")) {
      int length = Math.min(3, text.length() - at);
      while (length > 1 && !OPERATORS.contains(text.substring(at, at + length))) {
        length--;
      }
      at += length;
    }
    return Kind.SYMBOL;
  }

  private boolean skipString() {
    char first = peek(0);
    if ((dialect == Dialect.C || dialect == Dialect.RUST)
        && "uULRbr".indexOf(first) >= 0
        && rawString.region(at, text.length()).lookingAt()) {
      String mark = rawString.group(1);
      return skipBetween(rawString.group(), dialect == Dialect.C ? ")" + mark + '"' : '"' + mark);
    }
    if (skipBetween("\"\"\"", "\"\"\"")
        || (dialect == Dialect.PYTHON && skipBetween("'''", "'''"))
        || (dialect == Dialect.CSHARP && skipBetween("@\"", "\""))
        || ((dialect == Dialect.GO || dialect == Dialect.JAVASCRIPT) && skipBetween("`", "`"))) {
      return true;
    }
    boolean lifetime =
        dialect == Dialect.RUST && first == '\'' && peek(1) != '\\' && peek(2) != '\'';
    if ((first != '"' && first != '\'') || lifetime) {
      return false;
    }
    // A quote that is never closed costs only its line.
    at++;
    while (at < text.length() && peek(0) != first && !isLineBreak(peek(0))) {
      at += peek(0) == '\\' && dialect != Dialect.PASCAL ? 2 : 1;
    }
    at = Math.min(text.length(), peek(0) == first ? at + 1 : at);
    return true;
  }

  private boolean skipBetween(String opening, String closing) {
    if (!skip(opening)) {
      return false;
    }
    int found = text.indexOf(closing, at);
    at = found < 0 ? text.length() : found + closing.length();
    return true;
  }

  private boolean skip(String expected) {
    boolean found = text.startsWith(expected, at);
    if (found) {
      at += expected.length();
    }
    return found;
  }

  private char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : ' ';
  }

  private static boolean isLineBreak(char symbol) {
    return symbol == '\n' || symbol == '\r';
  }

  /** Also what cannot be seen, such as a byte order mark. */
  private static boolean isBlank(char symbol) {
    return symbol <= ' '
        || Character.isSpaceChar(symbol)
        || Character.getType(symbol) == Character.FORMAT;
  }

  private static boolean isInWord(char symbol) {
    return symbol < 128
        ? Character.isLetterOrDigit(symbol) || symbol == '_' || symbol == '$'
        : !isBlank(symbol);
  }
}
