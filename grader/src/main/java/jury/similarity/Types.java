package jury.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jury.similarity.Token.Kind;

/** Tells by their places which names and symbols belong to types. */
final class Types {
  private static final int LONGEST_ARGUMENTS = 40;
  private static final Set<String> IN_ARGUMENTS =
      Set.of(",", ".", "::", "[", "]", "*", "&", "?", "class", "extends");
  private static final Set<String> AFTER_TYPE = Set.of("*", "&", ":");
  private static final Set<String> QUALIFIERS =
      Set.of("std::", "this.", "this->", "System.", "Math.", "math.");

  private Types() {}

  /** The tokens with their types marked, and without casts and qualifiers such as {@code std::}. */
  static List<Token> marked(List<Token> original) {
    List<Token> tokens = withoutQualifiers(original);
    for (int at = 1; at < tokens.size(); at++) {
      Token before = tokens.get(at - 1);
      Token token = tokens.get(at);
      if (token.is("<") && (before.isName() || before.isType())) {
        mark(tokens, at, endOfArguments(tokens, at));
      } else if (before.is("[") && token.is("]")) {
        mark(tokens, at - 1, at + 1);
      } else if (before.is("@") && token.isName()) {
        mark(tokens, at - 1, endOfAnnotation(tokens, at));
      } else if (before.isType() && AFTER_TYPE.contains(token.text())) {
        mark(tokens, at, at + 1);
      } else if (before.is(":") && token.isType()) {
        mark(tokens, at - 1, at);
      }
    }
    // Of two names in a row, the first is the type of the second.
    boolean nameFollows = false;
    for (int at = tokens.size() - 1; at >= 0; at--) {
      Token token = tokens.get(at);
      if (token.isName() && nameFollows) {
        mark(tokens, at, at + 1);
      } else if (!token.isType()) {
        nameFollows = token.isName();
      }
    }
    return withoutCasts(tokens);
  }

  private static List<Token> withoutQualifiers(List<Token> tokens) {
    List<Token> result = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at++) {
      String next = at + 1 < tokens.size() ? tokens.get(at + 1).text() : "";
      if (QUALIFIERS.contains(tokens.get(at).text() + next) && !tellsApart(tokens, at)) {
        at++;
      } else {
        result.add(tokens.get(at));
      }
    }
    return result;
  }

  /** Whether the qualifier is needed, as in {@code this.x = x} and {@code x < this.x}. */
  private static boolean tellsApart(List<Token> tokens, int qualifier) {
    if (qualifier + 2 >= tokens.size()) {
      return false;
    }
    String name = tokens.get(qualifier + 2).text();
    return (qualifier + 4 < tokens.size() && tokens.get(qualifier + 4).is(name))
        || (qualifier >= 3
            && tokens.get(qualifier - 2).is(name)
            && !tokens.get(qualifier - 3).accessesMember()
            && !tokens.get(qualifier - 1).is(";"));
  }

  private static List<Token> withoutCasts(List<Token> tokens) {
    List<Token> result = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at++) {
      int end = at + 1;
      boolean opens = tokens.get(at).is("(") && !tokens.get(at).isType();
      if (opens && (at == 0 || !tokens.get(at - 1).isName())) {
        while (end < tokens.size() && tokens.get(end).isType()) {
          end++;
        }
      }
      if (end > at + 1 && end < tokens.size() && tokens.get(end).is(")")) {
        at = end;
      } else {
        result.add(tokens.get(at));
      }
    }
    return result;
  }

  /** The index after the type arguments that open at start; start itself if it is a comparison. */
  private static int endOfArguments(List<Token> tokens, int start) {
    int depth = 0;
    for (int at = start; at < Math.min(tokens.size(), start + LONGEST_ARGUMENTS); at++) {
      Token token = tokens.get(at);
      if (token.is("<")) {
        depth++;
      } else if (token.is(">") || token.is(">>")) {
        depth -= token.text().length();
        if (depth <= 0) {
          return depth == 0 ? at + 1 : start;
        }
      } else if ((token.kind() == Kind.SYMBOL || token.kind() == Kind.KEYWORD)
          && !IN_ARGUMENTS.contains(token.text())) {
        break;
      }
    }
    return start;
  }

  private static int endOfAnnotation(List<Token> tokens, int name) {
    if (name + 1 < tokens.size() && tokens.get(name + 1).is("(")) {
      return Math.min(tokens.size(), Brackets.closing(tokens, name + 1) + 1);
    }
    return name + 1;
  }

  private static void mark(List<Token> tokens, int start, int end) {
    tokens.subList(start, end).replaceAll(token -> token.replacedBy(Kind.TYPE, token.text()));
  }
}
