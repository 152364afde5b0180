package jury.builtin.pots;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.List;
import jury.solver.Operation;
import jury.text.Tokens;
import org.jspecify.annotations.Nullable;

/** Operations as they stand in an output. */
final class Operations {
  static final String SPELLINGS = "FILL(1) FILL(2) DROP(1) DROP(2) POUR(1,2) POUR(2,1)";

  /** More than the longest right answer, 196, so that its first wrong step is always among them. */
  static final int MAX_LISTED = 400;

  private static final int SHORTEST_WORD = "FILL(1)".length();
  private static final int FIRST_DIGIT = "FILL(".length();
  private static final Operation[] ALL = Operation.values();
  private static final byte[][] WORDS = new byte[ALL.length][];

  static {
    for (int index = 0; index < ALL.length; index++) {
      WORDS[index] = ALL[index].toString().getBytes(US_ASCII);
    }
  }

  private Operations() {}

  /** The operation that the current token spells, if any. */
  static @Nullable Operation at(Tokens tokens) {
    if (tokens.length() < SHORTEST_WORD) {
      return null;
    }
    // The first letter and the first digit leave one candidate, which is then compared whole.
    int letter = tokens.capitalAt(0);
    int first =
        switch (letter) {
          case 'F' -> 0;
          case 'D' -> 2;
          default -> 4;
        };
    int candidate = first + (tokens.capitalAt(FIRST_DIGIT) == '1' ? 0 : 1);
    return tokens.is(WORDS[candidate]) ? ALL[candidate] : null;
  }

  /**
   * The operations that an output lists, up to any token that is not one.
   *
   * @param unknown that token, as it may be shown; null if there is none
   * @param cut whether more follow than are kept
   */
  record Listed(List<Operation> operations, @Nullable String unknown, boolean cut) {}

  /** The first token is taken for the count, unless it is an operation. */
  static Listed listedIn(byte[] output) {
    List<Operation> operations = new ArrayList<>();
    Tokens tokens = new Tokens(output);
    for (boolean first = true; tokens.next(); first = false) {
      Operation operation = at(tokens);
      if (operations.size() == MAX_LISTED || (operation == null && !first)) {
        return operations.size() == MAX_LISTED
            ? new Listed(operations, null, true)
            : new Listed(operations, tokens.shown(), false);
      }
      if (operation != null) {
        operations.add(operation);
      }
    }
    return new Listed(operations, null, false);
  }

  /** How many leading operations agree with some shortest sequence. */
  static int stepsOnAShortestPath(List<Operation> operations, List<List<Operation>> shortest) {
    int most = 0;
    for (List<Operation> sequence : shortest) {
      int steps = 0;
      while (steps < Math.min(operations.size(), sequence.size())
          && operations.get(steps) == sequence.get(steps)) {
        steps++;
      }
      most = Math.max(most, steps);
    }
    return most;
  }
}
