package jury.similarity;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import jury.similarity.Token.Kind;

/** Gives every language the braces and semicolons of C, so that one parser reads them all. */
final class Punctuation {
  private static final Set<String> PYTHON_BLOCKS =
      Set.of(
          "if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with");

  private static final Set<String> BEFORE_STATEMENT = Set.of(";", "{", "}");

  private Punctuation() {}

  static List<Token> likeC(List<Token> tokens, Dialect dialect) {
    return switch (dialect) {
      case C -> Macros.expand(tokens);
      case JAVA -> tokens;
      case CSHARP, RUST -> withoutAttributes(tokens);
      case GO, KOTLIN, JAVASCRIPT -> fromLineBreaks(tokens, dialect);
      case PYTHON -> fromIndents(tokens);
      case PASCAL -> fromWords(tokens);
    };
  }

  /**
   * Drops {@code [Name]}, {@code #[name]} and a line such as {@code #region} before a statement.
   */
  private static List<Token> withoutAttributes(List<Token> tokens) {
    List<Token> result = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      boolean begins =
          result.isEmpty() || BEFORE_STATEMENT.contains(result.get(result.size() - 1).text());
      if (begins && token.is("#")) {
        while (at + 1 < tokens.size()
            && !tokens.get(at + 1).startsLine()
            && !tokens.get(at + 1).is("[")) {
          at++;
        }
      } else if (begins && token.is("[")) {
        int close = Brackets.closing(tokens, at);
        // In Rust an array may be the value of its block.
        if (close + 1 >= tokens.size() || !mayFollowAttribute(tokens.get(close + 1))) {
          result.addAll(tokens.subList(at, Math.min(close + 1, tokens.size())));
        }
        at = close;
      } else {
        result.add(token);
      }
    }
    return result;
  }

  private static boolean mayFollowAttribute(Token token) {
    return token.kind() != Kind.SYMBOL || token.is("[") || token.is("#");
  }

  /** A line ends a statement if it can, and the next can begin one. */
  private static List<Token> fromLineBreaks(List<Token> tokens, Dialect dialect) {
    List<Token> result = new ArrayList<>();
    for (Token token : tokens) {
      if (token.startsLine() && !result.isEmpty()) {
        Token last = result.get(result.size() - 1);
        boolean ends =
            last.endsOperand()
                || last.isType()
                || last.is("return")
                || last.is("break")
                || last.is("continue")
                || last.is("*");
        boolean begins =
            token.kind() != Kind.SYMBOL
                || Expressions.isStep(token)
                || (dialect == Dialect.GO && (token.is("*") || token.is("(")));
        if (ends && begins) {
          result.add(last.replacedBySymbol(";"));
        }
      }
      result.add(token);
    }
    return result;
  }

  private static List<Token> fromIndents(List<Token> tokens) {
    List<Token> result = new ArrayList<>();
    Deque<Integer> openBlocks = new ArrayDeque<>();
    int depth = 0;
    int indent = 0;
    boolean inHeader = false;
    for (Token token : tokens) {
      if (token.startsLine() && (depth == 0 || token.is("def"))) {
        depth = 0;
        indent = token.indent();
        inHeader = PYTHON_BLOCKS.contains(token.text());
        endLine(result);
        while (!openBlocks.isEmpty() && openBlocks.element() >= indent) {
          openBlocks.pop();
          result.add(result.get(result.size() - 1).replacedBySymbol("}"));
        }
      }
      depth = Math.max(0, depth + token.nesting());
      if (inHeader && depth == 0 && token.is(":")) {
        inHeader = false;
        openBlocks.push(indent);
        result.add(token.replacedBySymbol("{"));
      } else if (token.is("elif")) {
        result.add(token.replacedBy(Kind.KEYWORD, "else"));
        result.add(token.replacedBy(Kind.KEYWORD, "if"));
      } else {
        result.add(token);
      }
    }
    endLine(result);
    return result;
  }

  private static void endLine(List<Token> tokens) {
    if (!tokens.isEmpty()) {
      tokens.add(tokens.get(tokens.size() - 1).replacedBySymbol(";"));
    }
  }

  /** A routine's block opens after its header, so that it holds its variables and its body. */
  private static List<Token> fromWords(List<Token> tokens) {
    List<Token> result = new ArrayList<>();
    Deque<String> openBlocks = new ArrayDeque<>();
    int depth = 0;
    boolean inHeader = false;
    for (Token token : tokens) {
      depth = Math.max(0, depth + token.nesting());
      inHeader |= token.is("procedure") || token.is("function");
      switch (token.text()) {
        case "begin", "record", "case", "try", "repeat" -> {
          openBlocks.push(token.text());
          if (token.is("repeat")) {
            result.add(token.replacedBy(Kind.KEYWORD, "do"));
          }
          result.add(token.replacedBySymbol("{"));
        }
        case "end", "until", "forward" -> {
          endLine(result);
          result.add(token.replacedBySymbol("}"));
          if ("begin".equals(openBlocks.poll()) && "routine".equals(openBlocks.peek())) {
            openBlocks.pop();
            result.add(token.replacedBySymbol("}"));
          }
          if (token.is("until")) {
            result.add(token);
          }
        }
        case "else" -> {
          endLine(result);
          result.add(token);
        }
        case ";" -> {
          if (inHeader && depth == 0) {
            inHeader = false;
            openBlocks.push("routine");
            result.add(token.replacedBySymbol("{"));
          } else {
            result.add(token);
          }
        }
        default -> result.add(token);
      }
    }
    return result;
  }
}
