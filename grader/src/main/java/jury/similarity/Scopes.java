package jury.similarity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.similarity.Statement.Role;
import jury.similarity.Token.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Gives each declared local variable a name of its own, so it is of no account whether two loops
 * both call theirs {@code i}. Functions, fields and globals may be used before they are declared,
 * so they keep their names.
 */
final class Scopes {
  private static final Set<String> WITH_FIELDS = Set.of("class", "object", "enum", "namespace");

  private final @Nullable Scopes outer;
  private final boolean local;
  private final Map<String, String> names = new HashMap<>();

  private Scopes(@Nullable Scopes outer, boolean local) {
    this.outer = outer;
    this.local = local;
  }

  static List<Statement> resolved(List<Statement> file) {
    return new Scopes(null, false).resolveAll(file);
  }

  private List<Statement> resolveAll(List<Statement> statements) {
    List<Statement> result = new ArrayList<>();
    for (Statement statement : statements) {
      boolean setsName =
          statement.role() == Role.ASSIGNMENT || statement.role() == Role.DECLARATION;
      result.add(setsName ? resolveSimple(statement) : resolveBlock(statement));
    }
    return result;
  }

  /** The value is resolved first, since in {@code let n = n + 1} it uses the earlier variable. */
  private Statement resolveSimple(Statement statement) {
    List<Token> written = statement.tokens();
    List<Token> tokens = renamed(written);
    int target = 0;
    while (!written.get(target).isName()) {
      target++;
    }
    if (local && written.get(0).isType()) {
      tokens.set(target, declare(written.get(target)));
    }
    return new Statement(statement.role(), tokens, tokens.get(target).text(), List.of());
  }

  /** What a header declares in its parentheses belongs to its block. */
  private Statement resolveBlock(Statement statement) {
    List<Token> head = statement.tokens();
    boolean isClass = holdsFields(statement);
    Scopes inner = new Scopes(this, !isClass);
    for (int at = 1, depth = 0; !isClass && at < head.size(); at++) {
      depth += head.get(at - 1).nesting();
      if (depth > 0 && head.get(at).isName() && head.get(at - 1).isType()) {
        inner.declare(head.get(at));
      }
    }
    // A header such as "f = x -> {" may assign to a local variable.
    List<Token> code = statement.code();
    String name = statement.name();
    if (name != null && code.size() > 1 && code.get(1).is("=")) {
      name = inner.uniqueName(name);
    }
    return new Statement(
        statement.role(), inner.renamed(head), name, inner.resolveAll(statement.body()));
  }

  /** Whether the block's variables can be used from outside it. */
  private static boolean holdsFields(Statement statement) {
    List<Token> beforeParameters =
        statement.tokens().stream().takeWhile(token -> !token.is("(")).toList();
    return (statement.role() == Role.DEFINITION
            && beforeParameters.size() == statement.tokens().size())
        || beforeParameters.stream()
            .anyMatch(token -> token.kind() == Kind.KEYWORD && WITH_FIELDS.contains(token.text()));
  }

  private Token declare(Token name) {
    String unique = name.text() + "@" + name.start();
    names.put(name.text(), unique);
    return name.replacedBy(name.kind(), unique);
  }

  private List<Token> renamed(List<Token> tokens) {
    List<Token> result = new ArrayList<>(tokens);
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      boolean member = at > 0 && tokens.get(at - 1).accessesMember();
      if (token.isName() && !member) {
        result.set(at, token.replacedBy(token.kind(), uniqueName(token.text())));
      }
    }
    return result;
  }

  private String uniqueName(String name) {
    String unique = names.get(name);
    if (unique != null) {
      return unique;
    }
    return outer == null ? name : outer.uniqueName(name);
  }
}
