package jury.parallel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private final Map<Integer, Integer> places = new HashMap<>();
  private final List<Thread> helpers = new ArrayList<>();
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
    order.forEach(item -> places.put(item, places.size()));
  }

  /** An item's result. Helpers are called in only if looking ahead is worth while. */
  public R get(int item, boolean lookAhead) {
    FutureTask<R> wanted = claimAsked(item);
    for (Thread helper;
        lookAhead && hasNext() && (helper = workers.tryHelp(this::help)) != null; ) {
      helpers.add(helper);
    }
    wanted.run(); // does nothing if a helper has it
    for (FutureTask<R> other; lookAhead && !wanted.isDone() && (other = claimNext()) != null; ) {
      other.run();
    }
    return OrderedParallel.await(wanted);
  }

  /** Waits for what helpers have begun. */
  @Override
  public void close() {
    synchronized (this) {
      next = order.size();
    }
    try {
      for (Thread helper : helpers) {
        helper.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void help() {
    for (FutureTask<R> task; !workers.areWanted() && (task = claimNext()) != null; ) {
      task.run();
    }
  }

  /** An item past a doubtful result is asked for after all, so the doubt is over. */
  private synchronized FutureTask<R> claimAsked(int item) {
    int place = requireNonNull(places.get(item));
    next = Math.max(next, place + 1);
    if (place > doubtfulAfter) {
      doubtfulAfter = Integer.MAX_VALUE;
    }
    return taskAt(place);
  }

  private synchronized boolean hasNext() {
    return next < order.size() && doubtfulAfter == Integer.MAX_VALUE;
  }

  private synchronized @Nullable FutureTask<R> claimNext() {
    return hasNext() ? taskAt(next++) : null;
  }

  private FutureTask<R> taskAt(int place) {
    return tasks.computeIfAbsent(
        place, unused -> new FutureTask<>(() -> noted(place, work.apply(order.get(place)))));
  }

  private synchronized R noted(int place, R result) {
    if (castsDoubt.test(result)) {
      doubtfulAfter = Math.min(doubtfulAfter, place);
    }
    return result;
  }
}
