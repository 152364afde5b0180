package jury.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Undoes what editors and Windows add to a text file: a byte-order mark, and CR before LF. */
public final class TextNormalizer {
  private static final int BUFFER_BYTES = 1 << 16;

  private TextNormalizer() {}

  /** The bytes without a byte-order mark; those marked as UTF-16 become UTF-8. */
  public static byte[] withoutByteOrderMark(byte[] file) {
    return mayBeMarked(file)
        ? Uncheck.get(() -> withoutByteOrderMark(new ByteArrayInputStream(file)).readAllBytes())
        : file;
  }

  public static Content withoutByteOrderMark(Content file) {
    if (!mayBeMarked(file.head(1))) {
      return file;
    }
    return file.size() <= Content.SMALL_BYTES
        ? Content.of(withoutByteOrderMark(file.bytes()))
        : Uncheck.get(() -> Content.measured(() -> withoutByteOrderMark(file.open())));
  }

  /** The text with LF for each CRLF. A file with a NUL in it is not text, and stays as it is. */
  public static Content withUnixLines(Content file) {
    return Uncheck.get(
        () ->
            holds(file, '\r') && !holds(file, '\0')
                ? Content.measured(() -> new UnixLines(file.open()))
                : file);
  }

  /** The text with one more line break at its end. */
  public static Content plusLineBreak(Content text) {
    return Content.of(
        text.size() + 1,
        () -> new SequenceInputStream(text.open(), new ByteArrayInputStream(new byte[] {'\n'})));
  }

  /** Looks at eight bytes at a time, since all of every case passes through here. */
  private static boolean holds(Content file, char symbol) throws IOException {
    long ones = 0x0101010101010101L;
    long wanted = ones * symbol;
    byte[] buffer = new byte[(int) Math.min(BUFFER_BYTES, file.size() + 1)];
    long[] words = new long[buffer.length / Long.BYTES];
    try (InputStream in = file.open()) {
      for (int length; (length = in.readNBytes(buffer, 0, buffer.length)) > 0; ) {
        int count = length / Long.BYTES;
        ByteBuffer.wrap(buffer).order(ByteOrder.nativeOrder()).asLongBuffer().get(words, 0, count);
        long zeroBytes = 0;
        for (int at = 0; at < count; at++) {
          long word = words[at] ^ wanted;
          zeroBytes |= (word - ones) & ~word;
        }
        for (int at = count * Long.BYTES; at < length; at++) {
          zeroBytes |= buffer[at] == symbol ? -1 : 0;
        }
        if ((zeroBytes & ones << 7) != 0) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean mayBeMarked(byte[] start) {
    return start.length > 0 && start[0] < 0;
  }

  private static InputStream withoutByteOrderMark(InputStream file) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(file)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    String charset = in.getBOMCharsetName();
    return charset == null || charset.equals("UTF-8")
        ? in
        : ReaderInputStream.builder()
            .setReader(new InputStreamReader(in, charset))
            .setCharset(UTF_8)
            .get();
  }

  /** The library's stream of this kind also turns a lone CR into LF, which is not the same text. */
  private static final class UnixLines extends BlockInputStream {
    private final PushbackInputStream in;

    UnixLines(InputStream in) {
      this.in = new PushbackInputStream(in);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int read = in.read(buffer, offset, length);
      if (read <= 0) {
        return read;
      }
      int last = offset + read - 1;
      int kept = offset;
      for (int at = offset; at < last; at++) {
        if (buffer[at] != '\r' || buffer[at + 1] != '\n') {
          buffer[kept++] = buffer[at];
        }
      }
      buffer[kept++] = buffer[last] == '\r' && takeLineFeed() ? (byte) '\n' : buffer[last];
      return kept - offset;
    }

    private boolean takeLineFeed() throws IOException {
      int next = in.read();
      if (next >= 0 && next != '\n') {
        in.unread(next);
      }
      return next == '\n';
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
