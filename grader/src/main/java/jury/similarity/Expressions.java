package jury.similarity;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.similarity.Token.Kind;
import jury.text.Text;

/** Gives one spelling to the expressions that have several. */
final class Expressions {
  /** Longer ones keep their order, which bounds the time and the depth of the recursion. */
  private static final int LONGEST_REORDERED = 200;

  private static final Map<String, Integer> PRECEDENCE =
      levels(
          ", ;",
          "=",
          "? :",
          "||",
          "&&",
          "|",
          "^",
          "&",
          "== !=",
          "< > <= >=",
          "<< >>",
          "+ -",
          "* / % //");
  private static final Set<String> SYMMETRIC =
      Set.of("||", "&&", "|", "^", "&", "==", "!=", "+", "*");
  private static final Set<String> UPDATES =
      Set.of("+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "//=");
  private static final Set<String> ACTING = Set.of("(", "=", "++", "--", "<<", ">>", "->");
  private static final Map<String, String> OPPOSITES =
      Map.of("!=", "==", "<=", ">", ">=", "<", "||", "&&");

  private Expressions() {}

  static List<Token> withoutTypes(List<Token> tokens) {
    return tokens.stream().filter(token -> !token.isType()).toList();
  }

  /** The tokens without types, and with an update such as {@code i++} spelled out. */
  static List<Token> codeOf(List<Token> tokens) {
    return spelledOut(withoutTypes(tokens));
  }

  /** Turns {@code i++}, {@code ++i} and {@code i += 1} into {@code i = i + 1}. */
  private static List<Token> spelledOut(List<Token> code) {
    int size = code.size();
    for (int at = 0, depth = 0; at < size; at++) {
      Token token = code.get(at);
      depth += token.nesting();
      if (depth == 0 && token.is("=")) {
        return withoutParenthesesOfUpdate(code, at);
      }
      if (token.kind() == Kind.KEYWORD || (depth == 0 && PRECEDENCE.containsKey(token.text()))) {
        return code;
      }
      if (depth == 0 && UPDATES.contains(token.text())) {
        return assignment(code.subList(0, at), token, code.subList(at + 1, size));
      }
    }
    if (size > 1 && isStep(code.get(0))) {
      return stepOf(code.subList(1, size), code.get(0));
    }
    if (size > 1 && isStep(code.get(size - 1))) {
      return stepOf(code.subList(0, size - 1), code.get(size - 1));
    }
    return code;
  }

  /** Spells {@code x = x * (a + b)} as {@code x *= a + b} is spelled out. */
  private static List<Token> withoutParenthesesOfUpdate(List<Token> code, int equals) {
    int opening = 2 * equals + 2;
    if (opening >= code.size()
        || !code.get(opening).is("(")
        || !UPDATES.contains(code.get(opening - 1).text() + "=")
        || Brackets.closing(code, opening) != code.size() - 1) {
      return code;
    }
    List<Token> result = new ArrayList<>(code.subList(0, opening));
    result.addAll(code.subList(opening + 1, code.size() - 1));
    return result;
  }

  static boolean isStep(Token token) {
    return token.is("++") || token.is("--");
  }

  private static List<Token> stepOf(List<Token> target, Token step) {
    return assignment(target, step, List.of(step.replacedBy(Kind.NUMBER, "1")));
  }

  private static List<Token> assignment(List<Token> target, Token update, List<Token> value) {
    List<Token> result = new ArrayList<>(target);
    result.add(update.replacedBySymbol("="));
    result.addAll(target);
    result.add(update.replacedBySymbol(update.text().substring(0, update.text().length() - 1)));
    result.addAll(value);
    return result;
  }

  /**
   * Spells a test as its opposite is spelled, since a copier can negate one and swap its branches.
   */
  static List<Token> withoutNegation(List<Token> code) {
    List<Token> result = new ArrayList<>();
    for (Token token : code) {
      String opposite = OPPOSITES.get(token.text());
      if (!token.is("!")) {
        result.add(opposite == null ? token : token.replacedBySymbol(opposite));
      }
    }
    return result;
  }

  static boolean mayAct(List<Token> code) {
    return code.stream()
        .anyMatch(token -> token.kind() == Kind.KEYWORD || ACTING.contains(token.text()));
  }

  static boolean calls(List<Token> code) {
    for (int at = 1; at < code.size(); at++) {
      if (code.get(at).is("(") && code.get(at - 1).isName()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Puts operands that may be swapped in a fixed order, and turns {@code a > b} into {@code b < a}.
   * Of the brackets, only those that open a call, an index or a list remain.
   */
  static List<Token> ordered(List<Token> code) {
    if (code.size() > LONGEST_REORDERED) {
      return code;
    }
    List<Integer> cuts = loosestOperators(code);
    if (cuts.isEmpty()) {
      return orderedInBrackets(code);
    }
    List<Token> operators = new ArrayList<>();
    List<List<Token>> operands = new ArrayList<>();
    int start = 0;
    for (int cut : cuts) {
      operands.add(ordered(code.subList(start, cut)));
      operators.add(code.get(cut));
      start = cut + 1;
    }
    operands.add(ordered(code.subList(start, code.size())));
    Token first = operators.get(0);
    // Since x == 0 is !x, and negations are dropped.
    if (first.is("==") && operands.size() == 2) {
      operands.removeIf(operand -> Token.spelling(operand).equals("0"));
      if (operands.size() < 2) {
        return operands.stream().flatMap(List::stream).toList();
      }
    }
    if (SYMMETRIC.contains(first.text())
        && operators.stream().allMatch(each -> each.is(first.text()))) {
      operands.sort(Comparator.comparingInt(Token::shapeOf));
    } else if (operators.size() == 1 && (first.is(">") || first.is(">="))) {
      Collections.reverse(operands);
      operators.set(0, first.replacedBySymbol(first.text().replace('>', '<')));
    }
    List<Token> result = new ArrayList<>(operands.get(0));
    for (int index = 0; index < operators.size(); index++) {
      result.add(operators.get(index));
      result.addAll(operands.get(index + 1));
    }
    return result;
  }

  /**
   * The places of the operators, outside all brackets, that bind least. Keywords bind least of all.
   */
  private static List<Integer> loosestOperators(List<Token> code) {
    List<Integer> places = new ArrayList<>();
    int loosest = Integer.MAX_VALUE;
    for (int at = 0, depth = 0; at < code.size(); at++) {
      Token token = code.get(at);
      depth += token.nesting();
      Integer level = null;
      if (token.kind() == Kind.KEYWORD) {
        level = -1;
      } else if (at > 0 && code.get(at - 1).endsOperand()) {
        level = PRECEDENCE.get(token.text());
      }
      if (depth == 0 && level != null && level <= loosest) {
        if (level < loosest) {
          places.clear();
        }
        loosest = level;
        places.add(at);
      }
    }
    return places;
  }

  private static List<Token> orderedInBrackets(List<Token> code) {
    List<Token> result = new ArrayList<>();
    for (int at = 0; at < code.size(); at++) {
      Token token = code.get(at);
      boolean groups = token.is("(") && (at == 0 || !code.get(at - 1).endsOperand());
      if (!groups && token.nesting() >= 0) {
        result.add(token);
      }
      if (token.nesting() > 0) {
        int close = Brackets.closing(code, at);
        result.addAll(ordered(code.subList(at + 1, close)));
        at = close;
      }
    }
    return result;
  }

  private static Map<String, Integer> levels(String... loosestFirst) {
    Map<String, Integer> levels = new HashMap<>();
    for (int level = 0; level < loosestFirst.length; level++) {
      for (String operator : Text.split(loosestFirst[level], ' ')) {
        levels.put(operator, level);
      }
    }
    return Map.copyOf(levels);
  }
}
