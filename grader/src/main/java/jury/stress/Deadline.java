package jury.stress;

import java.time.Duration;

/** The moment when a budget of time is spent. */
public record Deadline(long nanos) {
  public static Deadline in(Duration budget) {
    return new Deadline(System.nanoTime() + budget.toNanos());
  }

  public static Deadline never() {
    return in(Duration.ofDays(36_500));
  }

  Duration left() {
    return Duration.ofNanos(Math.max(0, nanos - System.nanoTime()));
  }

  boolean hasPassed() {
    return left().isZero();
  }

  /** The end of the first of some equal shares of what is left. */
  Deadline shareOf(int parts) {
    return in(left().dividedBy(parts));
  }
}
