package jury.parallel;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Works out results as they are asked for, while idle workers prepare those that are likely to be
 * asked for next. What is asked for does not depend on what was prepared. One thread asks.
 */
public final class Lookahead<R> implements AutoCloseable {
  private final Workers workers;
  private final List<Integer> order;
  private final IntFunction<R> work;
  private final Predicate<R> castsDoubt;
  private final Map<Integer, FutureTask<R>> tasks = new HashMap<>();
  private final Map<Integer, Integer> positions = new HashMap<>();
  private final Workers.Offer offer = this::claimNext;
  private int next;
  private int doubtfulAfter = Integer.MAX_VALUE;

  /**
   * Nothing is done until it is asked for.
   *
   * @param order the items in the order in which they will be asked for, if all are
   * @param castsDoubt whether, after such a result, the following items may not be asked for
   */
  public Lookahead(
      Workers workers, List<Integer> order, IntFunction<R> work, Predicate<R> castsDoubt) {
    this.workers = workers;
    this.order = order;
    this.work = work;
    this.castsDoubt = castsDoubt;
    order.forEach(item -> positions.put(item, positions.size()));
  }

  /** An item's result. Helpers are called in only if looking ahead is worth while. */
  public R get(int item, boolean lookAhead) {
    FutureTask<R> wanted = claimAsked(item);
    if (lookAhead) {
      workers.offer(offer);
    }
    for (FutureTask<R> task = wanted;
        task != null;
        task = lookAhead && !wanted.isDone() ? claimNext() : null) {
      Workers.retakeSlot();
      task.run(); // does nothing if a helper has it
    }
    awaitAside(wanted);
    return OrderedParallel.await(wanted);
  }

  /** Waits for what helpers have begun. */
  @Override
  public void close() {
    workers.withdraw(offer);
    List<FutureTask<R>> begun;
    synchronized (this) {
      next = order.size();
      begun = List.copyOf(tasks.values());
    }
    begun.forEach(Lookahead::awaitAside);
    Workers.retakeSlot();
  }

  private static void awaitAside(FutureTask<?> task) {
    if (!task.isDone()) {
      Workers.leaveSlot();
    }
    try {
      task.get();
    } catch (ExecutionException thrownOnlyIfAskedFor) {
      return;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * The task for an item that is asked for. If the item lies past a doubtful result, looking ahead
   * resumes.
   */
  private synchronized FutureTask<R> claimAsked(int item) {
    int position = requireNonNull(positions.get(item));
    next = Math.max(next, position + 1);
    if (position > doubtfulAfter) {
      doubtfulAfter = Integer.MAX_VALUE;
    }
    return taskAt(position);
  }

  private synchronized boolean hasNext() {
    return next < order.size() && doubtfulAfter == Integer.MAX_VALUE;
  }

  private synchronized @Nullable FutureTask<R> claimNext() {
    return hasNext() ? taskAt(next++) : null;
  }

  private FutureTask<R> taskAt(int position) {
    return tasks.computeIfAbsent(
        position,
        unused -> new FutureTask<>(() -> noted(position, work.apply(order.get(position)))));
  }

  private synchronized R noted(int position, R result) {
    if (castsDoubt.test(result)) {
      doubtfulAfter = Math.min(doubtfulAfter, position);
    }
    return result;
  }
}
