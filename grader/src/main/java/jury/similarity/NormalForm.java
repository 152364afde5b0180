package jury.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jury.similarity.MatchingPart.Range;
import jury.similarity.Statement.Role;
import jury.similarity.Token.Kind;

/** A program as it is compared: the statements that matter, each in its one spelling. */
final class NormalForm {
  /** A start that reaches fewer tokens is no solution: the task was to write the functions. */
  private static final int SMALLEST_SOLUTION = 40;

  /**
   * One statement or header.
   *
   * @param function the same for the steps of one function or class
   * @param range it begins no earlier than that of the step before it ends, so it may be empty
   */
  record Step(List<Token> tokens, int function, Range range) {}

  private final List<Step> steps = new ArrayList<>();
  private final Set<Statement> live;
  private int functions;
  private int file;
  private int position;

  private NormalForm(Set<Statement> live) {
    this.live = live;
  }

  static List<Step> of(ComparedProgram program) {
    Dialect dialect = Dialect.of(program.language());
    List<List<Statement>> files =
        program.texts().stream().map(text -> Parser.statements(text, dialect)).toList();
    // What is handed out is mostly there to be called by others.
    if (program.origin() != ComparedProgram.Origin.GIVEN) {
      List<Step> reached = flatten(files, false);
      if (reached.stream().mapToInt(step -> step.tokens().size()).sum() >= SMALLEST_SOLUTION) {
        return reached;
      }
    }
    return flatten(files, true);
  }

  private static List<Step> flatten(List<List<Statement>> files, boolean everyDefinitionIsUsed) {
    List<Statement> all = files.stream().flatMap(List::stream).toList();
    NormalForm form = new NormalForm(LiveCode.of(all, everyDefinitionIsUsed));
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
    if (head.size() > 1 && head.get(0).is("else")) {
      addStep(head.subList(0, 1), function, advanceOver(head.subList(0, 1)));
      head = head.subList(1, head.size());
    }
    List<List<Token>> clauses = List.of();
    if (head.size() > 2 && head.get(0).is("for")) {
      boolean bracketed = head.get(1).is("(") && head.get(head.size() - 1).is(")");
      clauses =
          Brackets.split(
              bracketed ? head.subList(2, head.size() - 1) : head.subList(1, head.size()), ";");
    }
    if (clauses.size() != 3) {
      addStep(head, function, advanceOver(head));
      addAll(statement.body(), function);
      return;
    }
    addClause(clauses.get(0), function);
    List<Token> loop = new ArrayList<>(List.of(head.get(0)));
    loop.addAll(clauses.get(1));
    addStep(loop, function, advanceOver(head));
    addAll(statement.body(), function);
    addClause(clauses.get(2), function);
  }

  private void addClause(List<Token> clause, int function) {
    for (List<Token> piece : Brackets.split(clause, ",")) {
      addStep(piece, function, new Range(file, position, position));
    }
  }

  private void addStep(List<Token> written, int function, Range range) {
    List<Token> code = new ArrayList<>(Expressions.spelledOut(Expressions.withoutTypes(written)));
    code.replaceAll(token -> token.is("while") ? token.replacedBy(Kind.KEYWORD, "for") : token);
    List<Token> tokens = Expressions.ordered(code);
    if (!tokens.isEmpty()) {
      steps.add(new Step(tokens, function, range));
    }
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
