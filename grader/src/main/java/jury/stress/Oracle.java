package jury.stress;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import jury.problem.Case;
import jury.text.Content;

/** Makes a case of any input: it vets the input, and finds its answer. Thread-safe. */
public interface Oracle extends AutoCloseable {
  /** What came of an input. */
  sealed interface OracleResult {}

  record Answered(Case testCase) implements OracleResult {}

  /** It gets no answer. */
  sealed interface Refusal extends OracleResult {
    String why();
  }

  /** The input breaks the problem's rules. */
  record Illegal(String why) implements Refusal {}

  /** The reference solution gave no answer. */
  record Unanswered(String why, boolean tooSlow) implements Refusal {}

  OracleResult answer(Content input);

  /** Whether it can tell an illegal input. */
  boolean vets();

  /**
   * Inputs that are strictly simpler than a legal one, the boldest first. They need not be legal.
   */
  List<Supplier<Content>> simpler(Content input);

  /**
   * Why a case's own answer cannot be trusted; empty if it can. It is asked before a program is
   * blamed.
   */
  default Optional<String> referenceAnswerError(Case answered) {
    return Optional.empty();
  }

  @Override
  default void close() {}
}
