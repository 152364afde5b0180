package jury.stress;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Where new cases come from. Taking a recipe is quick; following it, on any thread, may not be. */
public interface InputSupplier {
  /** A recipe gives nothing if its input is of no use, as one that was tried before is. */
  Iterator<Supplier<Optional<StressCase>>> recipes();

  /** Some more recipes, for sizes below a probe's; none if the source knows no sizes. */
  default Iterator<Supplier<Optional<StressCase>>> smallerThan(StressCase probe) {
    return Collections.emptyIterator();
  }

  /** What the user should know of the inputs so far, in whole sentences. */
  default List<String> remarks() {
    return List.of();
  }
}
