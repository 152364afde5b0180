package jury.sandbox;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Keeps the start and the end of a stream of any length, as the runner does. Thread-safe. */
final class HeadTailBuffer {
  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private long count;

  /** Reads a stream to its end, or until its process takes it away. */
  void drain(InputStream in) {
    byte[] buffer = new byte[8 * Box.KEPT_ERROR_BYTES];
    try (in) {
      for (int length; (length = in.read(buffer)) > 0; ) {
        add(buffer, length);
      }
    } catch (IOException closed) {
      add(new byte[] {'\n'}, 1);
    }
  }

  synchronized void add(byte[] bytes, int length) {
    int each = Box.KEPT_ERROR_BYTES;
    count += length;
    kept.write(bytes, 0, length);
    if (kept.size() > 2 * each) {
      byte[] all = kept.toByteArray();
      kept.reset();
      kept.write(all, 0, each);
      kept.write(all, all.length - each, each);
    }
  }

  /** The bytes so far, those that are not kept included. */
  synchronized long count() {
    return count;
  }

  synchronized byte[] bytes() {
    return kept.toByteArray();
  }
}
