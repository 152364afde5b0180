package jury.cli.terminal;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import jury.parallel.Listener;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears only on a terminal, and only once the work has taken a while. */
public final class Progress implements Listener.Task {
  private static final long QUIET_MILLIS = 500;
  private static final int WIDTH = 78;

  private final Terminal terminal;
  private final String task;
  private final long total;
  private final @Nullable Timer timer;
  private long done;
  private boolean closed;
  private @Nullable ProgressBar bar;

  public Progress(Terminal terminal, String task, long total) {
    this.terminal = terminal;
    this.task = task;
    this.total = total;
    timer = terminal.live() ? new Timer(true) : null;
    if (timer != null) {
      timer.schedule(
          new TimerTask() {
            @Override
            public void run() {
              show();
            }
          },
          QUIET_MILLIS);
    }
  }

  @Override
  public synchronized void step() {
    stepTo(done + 1);
  }

  @Override
  public synchronized void stepTo(long steps) {
    done = Math.min(steps, total);
    if (bar != null) {
      bar.stepTo(done);
    }
  }

  private synchronized void show() {
    if (!closed) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(total)
              .startsFrom(done, Duration.ofMillis(QUIET_MILLIS))
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .continuousUpdate()
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
              .build();
    }
  }

  private synchronized void draw(String line) {
    if (!closed) {
      terminal.err().print("\r" + line);
      terminal.err().flush();
    }
  }

  @Override
  public void close() {
    ProgressBar shown;
    synchronized (this) {
      closed = true;
      shown = bar;
    }
    if (timer != null) {
      timer.cancel();
    }
    if (shown != null) {
      shown.close();
      terminal.err().print("\r" + " ".repeat(WIDTH) + "\r");
    }
  }
}
