package jury.similarity;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import jury.similarity.Statement.Role;

/**
 * Finds the statements that matter: those with an effect that the program's start can reach, and
 * those that give a value to a name which these use. In doubt a statement is kept.
 */
final class LiveCode {
  /** Names that the language or its library uses without the program's saying so. */
  private static final Set<String> USED_IMPLICITLY =
      Set.of(
          "main",
          "Main",
          "run",
          "init",
          "constructor",
          "result",
          "compare",
          "compareTo",
          "Compare",
          "CompareTo",
          "equals",
          "hashCode",
          "toString",
          "iterator",
          "GetEnumerator",
          "Dispose",
          "cmp",
          "partial_cmp",
          "Len",
          "Less",
          "Swap",
          "Push",
          "Pop");

  /** In tokens. A header is searched once for each of its methods. */
  private static final int LONGEST_TRAIT = 50;

  private final Set<Statement> live = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Statement, Statement> parents = new IdentityHashMap<>();
  private final Set<String> usedNames = new HashSet<>(USED_IMPLICITLY);
  private final Set<String> functions = new HashSet<>();

  /** Variables that may stand for a part of another, and those of them that are references. */
  private final Set<String> aliases = new HashSet<>();

  private final Set<String> references = new HashSet<>();
  private final Map<String, List<Statement>> waitingForUse = new HashMap<>();
  private final Deque<Statement> reached = new ArrayDeque<>();

  private LiveCode() {}

  /** The set goes by identity. */
  static Set<Statement> reachedFromStart(List<Statement> program) {
    return of(program, false);
  }

  /** As if something called every function. */
  static Set<Statement> ofEveryFunction(List<Statement> program) {
    return of(program, true);
  }

  private static Set<Statement> of(List<Statement> program, boolean everyDefinitionIsUsed) {
    LiveCode code = new LiveCode();
    code.noteNames(program);
    code.reached.addAll(program);
    while (!code.reached.isEmpty()) {
      code.visit(code.reached.remove(), everyDefinitionIsUsed);
    }
    return code.live;
  }

  private void noteNames(List<Statement> statements) {
    for (Statement statement : statements) {
      if (statement.role() == Role.DEFINITION) {
        functions.add(requireNonNull(statement.name()));
      }
      noteAlias(statement);
      noteNames(statement.body());
    }
  }

  /** Notes the variable of {@code x = a[i]}, {@code x = a.get(i)} or {@code for (x : a)}. */
  private void noteAlias(Statement statement) {
    List<Token> code = Expressions.withoutTypes(statement.tokens());
    for (int at = 0; at < Math.min(3, code.size() - 2); at++) {
      Token name = code.get(at);
      Token next = code.get(at + 1);
      boolean loops =
          statement.role() == Role.CONTROL && (next.is(":") || next.is("in") || next.is("of"));
      boolean takesPart =
          at == 0
              && next.is("=")
              && code.size() > 3
              && (code.get(3).is("[") || code.get(3).is("."));
      if (name.isName() && (loops || takesPart)) {
        aliases.add(name.text());
        if (statement.tokens().stream().anyMatch(token -> token.isType() && token.is("&"))) {
          references.add(name.text());
        }
      }
    }
  }

  /** Such an assignment matters even if nothing uses its own variable. */
  private boolean changesAnotherVariable(Statement assignment) {
    boolean declares = assignment.tokens().get(0).isType();
    boolean changesPart = !assignment.code().get(1).is("=");
    return !declares && (changesPart ? aliases : references).contains(assignment.name());
  }

  /** Whether it overrides a method, or implements a trait: a library may be its only caller. */
  private boolean implementsInterface(Statement definition) {
    Statement parent = parents.get(definition);
    return definition.tokens().stream()
            .anyMatch(token -> token.isType() && token.text().equalsIgnoreCase("override"))
        || (parent != null && implementsTrait(parent));
  }

  private static boolean implementsTrait(Statement block) {
    List<Token> head = block.tokens();
    return !head.isEmpty()
        && head.get(0).is("impl")
        && head.stream().limit(LONGEST_TRAIT).anyMatch(token -> token.is("for"));
  }

  /** Such a call may do all the work, even if nothing uses its value. */
  private boolean callsOwnFunction(List<Token> tokens) {
    return IntStream.range(1, tokens.size())
        .anyMatch(at -> tokens.get(at).is("(") && functions.contains(tokens.get(at - 1).text()));
  }

  private void visit(Statement statement, boolean everyDefinitionIsUsed) {
    if (statement.role() == Role.DECLARATION) {
      return;
    }
    String name = statement.name();
    boolean entry =
        statement.role() == Role.DEFINITION
            && (everyDefinitionIsUsed || holdsMain(statement) || implementsInterface(statement));
    boolean acts =
        statement.role() == Role.ASSIGNMENT
            && (callsOwnFunction(statement.tokens()) || changesAnotherVariable(statement));
    if (name != null && !entry && !acts && !usedNames.contains(name) && !isPythonHook(name)) {
      waitingForUse.computeIfAbsent(name, unused -> new ArrayList<>()).add(statement);
      return;
    }
    for (Statement inner : statement.body()) {
      parents.put(inner, statement);
      reached.add(inner);
    }
    if (statement.role() != Role.CONTROL) {
      for (Statement each = statement; each != null && live.add(each); each = parents.get(each)) {
        each.tokens().forEach(token -> use(token.text()));
      }
    }
  }

  private void use(String name) {
    // What is assigned to _ is thrown away.
    if (!name.equals("_") && usedNames.add(name)) {
      reached.addAll(waitingForUse.getOrDefault(name, List.of()));
    }
  }

  private static boolean isPythonHook(String name) {
    return name.startsWith("__") && name.endsWith("__");
  }

  private static boolean holdsMain(Statement statement) {
    return (statement.role() == Role.DEFINITION && "main".equalsIgnoreCase(statement.name()))
        || statement.body().stream().anyMatch(LiveCode::holdsMain);
  }
}
