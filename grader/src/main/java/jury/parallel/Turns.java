package jury.parallel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Limits how many tasks may run beside a given one. Thread-safe, and not reentrant. */
public final class Turns {
  private static final Integer ANY = Integer.MAX_VALUE;

  /** For each piece of work, the most pieces that it lets run at once, itself among them. */
  private final List<Integer> running = new ArrayList<>();

  private final List<Integer> waiting = new ArrayList<>();

  public <T> T amongOthers(Supplier<T> work) {
    return amongAtMost(ANY, work);
  }

  public <T> T alone(Supplier<T> work) {
    return amongAtMost(1, work);
  }

  /**
   * Does work while at most so many pieces run, this one included. It goes before work with no such
   * limit, which would otherwise never let it in.
   */
  public <T> T amongAtMost(Integer most, Supplier<T> work) {
    enter(most);
    try {
      return work.get();
    } finally {
      leave(most);
    }
  }

  private synchronized void enter(Integer most) {
    waiting.add(most);
    try {
      while (!mayStart(most)) {
        wait();
      }
      running.add(most);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    } finally {
      waiting.remove(most);
      notifyAll();
    }
  }

  /**
   * Waiting tasks with a limit go before those without. The highest limit goes first, since such
   * tasks can run together.
   */
  private boolean mayStart(int most) {
    boolean fits =
        running.size() < most && (running.isEmpty() || running.size() < Collections.min(running));
    for (int other : waiting) {
      fits &= other == ANY || (other <= most && most != ANY);
    }
    return fits;
  }

  private synchronized void leave(Integer most) {
    running.remove(most);
    notifyAll();
  }
}
