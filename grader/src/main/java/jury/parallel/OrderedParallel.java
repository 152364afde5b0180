package jury.parallel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** Works on items in parallel and hands the results on in the items' order. */
public final class OrderedParallel {
  private OrderedParallel() {}

  /**
   * Returns when all results are handed on, or throws the first failure in order.
   *
   * @param ahead how many results may wait for an earlier one, which bounds memory
   * @param sink called on the caller's thread
   */
  public static <T, R> void map(
      List<T> items, int jobs, int ahead, Function<T, R> work, Consumer<R> sink) {
    if (jobs == 1) {
      items.forEach(item -> sink.accept(work.apply(item)));
      return;
    }
    ExecutorService pool =
        Executors.newFixedThreadPool(
            jobs,
            task -> {
              Thread thread = new Thread(task, "judge");
              thread.setDaemon(true);
              return thread;
            });
    try {
      Deque<Future<R>> pending = new ArrayDeque<>();
      for (T item : items) {
        pending.add(pool.submit(() -> work.apply(item)));
        if (pending.size() > jobs + ahead) {
          sink.accept(await(pending.remove()));
        }
      }
      while (!pending.isEmpty()) {
        sink.accept(await(pending.remove()));
      }
    } finally {
      pool.shutdownNow();
    }
  }

  /** Waits for a result, and throws what its work threw. */
  public static <R> R await(Future<R> result) {
    try {
      return result.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    }
  }
}
