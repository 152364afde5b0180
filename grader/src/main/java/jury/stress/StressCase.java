package jury.stress;

import jury.problem.Case;
import org.jspecify.annotations.Nullable;

/**
 * A new case, and where it came from.
 *
 * @param command that of the generator which printed its input; null if none did
 * @param size what that generator was asked for; 0 if nothing
 * @param cut whether the input was made simpler after that
 */
public record StressCase(Case testCase, @Nullable String command, int size, boolean cut) {
  static StressCase of(Case testCase) {
    return new StressCase(testCase, null, 0, false);
  }

  long bytes() {
    return testCase.input().size() + testCase.answer().size();
  }

  /** How a message refers to its input. */
  String origin() {
    return command == null || cut
        ? "the input \"" + testCase.input().excerpt(200).strip() + "\""
        : "the input of " + command;
  }
}
