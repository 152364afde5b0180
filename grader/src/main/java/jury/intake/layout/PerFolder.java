package jury.intake.layout;

import java.util.IdentityHashMap;
import java.util.function.Function;

/** A fact about a whole folder, which is worked out once for all its entries. */
final class PerFolder<T> {
  private final Function<ListedFolder, T> workOut;
  private final IdentityHashMap<ListedFolder, T> known = new IdentityHashMap<>();

  PerFolder(Function<ListedFolder, T> workOut) {
    this.workOut = workOut;
  }

  synchronized T of(ListedFolder folder) {
    return known.computeIfAbsent(folder, workOut);
  }
}
