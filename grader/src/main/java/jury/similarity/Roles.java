package jury.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jury.similarity.Statement.Role;
import jury.similarity.Token.Kind;
import org.jspecify.annotations.Nullable;

/** Tells by a statement's tokens what it does: whether it defines, declares, assigns or acts. */
final class Roles {
  private static final Set<String> DEFINERS =
      Set.of("class", "struct", "interface", "def", "fn", "fun", "func", "function", "procedure");
  private static final Set<Dialect> NAMES_FOLLOW_TYPES =
      Set.of(Dialect.C, Dialect.JAVA, Dialect.CSHARP);
  private static final Set<String> IN_TYPES = Set.of("*", "&", ".", "::");
  private static final Set<String> PREAMBLE =
      Set.of("import", "from", "package", "using", "use", "uses", "typedef", "program", "global");

  /** Methods that only change their container. */
  private static final Set<String> ADDERS =
      Set.of("add", "Add", "append", "push", "push_back", "emplace_back", "insert", "put", "clear");

  private final Dialect dialect;

  Roles(Dialect dialect) {
    this.dialect = dialect;
  }

  Statement withBlock(List<Token> head, List<Statement> body) {
    List<Token> code = withoutModifier(Expressions.withoutTypes(head));
    if (code.size() > 1 && code.get(0).isName() && code.get(1).is("=")) {
      return new Statement(Role.DEFINITION, head, code.get(0).text(), body);
    }
    if (!code.isEmpty() && code.stream().mapToInt(Token::nesting).sum() == 0) {
      boolean keyword = code.get(0).kind() == Kind.KEYWORD && DEFINERS.contains(code.get(0).text());
      int name = keyword ? 1 : 0;
      if (keyword && dialect == Dialect.GO && code.size() > 1 && code.get(1).is("(")) {
        name = Brackets.closing(code, 1) + 1;
      }
      if (NAMES_FOLLOW_TYPES.contains(dialect) || (keyword && dialect == Dialect.KOTLIN)) {
        name = lastName(code, name);
      }
      boolean hasParameters = name + 1 < code.size() && code.get(name + 1).is("(");
      if (name < code.size()
          && code.get(name).isName()
          && (keyword || (hasParameters && dialect != Dialect.KOTLIN))) {
        return new Statement(Role.DEFINITION, head, code.get(name).text(), body);
      }
    }
    return new Statement(Role.ACTION, head, null, body);
  }

  /** Kotlin's {@code data} is a modifier only here: it is also a usual name for a variable. */
  private static List<Token> withoutModifier(List<Token> code) {
    boolean modified =
        code.size() > 1
            && (code.get(0).is("data") || code.get(0).is("tailrec"))
            && DEFINERS.contains(code.get(1).text());
    return modified ? code.subList(1, code.size()) : code;
  }

  /** The place of f in {@code Node* f(} or {@code Owner::f(}; start if no such name follows. */
  private static int lastName(List<Token> code, int start) {
    int at = start;
    while (at < code.size() && (code.get(at).isName() || IN_TYPES.contains(code.get(at).text()))) {
      at++;
    }
    return at > start && at < code.size() && code.get(at).is("(") ? at - 1 : start;
  }

  /** Without a semicolon it may be the value of its block, so it is kept whatever it is. */
  void addSimple(List<Token> head, boolean terminated, List<Statement> into) {
    if (head.isEmpty() || isPreamble(head)) {
      return;
    }
    String function = functionOfOneExpression(withoutModifier(Expressions.withoutTypes(head)));
    if (function != null) {
      into.add(new Statement(Role.DEFINITION, head, function, List.of()));
      return;
    }
    boolean commasSeparate = terminated && dialect.bracketsConditions();
    for (List<Token> part : commasSeparate ? Brackets.split(head, ",") : List.of(head)) {
      // In "int a, b" the type is that of both.
      List<Token> piece = new ArrayList<>(part);
      if (head.get(0).isType()) {
        piece.add(0, head.get(0));
      }
      List<Token> code = Expressions.codeOf(piece);
      if (code.isEmpty()) {
        continue;
      }
      boolean declares = piece.get(0).isType() && code.get(0).isName();
      boolean pascalCall = dialect == Dialect.PASCAL && piece.size() == 1;
      boolean constructs = declares && code.size() > 1 && code.get(1).is("(");
      // In a[n++] = 1, the change of n matters even if a is never used.
      boolean changesMore = !declares && code.stream().anyMatch(Expressions::isStep);
      if (constructs || (assigns(code) && !changesMore)) {
        into.add(new Statement(Role.ASSIGNMENT, piece, code.get(0).text(), List.of()));
      } else if (!terminated || pascalCall || Expressions.mayAct(code)) {
        into.add(new Statement(Role.ACTION, piece, null, List.of()));
      } else if (declares) {
        into.add(new Statement(Role.DECLARATION, piece, code.get(0).text(), List.of()));
      }
    }
  }

  /** In C#, {@code using} also opens a resource. */
  private boolean isPreamble(List<Token> head) {
    return head.get(0).kind() == Kind.KEYWORD
        && PREAMBLE.contains(head.get(0).text())
        && !(dialect == Dialect.CSHARP && Expressions.calls(head));
  }

  /**
   * The name in Kotlin's {@code fun f(x) = 1}, C#'s {@code f(x) => 1} or JavaScript's {@code f =
   * (x) => 1}; null for any other statement.
   */
  private @Nullable String functionOfOneExpression(List<Token> code) {
    if (code.size() < 4) {
      return null;
    }
    boolean defines =
        switch (dialect) {
          case KOTLIN -> code.get(0).is("fun") && code.get(2).is("(");
          case CSHARP -> code.get(1).is("(") && isArrowAfter(code, 1);
          case JAVASCRIPT -> code.get(1).is("=") && isArrowAfter(code, 2);
          default -> false;
        };
    Token name = code.get(dialect == Dialect.KOTLIN ? 1 : 0);
    return defines && name.isName() ? name.text() : null;
  }

  private static boolean isArrowAfter(List<Token> code, int parameters) {
    int next = Brackets.closing(code, parameters) + 1;
    return next < code.size() && code.get(next).is("=>");
  }

  /** Whether it is like {@code a = 1}, {@code a[i] = 1} or {@code a.add(1)}. */
  private static boolean assigns(List<Token> code) {
    int at = 1;
    while (at < code.size() && code.get(at).is("[")) {
      at = Brackets.closing(code, at) + 1;
    }
    return code.get(0).isName()
        && at + 1 < code.size()
        && (code.get(at).is("=")
            || (code.get(at).is(".") && ADDERS.contains(code.get(at + 1).text())));
  }
}
