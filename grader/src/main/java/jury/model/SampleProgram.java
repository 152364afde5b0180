package jury.model;

import java.util.List;

/**
 * A program under a package's {@code submissions/}, and what must happen to it.
 *
 * @param name such as {@code wrong_answer/turns-left.c}
 */
public record SampleProgram(String name, Sources sources, List<Expectation> expectations) {
  /** Whether some case should reject it. */
  public boolean isWrong() {
    return expectations.stream()
        .anyMatch(expectation -> !expectation.required().contains(Verdict.AC));
  }
}
