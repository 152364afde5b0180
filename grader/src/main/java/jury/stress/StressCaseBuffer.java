package jury.stress;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The cases of one search, by number. Each is made once, by whoever first asks for it. When they
 * take too much memory the oldest are dropped, and a program that is that far behind goes on with
 * the next. Thread-safe.
 */
final class StressCaseBuffer {
  private static final long MAX_BYTES = 64 << 20;

  /** What a case takes besides its text, roughly. */
  private static final int OVERHEAD_BYTES = 600;

  private final Iterator<Supplier<Optional<StressCase>>> caseMakers;
  private final NavigableMap<Long, Slot> slots = new TreeMap<>();
  private long made;
  private long bytes;

  /** One place in the order. */
  final class Slot {
    final long number;
    private final Supplier<Optional<StressCase>> maker;
    private @Nullable StressCase stressCase;
    private boolean followed;
    private long charged;

    private Slot(long number, Supplier<Optional<StressCase>> maker) {
      this.number = number;
      this.maker = maker;
    }

    synchronized Optional<StressCase> stressCase() {
      if (!followed) {
        stressCase = maker.get().orElse(null);
        followed = true;
        charge(this, OVERHEAD_BYTES + (stressCase == null ? 0 : stressCase.bytes()));
      }
      return Optional.ofNullable(stressCase);
    }
  }

  StressCaseBuffer(Iterator<Supplier<Optional<StressCase>>> caseMakers) {
    this.caseMakers = caseMakers;
  }

  /** The first that is kept, from this number on; null if the caseMakers have ended. */
  synchronized @Nullable Slot from(long number) {
    Map.Entry<Long, Slot> kept = slots.ceilingEntry(number);
    if (kept != null || !caseMakers.hasNext()) {
      return kept == null ? null : kept.getValue();
    }
    Slot slot = new Slot(made++, caseMakers.next());
    slots.put(slot.number, slot);
    return slot;
  }

  private synchronized void charge(Slot slot, long amount) {
    slot.charged = slots.containsKey(slot.number) ? amount : 0;
    bytes += slot.charged;
    while (bytes > MAX_BYTES) {
      bytes -= requireNonNull(slots.pollFirstEntry()).getValue().charged;
    }
  }
}
