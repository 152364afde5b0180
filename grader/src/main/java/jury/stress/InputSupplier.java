package jury.stress;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Supplies new cases lazily. Taking a maker is cheap; calling it does the slow work, on any thread.
 */
public interface InputSupplier {
  /** A maker gives nothing if its input is of no use, as one that was tried before is. */
  Iterator<Supplier<Optional<StressCase>>> caseMakers();

  /** Some more caseMakers, for sizes below a case's; none if the source knows no sizes. */
  default Iterator<Supplier<Optional<StressCase>>> smallerThan(StressCase stressCase) {
    return Collections.emptyIterator();
  }

  /** What the user should know of the inputs so far, in whole sentences. */
  default List<String> remarks() {
    return List.of();
  }
}
