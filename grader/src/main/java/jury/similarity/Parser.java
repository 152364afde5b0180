package jury.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jury.similarity.Statement.Role;
import jury.similarity.Token.Kind;
import org.jspecify.annotations.Nullable;

/** Cuts a file into nested statements, by its punctuation alone, so no syntax error stops it. */
final class Parser {
  /** Deeper blocks are read as if they followed their headers. */
  private static final int MAX_DEPTH = 100;

  private static final Set<String> CONDITIONS = Set.of("if", "for", "foreach", "while", "switch");
  private static final Set<String> BEFORE_DATA = Set.of("=", ",", "(", "[", "return", "in");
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

  private final List<Token> tokens;
  private final Dialect dialect;
  private int at;

  private Parser(List<Token> tokens, Dialect dialect) {
    this.tokens = tokens;
    this.dialect = dialect;
  }

  static List<Statement> statements(String text, Dialect dialect) {
    List<Token> tokens = Types.marked(Punctuation.likeC(Lexer.tokens(text, dialect), dialect));
    Parser parser = new Parser(tokens, dialect);
    List<Statement> statements = new ArrayList<>();
    while (parser.at < tokens.size()) {
      parser.readBlock(statements, 0);
    }
    return statements;
  }

  private void readBlock(List<Statement> into, int depth) {
    while (at < tokens.size() && !skip("}")) {
      readStatement(into, depth);
    }
  }

  /** Reads one statement, or an if with all its branches. */
  private void readStatement(List<Statement> into, int depth) {
    if (skip("{")) {
      if (depth < MAX_DEPTH) {
        readBlock(into, depth + 1);
      }
    } else if (skip("else") || skip("do")) {
      into.addAll(readBody(depth));
    } else if (seesCondition()) {
      readBranches(into, depth);
    } else {
      List<Token> head = readHead(false);
      if (sees("{")) {
        into.add(withBlock(head, readBody(depth)));
      } else {
        addSimple(head, skip(";"), into);
      }
    }
  }

  /** An else is left out, since a return or a negation can always take its place. */
  private void readBranches(List<Statement> into, int depth) {
    boolean branches = sees("if");
    readControl(into, depth);
    while (branches && skipElse()) {
      branches = sees("if");
      if (branches) {
        readControl(into, depth);
      } else {
        into.addAll(readBody(depth));
      }
    }
  }

  private void readControl(List<Statement> into, int depth) {
    List<Token> head = readHead(true);
    List<Statement> body = readBody(depth);
    // With no body, as at the end of a do loop, the header is all that it does.
    boolean acts = body.isEmpty() && (head.get(0).is("while") || Expressions.calls(head));
    into.add(new Statement(acts ? Role.ACTION : Role.CONTROL, head, null, body));
  }

  private List<Statement> readBody(int depth) {
    List<Statement> body = new ArrayList<>();
    if (depth < MAX_DEPTH) {
      readStatement(body, depth + 1);
    }
    return body;
  }

  /** Reads up to a block or the end of a statement, or to the end of a condition. */
  private List<Token> readHead(boolean condition) {
    int start = at;
    int parentheses = 0;
    int dataBraces = 0;
    boolean holdsSemicolons =
        dialect == Dialect.PASCAL
            ? sees("procedure") || sees("function")
            : sees("for") || (condition && dialect == Dialect.GO);
    while (at < tokens.size()) {
      Token token = tokens.get(at);
      if (token.is("{")) {
        if (dataBraces == 0 && (at == start || !BEFORE_DATA.contains(tokens.get(at - 1).text()))) {
          break;
        }
        dataBraces++;
      } else if (token.is("}")) {
        if (dataBraces == 0) {
          break;
        }
        dataBraces--;
      } else if (token.is(";") && !holdsSemicolons && dataBraces == 0) {
        // Rust has arrays such as [0; n].
        if (dialect != Dialect.RUST || parentheses <= 0) {
          break;
        }
      }
      at++;
      parentheses += token.nesting();
      boolean closes =
          dialect.bracketsConditions()
              ? token.is(")") && parentheses == 0
              : dialect == Dialect.PASCAL && (token.is("then") || token.is("do"));
      boolean endsLabel = token.is(":") && parentheses == 0 && dataBraces == 0 && seesCondition();
      if (condition ? closes : endsLabel) {
        break;
      }
    }
    return tokens.subList(start, at);
  }

  private Statement withBlock(List<Token> head, List<Statement> body) {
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
  private void addSimple(List<Token> head, boolean terminated, List<Statement> into) {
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
      List<Token> code = Expressions.spelledOut(Expressions.withoutTypes(piece));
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

  private boolean seesCondition() {
    return at < tokens.size()
        && tokens.get(at).kind() == Kind.KEYWORD
        && CONDITIONS.contains(tokens.get(at).text());
  }

  private boolean skipElse() {
    if (sees(";") && at + 1 < tokens.size() && tokens.get(at + 1).is("else")) {
      at++;
    }
    return skip("else");
  }

  private boolean sees(String text) {
    return at < tokens.size() && tokens.get(at).is(text) && !tokens.get(at).isName();
  }

  private boolean skip(String text) {
    boolean found = sees(text);
    if (found) {
      at++;
    }
    return found;
  }
}
