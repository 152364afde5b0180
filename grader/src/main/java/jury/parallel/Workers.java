package jury.parallel;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A fixed number of places for work. Those that the main work leaves idle can help with it. */
public final class Workers {
  private final int count;
  private final Semaphore idle;

  public Workers(int count) {
    this.count = count;
    this.idle = new Semaphore(count, true);
  }

  public int count() {
    return count;
  }

  /** Does main work, once there is a place for it. */
  public <T> T occupy(Supplier<T> work) {
    idle.acquireUninterruptibly();
    try {
      return work.get();
    } finally {
      idle.release();
    }
  }

  /** Starts a task that mostly waits, and so takes no place, on a thread of its own. */
  public static void startAside(Runnable task) {
    Thread thread = new Thread(task, "aside");
    thread.setDaemon(true);
    thread.start();
  }

  /** Whether main work is waiting, so that a helper should give up its place. */
  boolean areWanted() {
    return idle.hasQueuedThreads();
  }

  /** Starts a task on a thread of its own, if a place is idle; returns that thread. */
  @Nullable Thread tryHelp(Runnable task) {
    if (areWanted() || !idle.tryAcquire()) {
      return null;
    }
    Thread helper =
        new Thread(
            () -> {
              try {
                task.run();
              } finally {
                idle.release();
              }
            },
            "helper");
    helper.setDaemon(true);
    helper.start();
    return helper;
  }
}
