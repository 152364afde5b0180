package jury.similarity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.similarity.Statement.Role;
import jury.similarity.Token.Kind;

/**
 * Removes what makes a program longer and no different: a variable that only hands a value to the
 * next statement, a condition whose outcome is fixed, and an update that changes nothing.
 */
final class Padding {
  private static final Set<String> NEUTRAL = Set.of("", "+0", "-0", "*1", "/1", "|0", "^0");
  private static final Set<String> AROUND_CONDITION = Set.of("(", ")", ";", "then", "do");

  /** A longer value stays where it is. Else a chain of variables would take quadratic time. */
  private static final int LONGEST_MOVED = 100;

  private enum Outcome {
    ALWAYS,
    NEVER,
    OPEN
  }

  private final Map<String, Integer> occurrences = new HashMap<>();

  private Padding() {}

  static List<Statement> removedFrom(List<Statement> file) {
    Padding padding = new Padding();
    padding.count(file);
    return padding.trimmed(file);
  }

  private void count(List<Statement> statements) {
    for (Statement statement : statements) {
      if (statement.role() != Role.DECLARATION) {
        statement.code().forEach(token -> occurrences.merge(token.text(), 1, Integer::sum));
        count(statement.body());
      }
    }
  }

  private List<Statement> trimmed(List<Statement> statements) {
    List<Statement> kept = new ArrayList<>();
    for (Statement written : statements) {
      Statement statement = written;
      while (!kept.isEmpty() && onlyServes(last(kept), statement)) {
        statement = withValueOf(kept.remove(kept.size() - 1), statement);
      }
      Outcome outcome = outcomeOf(statement);
      if (outcome == Outcome.ALWAYS) {
        kept.addAll(trimmed(statement.body()));
      } else if (!kept.isEmpty() && undoes(statement, last(kept))) {
        kept.remove(kept.size() - 1);
      } else if (outcome == Outcome.OPEN && !changesNothing(statement)) {
        kept.add(statement.with(statement.tokens(), trimmed(statement.body())));
      }
    }
    return kept;
  }

  /** Whether it is {@code name = value}, and the next statement holds the name's only use. */
  private boolean onlyServes(Statement assignment, Statement next) {
    String name = assignment.name();
    return assignment.role() == Role.ASSIGNMENT
        && name != null
        && occurrences.getOrDefault(name, 0) == 2
        && assignment.tokens().size() <= LONGEST_MOVED
        && next.tokens().size() <= LONGEST_MOVED
        && assignment.code().get(1).is("=")
        && !name.equals(next.name())
        && next.tokens().stream().anyMatch(token -> token.is(name));
  }

  private static Statement withValueOf(Statement assignment, Statement next) {
    List<Token> code = assignment.code();
    List<Token> tokens = new ArrayList<>();
    for (Token token : next.tokens()) {
      if (token.is(code.get(0).text())) {
        code.stream()
            .skip(2)
            .forEach(part -> tokens.add(token.replacedBy(part.kind(), part.text())));
      } else {
        tokens.add(token);
      }
    }
    return next.with(tokens, next.body());
  }

  /** How often the body of a header is entered. A loop that only a break ends is just its body. */
  private static Outcome outcomeOf(Statement statement) {
    List<Token> head = statement.tokens();
    if (head.isEmpty() || !head.get(0).opensTest()) {
      return Outcome.OPEN;
    }
    List<Token> test =
        head.stream().skip(1).filter(token -> !AROUND_CONDITION.contains(token.text())).toList();
    if (test.size() == 3) {
      return outcomeOf(test.get(0), test.get(1).text(), test.get(2));
    }
    return switch (Token.spelling(test)) {
      case "", "1" -> Outcome.ALWAYS;
      case "0" -> Outcome.NEVER;
      default -> Outcome.OPEN;
    };
  }

  private static Outcome outcomeOf(Token left, String comparison, Token right) {
    int order = 0;
    if (isSmallNumber(left) && isSmallNumber(right)) {
      order = Long.compare(Long.parseLong(left.text()), Long.parseLong(right.text()));
    } else if (!left.is(right.text())) {
      return Outcome.OPEN;
    }
    return switch (comparison) {
      case "==" -> outcome(order == 0);
      case "!=" -> outcome(order != 0);
      case "<" -> outcome(order < 0);
      case "<=" -> outcome(order <= 0);
      case ">" -> outcome(order > 0);
      case ">=" -> outcome(order >= 0);
      default -> Outcome.OPEN;
    };
  }

  private static Outcome outcome(boolean holds) {
    return holds ? Outcome.ALWAYS : Outcome.NEVER;
  }

  private static boolean isSmallNumber(Token token) {
    return token.kind() == Kind.NUMBER && token.text().matches("[0-9]{1,18}");
  }

  /** Whether it is like {@code x = x} or {@code x += 0}. */
  private static boolean changesNothing(Statement statement) {
    return NEUTRAL.contains(changeBy(statement));
  }

  /** Whether the two are like {@code x += 2} and {@code x -= 2}, in either order. */
  private static boolean undoes(Statement second, Statement first) {
    String change = changeBy(first);
    if (!change.startsWith("+") && !change.startsWith("-")) {
      return false;
    }
    String opposite = (change.startsWith("+") ? "-" : "+") + change.substring(1);
    return changeBy(second).equals(opposite) && first.code().get(0).is(second.code().get(0).text());
  }

  /** What follows {@code x = x} in a short update, such as "+1"; "?" for any other statement. */
  private static String changeBy(Statement statement) {
    if (statement.role() != Role.ASSIGNMENT) {
      return "?";
    }
    List<Token> code = statement.code();
    boolean updates =
        code.size() >= 3
            && code.size() <= 5
            && code.get(1).is("=")
            && code.get(0).is(code.get(2).text());
    return updates ? Token.spelling(code.subList(3, code.size())) : "?";
  }

  private static Statement last(List<Statement> statements) {
    return statements.get(statements.size() - 1);
  }
}
