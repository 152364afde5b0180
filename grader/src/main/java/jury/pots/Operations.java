package jury.pots;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.List;
import jury.model.Tokens;
import jury.solver.Operation;
import org.jspecify.annotations.Nullable;

/** Operations as they stand in an output. */
final class Operations {
  static final String SPELLINGS = "FILL(1) FILL(2) DROP(1) DROP(2) POUR(1,2) POUR(2,1)";

  /** More than the longest right answer, 196, so that its first wrong step is always among them. */
  private static final int MOST_LISTED = 400;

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
    for (int index = 0; index < ALL.length; index++) {
      if (tokens.is(WORDS[index])) {
        return ALL[index];
      }
    }
    return null;
  }

  /** The first few hundred operations after the count, up to any token that is not one. */
  static List<Operation> listedIn(byte[] output) {
    List<Operation> operations = new ArrayList<>();
    Tokens tokens = new Tokens(output);
    tokens.next();
    while (operations.size() < MOST_LISTED && tokens.next()) {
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
