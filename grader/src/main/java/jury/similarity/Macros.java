package jury.similarity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Expands the macros of C and C++, and drops the directives and what {@code #if 0} disables. */
final class Macros {
  private static final int MAX_DEPTH = 32;
  private static final int MAX_BUDGET = 300_000;

  /** Parameters are null for a macro that is used without parentheses. */
  private record Macro(@Nullable List<String> parameters, List<Token> body) {}

  private final Map<String, Macro> macros = new HashMap<>();
  private final Set<String> expanding = new HashSet<>();

  /** Tokens that expansion may still look at. Macros can double a text with every line. */
  private int budget;

  private Macros(int budget) {
    this.budget = budget;
  }

  static List<Token> expand(List<Token> tokens) {
    return new Macros(Math.min(MAX_BUDGET, 50 * tokens.size())).expandFile(tokens);
  }

  private List<Token> expandFile(List<Token> tokens) {
    List<Token> result = new ArrayList<>();
    int disabledDepth = 0;
    for (int start = 0, end; start < tokens.size(); start = end) {
      boolean directive = startsDirective(tokens.get(start));
      end = start + 1;
      while (end < tokens.size()
          && !(directive ? tokens.get(end).startsLine() : startsDirective(tokens.get(end)))) {
        end++;
      }
      List<Token> piece = tokens.subList(start, end);
      if (directive) {
        disabledDepth = follow(piece, disabledDepth);
      } else if (disabledDepth == 0) {
        result.addAll(expanded(piece));
      }
    }
    return result;
  }

  private static boolean startsDirective(Token token) {
    return token.is("#") && token.startsLine();
  }

  /** Returns how many disabled conditionals are open after the directive. */
  private int follow(List<Token> directive, int disabledDepth) {
    String word = directive.size() > 1 ? directive.get(1).text() : "";
    if (disabledDepth > 0) {
      if (word.equals("endif") || (disabledDepth == 1 && word.startsWith("el"))) {
        return disabledDepth - 1;
      }
      return word.startsWith("if") ? disabledDepth + 1 : disabledDepth;
    }
    if (word.equals("define") && directive.size() > 2) {
      define(directive.get(2), directive.subList(3, directive.size()));
    }
    return word.equals("if") && directive.size() == 3 && directive.get(2).is("0") ? 1 : 0;
  }

  private void define(Token name, List<Token> rest) {
    if (rest.isEmpty() || !rest.get(0).is("(") || rest.get(0).start() != name.end()) {
      macros.put(name.text(), new Macro(null, rest));
      return;
    }
    int close = Brackets.closing(rest, 0);
    List<String> parameters =
        rest.subList(1, close).stream().filter(Token::isName).map(Token::text).toList();
    macros.put(
        name.text(),
        new Macro(parameters, rest.subList(Math.min(close + 1, rest.size()), rest.size())));
  }

  private List<Token> expanded(List<Token> tokens) {
    List<Token> result = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at++) {
      Token name = tokens.get(at);
      Macro macro = macros.get(name.text());
      if (macro == null
          || budget <= 0
          || expanding.size() == MAX_DEPTH
          || expanding.contains(name.text())) {
        result.add(name);
      } else if (macro.parameters() == null) {
        result.addAll(use(name, name, macro.body(), Map.of()));
      } else if (at + 1 < tokens.size() && tokens.get(at + 1).is("(")) {
        int close = Brackets.closing(tokens, at + 1);
        budget -= close - at + macro.parameters().size();
        List<List<Token>> values = Brackets.split(tokens.subList(at + 2, close), ",");
        Map<String, List<Token>> arguments = new HashMap<>();
        for (int index = 0; index < Math.min(values.size(), macro.parameters().size()); index++) {
          arguments.put(macro.parameters().get(index), values.get(index));
        }
        at = Math.min(close, tokens.size() - 1);
        result.addAll(use(name, tokens.get(at), macro.body(), arguments));
      } else {
        result.add(name);
      }
    }
    return result;
  }

  /** The tokens of one use of a macro. Each stands for the whole use, from name to last. */
  private List<Token> use(
      Token name, Token last, List<Token> body, Map<String, List<Token>> arguments) {
    List<Token> filled = new ArrayList<>();
    for (int at = 0; at < body.size() && budget > 0; at++) {
      budget--;
      for (Token token : arguments.getOrDefault(body.get(at).text(), List.of(body.get(at)))) {
        filled.add(
            new Token(token.kind(), token.text(), name.start(), last.end(), Token.WITHIN_LINE));
        budget--;
      }
    }
    expanding.add(name.text());
    List<Token> result = expanded(filled);
    expanding.remove(name.text());
    return result;
  }
}
