package jury.parallel;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A fixed number of slots for work. Slots that the main work leaves idle take tasks that it offers.
 * A thread that has to wait leaves its slot to another, so waiting never idles a processor.
 */
public final class Workers {
  private static final int LEAST_SPARE_THREADS = 16;
  private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
  private static final ThreadLocal<@Nullable Slot> OWN_SLOT = new ThreadLocal<>();

  private final int count;
  private final Semaphore idle;
  private final Queue<Offer> offers = new ConcurrentLinkedQueue<>();

  /** Tasks that idle slots may do. */
  interface Offer {
    /** A task that nobody else will be given; null if there is none for now. */
    @Nullable Runnable claim();
  }

  /** A thread's slot, which it may have left for a while. */
  private static final class Slot {
    final Workers workers;
    boolean held = true;

    Slot(Workers workers) {
      this.workers = workers;
    }
  }

  public Workers(int count) {
    this.count = count;
    this.idle = new Semaphore(count, true);
  }

  public int count() {
    return count;
  }

  /**
   * Does main work on each item, and hands the results on in the items' order. Spare threads stand
   * ready for the slots of those that wait.
   *
   * @param ahead how many results may wait for an earlier one, which bounds memory
   */
  public <T, R> void map(List<T> items, int ahead, Function<T, R> work, Consumer<R> sink) {
    int threads = count == 1 ? 1 : count + Math.max(count, LEAST_SPARE_THREADS);
    OrderedParallel.map(
        items,
        threads,
        Math.max(0, ahead + count - threads),
        item -> occupy(() -> work.apply(item)),
        sink);
  }

  /** Does main work, once there is a slot for it. */
  public <T extends @Nullable Object> T occupy(Supplier<T> work) {
    idle.acquireUninterruptibly();
    OWN_SLOT.set(new Slot(this));
    try {
      return work.get();
    } finally {
      leaveSlot();
      OWN_SLOT.remove();
    }
  }

  /** Starts a task that mostly waits, and so takes no slot, on a thread of its own. */
  public static void startAside(Runnable task) {
    Thread thread = new Thread(task, "aside");
    thread.setDaemon(true);
    thread.start();
  }

  /** Leaves the calling thread's slot, and waits until nothing else is ready to fill them all. */
  public static void awaitIdleSlot() {
    Slot slot = OWN_SLOT.get();
    leaveSlot();
    while (slot != null && !slot.workers.hasIdleSlot() && !Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(LOOK_NANOS);
    }
  }

  /** How many slots there are where the calling thread works; 1 if it works in none. */
  public static int slotsHere() {
    Slot slot = OWN_SLOT.get();
    return slot == null ? 1 : slot.workers.count;
  }

  /**
   * Frees the calling thread's slot before it waits for another thread. It has none until it
   * retakes one.
   */
  static void leaveSlot() {
    Slot slot = OWN_SLOT.get();
    if (slot != null && slot.held) {
      slot.held = false;
      slot.workers.passOn();
    }
  }

  /**
   * Waits for a slot again. The caller must hold no lock that a thread in a slot may be waiting
   * for.
   */
  static void retakeSlot() {
    Slot slot = OWN_SLOT.get();
    if (slot != null && !slot.held) {
      slot.workers.idle.acquireUninterruptibly();
      slot.held = true;
    }
  }

  /** Has idle slots work on an offer, now and whenever they come free, until it is withdrawn. */
  void offer(Offer offer) {
    if (!offers.contains(offer)) {
      offers.add(offer);
    }
    boolean helped = true;
    while (helped && !idle.hasQueuedThreads() && idle.tryAcquire()) {
      helped = passOn();
    }
  }

  void withdraw(Offer offer) {
    offers.remove(offer);
  }

  private boolean hasIdleSlot() {
    return idle.availablePermits() > 0 && !idle.hasQueuedThreads();
  }

  /** Gives a slot up. Returns whether a helper has taken it. */
  private boolean passOn() {
    Runnable first = claimOffered();
    if (first == null) {
      idle.release();
      return false;
    }
    startAside(() -> help(first));
    return true;
  }

  private void help(Runnable first) {
    Slot slot = new Slot(this);
    OWN_SLOT.set(slot);
    for (Runnable task = first; task != null; task = slot.held ? claimOffered() : null) {
      task.run();
    }
    leaveSlot();
  }

  /** Main work goes first, and then the oldest offer. */
  private @Nullable Runnable claimOffered() {
    if (idle.hasQueuedThreads()) {
      return null;
    }
    for (Offer offer : offers) {
      Runnable task = offer.claim();
      if (task != null) {
        return task;
      }
    }
    return null;
  }
}
