package jury.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jury.similarity.Statement.Role;
import jury.similarity.Token.Kind;

/** Cuts a file into nested statements, by its punctuation alone, so no syntax error stops it. */
final class Parser {
  /** Deeper blocks are read as if they followed their headers. */
  private static final int MAX_DEPTH = 100;

  private static final Set<String> CONDITIONS = Set.of("if", "for", "foreach", "while", "switch");
  private static final Set<String> BEFORE_DATA = Set.of("=", ",", "(", "[", "return", "in");

  private final List<Token> tokens;
  private final Dialect dialect;
  private final Roles roles;
  private int at;

  private Parser(List<Token> tokens, Dialect dialect) {
    this.tokens = tokens;
    this.dialect = dialect;
    roles = new Roles(dialect);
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
        into.add(roles.withBlock(head, readBody(depth)));
      } else {
        roles.addSimple(head, skip(";"), into);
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
