package jury.verdict;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is made on first use. A {@link JudgeFailure} is remembered like a value. */
public final class Lazy<T> implements Supplier<T> {
  private final Supplier<T> maker;
  private @Nullable T value;
  private @Nullable JudgeFailure failure;

  public Lazy(Supplier<T> maker) {
    this.maker = maker;
  }

  @Override
  public synchronized T get() {
    if (failure != null) {
      throw failure;
    }
    if (value == null) {
      try {
        value = maker.get();
      } catch (JudgeFailure e) {
        failure = e;
        throw e;
      }
    }
    return value;
  }

  /** The value, if it has been made. */
  public synchronized Optional<T> made() {
    return Optional.ofNullable(value);
  }
}
