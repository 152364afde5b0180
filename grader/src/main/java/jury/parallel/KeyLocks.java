package jury.parallel;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets one thread at a time work on each key. */
public final class KeyLocks {
  private final Map<String, CompletableFuture<@Nullable Void>> busy = new ConcurrentHashMap<>();

  public <T extends @Nullable Object> T holding(String key, Supplier<T> work) {
    CompletableFuture<@Nullable Void> done = new CompletableFuture<>();
    for (CompletableFuture<@Nullable Void> other; (other = busy.putIfAbsent(key, done)) != null; ) {
      Workers.leaveSlot();
      other.join();
    }
    try {
      return work.get();
    } finally {
      busy.remove(key);
      done.complete(null);
    }
  }
}
