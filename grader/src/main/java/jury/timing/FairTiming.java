package jury.timing;

import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import jury.parallel.Turns;
import jury.parallel.Workers;
import jury.problem.Limits;
import jury.sandbox.Execution;

/**
 * Decides, for the runs of one program, how far past the time limit each may go, and which are
 * repeated. Neighbours slow a run by sharing caches and cores, so a run past the limit is repeated
 * with fewer neighbours, unless they cannot be the cause. Thread-safe.
 */
public final class FairTiming {
  /**
   * Until a program has been far too slow, its runs may take this multiple of the time limit, and a
   * run over the limit but below that is repeated.
   */
  public static final int FULL_LIMITS = 2;

  /** Such a program may have been slowed by this factor more than the gauge shows. */
  private static final double GAUGE_ERROR = 1.5;

  /** The gauge's readings differ by this factor even while the machine's load stays the same. */
  private static final double GAUGE_NOISE = 1.1;

  /**
   * A repeat is stopped at this multiple of the limit, or at a higher slowdown: it need only show
   * whether it is a close call.
   */
  private static final double REPEAT_LIMITS = 1.3;

  /** Each round of repeats divides the number of simultaneous runs by this. */
  private static final int QUIET_DIVISOR = 4;

  private final Turns turns;
  private final Supplier<? extends Slowdown> slowdown;
  private final Limits limits;
  private final Goal goal;
  private volatile boolean farTooSlow;

  /** Whether a run far past the limit awaits its repeat. Meanwhile other runs get no extra time. */
  private volatile boolean farPastInDoubt;

  public enum Goal {
    /** Only to know which side of the limit each run is on. */
    VERDICTS,
    /** To know each run's time, up to twice the limit. */
    TIMES
  }

  /** What a finished attempt says about the machine's part in it. */
  public enum TimingStatus {
    /** It kept to the time limit, or its time does not matter. */
    SETTLED,
    OVER_TIME,
    /** It seemed to sleep past its limit, but may have been waiting for a processor. */
    OVERSLEPT,
    /** Something outside may have ended it, as a machine that is short of memory does at random. */
    DISTURBED
  }

  public record Attempt<T>(T result, TimingStatus status, long cpuMillis) {}

  /** The slowdown is not asked for until a run is made. */
  public FairTiming(Turns turns, Supplier<? extends Slowdown> slowdown, Limits limits, Goal goal) {
    this.turns = turns;
    this.slowdown = slowdown;
    this.limits = limits;
    this.goal = goal;
  }

  /**
   * Makes a run, and repeats it as need be.
   *
   * @param attempt makes it once, and stops it after the given CPU milliseconds
   * @param discard frees a result that does not count
   */
  public <T> T run(LongFunction<Attempt<T>> attempt, Consumer<T> discard) {
    Watched<T> last = turns.amongOthers(() -> watched(attempt, firstCutOff()));
    if (last.attempt.status() == TimingStatus.DISTURBED) {
      discard.accept(last.attempt.result());
      return settled(turns.alone(() -> watched(attempt, cutOff(FULL_LIMITS))));
    }
    if (!needsRepeat(last)) {
      return settled(last);
    }
    farPastInDoubt |= limits.isFarPastTimeLimit(last.attempt.cpuMillis());
    // A quiet machine blocks other work, so wait until workers are idle and repeats can be batched.
    Workers.awaitIdleSlot();
    int atOnce = Math.min(Workers.slotsHere(), slowdown.get().processors());
    boolean again = needsRepeat(last);
    while (again) {
      atOnce = Math.max(1, atOnce / QUIET_DIVISOR);
      Watched<T> earlier = last;
      last = turns.amongAtMost(atOnce, () -> repeat(earlier, attempt, discard));
      again = atOnce > 1 && (last.attempt.status() == TimingStatus.DISTURBED || mayBeInTime(last));
    }
    farPastInDoubt = false;
    return settled(last);
  }

  /** Repeats a run, unless another case has meanwhile shown that the program is far too slow. */
  private <T> Watched<T> repeat(
      Watched<T> earlier, LongFunction<Attempt<T>> attempt, Consumer<T> discard) {
    if (earlier.attempt.status() != TimingStatus.DISTURBED && !needsRepeat(earlier)) {
      return earlier;
    }
    discard.accept(earlier.attempt.result());
    Watched<T> again = watched(attempt, cutOff(Math.max(REPEAT_LIMITS, slowdown.get().now())));
    if (!mayBeInTime(again)) {
      note(again.attempt.status(), again.attempt.cpuMillis());
    }
    return again;
  }

  /** Whether a stored run says all that a new one would. */
  public boolean isEnough(Execution stored) {
    boolean cutShort =
        stored.stop() == Execution.Stop.CPU
            && stored.signal() != 0
            && stored.cpuMillis() < FULL_LIMITS * limits.timeMillis();
    return goal == Goal.VERDICTS || !cutShort;
  }

  /** Takes note of a run that counts, whether made or recalled. */
  public void note(TimingStatus status, long cpuMillis) {
    if (status == TimingStatus.OVERSLEPT
        || (status == TimingStatus.OVER_TIME && limits.isFarPastTimeLimit(cpuMillis))) {
      farTooSlow = true;
    }
  }

  public boolean wasFarTooSlow() {
    return farTooSlow;
  }

  private record Watched<T>(Attempt<T> attempt, long cutOff, double slowdown) {}

  private <T> Watched<T> watched(LongFunction<Attempt<T>> attempt, long cutOff) {
    try (Slowdown.Watch watch = slowdown.get().watch()) {
      return new Watched<>(attempt.apply(cutOff), cutOff, watch.mean());
    }
  }

  private long firstCutOff() {
    if (farTooSlow || farPastInDoubt) {
      return cutOff(slowdown.get().now());
    }
    return cutOff(Math.max(FULL_LIMITS, GAUGE_NOISE * GAUGE_ERROR * slowdown.get().now()));
  }

  private long cutOff(double timeLimits) {
    return Math.round(
        Math.max(timeLimits, goal == Goal.TIMES ? FULL_LIMITS : 1) * limits.timeMillis());
  }

  private boolean needsRepeat(Watched<?> run) {
    if (run.attempt.status() == TimingStatus.OVERSLEPT) {
      return !farTooSlow;
    }
    if (farTooSlow) {
      return mayBeInTime(run);
    }
    return mayBeUnder(run, Math.max(GAUGE_ERROR, FULL_LIMITS / run.slowdown));
  }

  /**
   * Whether the slowdown alone may have taken a run past the limit. One that was stopped has had
   * the time for the slowdown at its start, so only a clear rise since then counts.
   */
  private boolean mayBeInTime(Watched<?> run) {
    return mayBeUnder(run, run.attempt.cpuMillis() < run.cutOff ? 1 : 1 / GAUGE_NOISE);
  }

  /**
   * Whether a run past the limit would take under so many limits on a quiet machine, by the gauge.
   */
  private boolean mayBeUnder(Watched<?> run, double timeLimits) {
    return run.attempt.status() == TimingStatus.OVER_TIME
        && run.attempt.cpuMillis() < Math.round(timeLimits * run.slowdown * limits.timeMillis());
  }

  private <T> T settled(Watched<T> run) {
    note(run.attempt.status(), run.attempt.cpuMillis());
    return run.attempt.result();
  }
}
