package jury.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Drains a process's standard error, and keeps its start and its end, as the runner does. */
final class ErrorEnds {
  private static final int PATIENCE_SECONDS = 5;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private final AtomicLong count = new AtomicLong();
  private final Thread reader;

  ErrorEnds(InputStream errors) {
    reader = new Thread(() -> drain(errors), "errors");
    reader.setDaemon(true);
    reader.start();
  }

  /** The bytes so far, those that are not kept included. */
  long count() {
    return count.get();
  }

  /** Waits for the end, unless a child that the program left keeps the stream open. */
  byte[] await() {
    try {
      reader.join(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return kept.toByteArray();
  }

  private void drain(InputStream errors) {
    int each = Box.KEPT_ERROR_BYTES;
    byte[] buffer = new byte[8 * each];
    try (errors) {
      for (int length; (length = errors.read(buffer)) > 0; count.addAndGet(length)) {
        kept.write(buffer, 0, length);
        if (kept.size() > 2 * each) {
          byte[] all = kept.toByteArray();
          kept.reset();
          kept.write(all, 0, each);
          kept.write(all, all.length - each, each);
        }
      }
    } catch (IOException closed) {
      kept.writeBytes("…".getBytes(UTF_8));
    }
  }
}
