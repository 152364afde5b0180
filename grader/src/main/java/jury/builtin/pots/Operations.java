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
  private static final int MAX_LISTED = 400;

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
    int candidate =
        (letter == 'F' ? 0 : letter == 'D' ? 2 : 4)
            + (tokens.capitalAt(FIRST_DIGIT) == '1' ? 0 : 1);
    return tokens.is(WORDS[candidate]) ? ALL[candidate] : null;
  }

  /** The first few hundred operations after the count, up to any token that is not one. */
  static List<Operation> listedIn(byte[] output) {
    List<Operation> operations = new ArrayList<>();
    Tokens tokens = new Tokens(output);
    tokens.next();
    while (operations.size() < MAX_LISTED && tokens.next()) {
      Operation operation = at(tokens);
      if (operation == null) {
        break;
      }
      operations.add(operation);
    }
    return operations;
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
