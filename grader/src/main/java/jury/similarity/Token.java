package jury.similarity;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A word, literal or symbol, and the chars of the source that it stands for.
 *
 * @param indent its column if it is the first of its line, else {@link #WITHIN_LINE}
 */
record Token(Kind kind, String text, int start, int end, int indent) {
  static final int WITHIN_LINE = -1;

  enum Kind {
    NAME,
    KEYWORD,
    /** Part of a type or a modifier. These are easily changed, so they are not compared. */
    TYPE,
    NUMBER,
    STRING,
    SYMBOL
  }

  boolean is(String other) {
    return text.equals(other);
  }

  boolean isName() {
    return kind == Kind.NAME;
  }

  boolean isType() {
    return kind == Kind.TYPE;
  }

  /** Whether it begins the header of a condition or a loop. */
  boolean opensTest() {
    return is("if") || is("while") || is("for");
  }

  boolean accessesMember() {
    return is(".") || is("->");
  }

  boolean startsLine() {
    return indent != WITHIN_LINE;
  }

  /** 1 for an opening bracket, -1 for a closing one, else 0. */
  int nesting() {
    if (kind != Kind.SYMBOL) {
      return 0;
    }
    return switch (text) {
      case "(", "[", "{" -> 1;
      case ")", "]", "}" -> -1;
      default -> 0;
    };
  }

  boolean endsOperand() {
    return switch (kind) {
      case NAME, NUMBER, STRING -> true;
      case KEYWORD, TYPE -> false;
      case SYMBOL -> nesting() < 0 || is("++") || is("--");
    };
  }

  /** What is compared: the same for all names, and for all strings. */
  int shape() {
    return switch (kind) {
      case NAME -> 1;
      case STRING -> 2;
      default -> text.hashCode();
    };
  }

  /** A hash of the tokens' shapes. */
  static int shapeOf(List<Token> tokens) {
    int hash = 0;
    for (Token token : tokens) {
      hash = mix(hash, token.shape());
    }
    return hash;
  }

  /** Their texts, with nothing between them. */
  static String spelling(List<Token> tokens) {
    return tokens.stream().map(Token::text).collect(Collectors.joining());
  }

  /** Adds a value to a hash. Plain multiplication by 31 would let short runs collide. */
  static int mix(int hash, int value) {
    int mixed = (hash + value + 1) * 0x9E3779B1;
    mixed = (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
    return mixed ^ (mixed >>> 13);
  }

  /** Another token in this one's place. */
  Token replacedBy(Kind otherKind, String otherText) {
    return new Token(otherKind, otherText, start, end, WITHIN_LINE);
  }

  Token replacedBySymbol(String symbol) {
    return replacedBy(Kind.SYMBOL, symbol);
  }
}
