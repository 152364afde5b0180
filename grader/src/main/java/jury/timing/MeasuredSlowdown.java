package jury.timing;

import java.util.ArrayDeque;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import jury.parallel.Workers;
import jury.sandbox.Gauge;
import jury.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/**
 * Measures the slowdown of this machine while long runs are under way: the most by which any of a
 * gauge's pieces of work is slower than it has been at its best. Thread-safe.
 */
public final class MeasuredSlowdown implements Slowdown, AutoCloseable {
  private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  /** Single readings differ by a tenth even on a quiet machine. */
  private static final int AVERAGED = 3;

  /** The slowdown that is assumed where there is no gauge, or it has been killed. */
  private static final double ASSUMED = 2;

  private final @Nullable Gauge gauge;
  private final Set<Open> open = ConcurrentHashMap.newKeySet();
  private final Queue<long[]> recent = new ArrayDeque<>();
  private final long[] best =
      LongStream.generate(() -> Long.MAX_VALUE).limit(Gauge.PIECES).toArray();
  private volatile double latest = ASSUMED;
  private volatile boolean closed;

  private final class Open implements Watch {
    final long start = System.nanoTime();
    private final DoubleSummaryStatistics readings = new DoubleSummaryStatistics();

    synchronized void add(double reading) {
      readings.accept(reading);
    }

    /** Readings lag behind the machine, so a rise at the end counts in full. */
    @Override
    public synchronized double mean() {
      return Math.max(readings.getAverage(), latest);
    }

    @Override
    public void close() {
      open.remove(this);
    }
  }

  private MeasuredSlowdown(@Nullable Gauge gauge) {
    this.gauge = gauge;
  }

  /** To be called before anything is run, since it first learns the quiet speed. */
  public static MeasuredSlowdown start(Sandbox sandbox) {
    MeasuredSlowdown slowdown = new MeasuredSlowdown(sandbox.startGauge().orElse(null));
    for (int reading = 0; reading < AVERAGED; reading++) {
      slowdown.measure();
    }
    Workers.startAside(slowdown::follow);
    return slowdown;
  }

  @Override
  public int processors() {
    return Runtime.getRuntime().availableProcessors();
  }

  @Override
  public double now() {
    return latest;
  }

  @Override
  public Watch watch() {
    Open watch = new Open();
    open.add(watch);
    return watch;
  }

  @Override
  public void close() {
    closed = true;
    if (gauge != null) {
      gauge.close();
    }
  }

  private void follow() {
    while (!closed) {
      long now = System.nanoTime();
      if (open.stream().anyMatch(watch -> now - watch.start > PERIOD_NANOS / 2)) {
        measure();
        open.forEach(watch -> watch.add(latest));
      }
      LockSupport.parkNanos(PERIOD_NANOS);
    }
  }

  private void measure() {
    Optional<long[]> read = gauge == null ? Optional.empty() : gauge.read();
    if (read.isEmpty()) {
      latest = ASSUMED;
      return;
    }
    recent.add(read.get());
    if (recent.size() < AVERAGED) {
      return;
    }
    double slowdown = 1;
    for (int piece = 0; piece < Gauge.PIECES; piece++) {
      long nanos = 0;
      for (long[] reading : recent) {
        nanos += reading[piece];
      }
      best[piece] = Math.min(best[piece], nanos);
      slowdown = Math.max(slowdown, (double) nanos / Math.max(1, best[piece]));
    }
    recent.remove();
    latest = slowdown;
  }
}
