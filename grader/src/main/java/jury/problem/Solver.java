package jury.problem;

import java.util.Collection;
import jury.text.Content;

/**
 * Code that does in process what another problem's generator, input validator, reference solution
 * and checker do.
 */
public interface Solver {
  /** The size of the largest input or answer. */
  int MAX_FILE_BYTES = 1 << 20;

  String id();

  /**
   * Reads an input of any size.
   *
   * @throws jury.text.UsageException naming the file, if it is not a legal input
   */
  ProblemInstance read(String file, Content input);

  /** Inputs to stress a program with. They never end. */
  Iterable<ProblemInstance> stressInputs(long seed);

  /**
   * Every legal input, the simplest first, made on demand.
   *
   * @throws jury.text.UsageException if there are too many to run
   */
  Collection<ProblemInstance> everyInput();

  /** A case like the model, with an instance's input, answer and checker. */
  default Case caseOf(ProblemInstance instance, Case model) {
    return model
        .withInput(Content.of(instance.input()))
        .withAnswer(Content.of(instance.answer()))
        .withChecker(new Checker.BuiltInChecker(this, instance));
  }
}
