package jury.problem;

import java.util.List;
import java.util.Set;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A program under a package's {@code submissions/}, and what must happen to it.
 *
 * @param name such as {@code wrong_answer/turns-left.c}
 * @param language the id of its language, where the package names it
 * @param entry the file or class that it starts in, where the package names it
 */
public record JurySolution(
    String name,
    Sources sources,
    @Nullable String language,
    @Nullable String entry,
    List<Expectation> expectations) {
  /** Whether every case should accept it. */
  public boolean isRight() {
    return expectations.stream()
        .anyMatch(
            expectation ->
                expectation.scope() == null && expectation.permitted().equals(Set.of(Verdict.AC)));
  }

  /** Whether some case should reject it. */
  public boolean isWrong() {
    return expectations.stream()
        .anyMatch(expectation -> !expectation.required().contains(Verdict.AC));
  }
}
