package jury.text;

import java.io.IOException;
import java.io.InputStream;

/** A stream that reads blocks, and a single byte as the smallest of them. */
public abstract class BlockInputStream extends InputStream {
  @Override
  public abstract int read(byte[] buffer, int offset, int length) throws IOException;

  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }
}
