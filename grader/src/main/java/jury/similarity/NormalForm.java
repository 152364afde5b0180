package jury.similarity;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jury.similarity.MatchingPart.Range;
import jury.similarity.Statement.Role;
import jury.similarity.Token.Kind;

/** A program as it is compared: the statements that matter, each in its one spelling. */
final class NormalForm {
  /**
   * One statement or header.
   *
   * @param function the same for the steps of one function or class
   * @param reached whether it matters to what the program does when it is started
   * @param range it begins no earlier than that of the step before it ends, so it may be empty
   */
  record Step(List<Token> tokens, int function, boolean reached, Range range) {
    Step with(List<Token> otherTokens, Range otherRange) {
      return new Step(otherTokens, function, reached, otherRange);
    }
  }

  private final List<Step> steps = new ArrayList<>();
  private final Set<Statement> live;
  private final Set<Statement> reached;
  private final Set<String> spellings = new HashSet<>();
  private int functions;
  private int file;
  private int position;

  private NormalForm(List<Statement> program) {
    live = LiveCode.ofEveryFunction(program);
    reached = LiveCode.reachedFromStart(program);
  }

  static List<Step> of(ComparedProgram program) {
    Dialect dialect = Dialect.of(program.language());
    List<List<Statement>> files =
        program.texts().stream()
            .map(text -> Padding.removedFrom(Scopes.resolved(Parser.statements(text, dialect))))
            .toList();
    NormalForm form = new NormalForm(files.stream().flatMap(List::stream).toList());
    for (List<Statement> statements : files) {
      form.addAll(statements, ++form.functions);
      form.file++;
      form.position = 0;
    }
    return form.steps;
  }

  private void addAll(List<Statement> statements, int function) {
    for (Statement statement : statements) {
      if (live.contains(statement)) {
        add(statement, statement.role() == Role.DEFINITION ? ++functions : function);
      }
    }
  }

  /** A for loop with three clauses becomes the while loop that does the same. */
  private void add(Statement statement, int function) {
    List<Token> head = statement.tokens();
    Step whole = new Step(head, function, reached.contains(statement), advanceOver(head));
    List<List<Token>> clauses = clausesOf(head);
    if (clauses.size() != 3) {
      addNormalized(whole);
      addAll(statement.body(), function);
      return;
    }
    Range before = new Range(file, whole.range().start(), whole.range().start());
    Brackets.split(clauses.get(0), ",").forEach(start -> addNormalized(whole.with(start, before)));
    List<Token> loop = new ArrayList<>(List.of(head.get(0)));
    loop.addAll(clauses.get(1));
    addNormalized(whole.with(loop, whole.range()));
    addAll(statement.body(), function);
    Range after = new Range(file, position, position);
    Brackets.split(clauses.get(2), ",").forEach(next -> addNormalized(whole.with(next, after)));
  }

  private static List<List<Token>> clausesOf(List<Token> head) {
    if (head.size() <= 2 || !head.get(0).is("for")) {
      return List.of();
    }
    boolean bracketed = head.get(1).is("(") && head.get(head.size() - 1).is(")");
    return Brackets.split(
        bracketed ? head.subList(2, head.size() - 1) : head.subList(1, head.size()), ";");
  }

  /** If it becomes several steps, the first has its range. */
  private void addNormalized(Step written) {
    List<Token> code = Expressions.codeOf(written.tokens());
    Range range = written.range();
    for (List<Token> tokens : asTests(Expressions.ordered(Expressions.withoutNegation(code)))) {
      if (!tokens.isEmpty() && !repeats(tokens, written.function())) {
        steps.add(written.with(tokens, range));
        range = new Range(file, range.end(), range.end());
      }
    }
  }

  /** Whether a function says the same again. Such a line is the easiest to insert. */
  private boolean repeats(List<Token> tokens, int function) {
    return tokens.get(0).isName() && !spellings.add(function + " " + Token.spelling(tokens));
  }

  /** A loop's test is like an if's, and {@code if (a && b)} like {@code if (a) if (b)}. */
  private static List<List<Token>> asTests(List<Token> code) {
    if (code.isEmpty() || !code.get(0).opensTest()) {
      return List.of(code);
    }
    List<List<Token>> tests = new ArrayList<>();
    for (Token token : code) {
      if (tests.isEmpty() || token.is("&&")) {
        tests.add(new ArrayList<>(List.of(token.replacedBy(Kind.KEYWORD, "if"))));
      } else {
        tests.get(tests.size() - 1).add(token);
      }
    }
    return tests;
  }

  private Range advanceOver(List<Token> written) {
    int start = position;
    if (!written.isEmpty()) {
      start = Math.max(position, written.get(0).start());
      position = Math.max(start, written.get(written.size() - 1).end());
    }
    return new Range(file, start, position);
  }
}
