package jury.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that can be read any number of times, and may be too many for the heap: an input, an answer
 * or an output. Thread-safe. A failure to read is an {@link UncheckedIOException}.
 */
public abstract class Content {
  /** Content up to this size is held in memory. */
  public static final int SMALL_BYTES = 1 << 20;

  public static final Content EMPTY = of(new byte[0]);

  private static final int BUFFER_BYTES = 1 << 16;

  private @Nullable String digest;
  private @Nullable String checksum;

  public abstract long size();

  public abstract InputStream open() throws IOException;

  /** The caller must not change the array. */
  public static Content of(byte[] bytes) {
    return new InMemory(bytes);
  }

  public static Content of(String text) {
    return of(text.getBytes(UTF_8));
  }

  /** A file, byte for byte. */
  public static Content of(Path file) {
    return of(Uncheck.get(() -> Files.size(file)), () -> Files.newInputStream(file));
  }

  /** Whatever a source gives, which must be the same bytes each time. */
  public static Content of(long size, IOSupplier<InputStream> source) {
    return new Content() {
      @Override
      public long size() {
        return size;
      }

      @Override
      public InputStream open() throws IOException {
        return source.get();
      }
    };
  }

  /** Reads a source once, to learn its size and that it can be read to the end. */
  public static Content measured(IOSupplier<InputStream> source) throws IOException {
    try (InputStream in = source.get()) {
      return of(IOUtils.consume(in), source);
    }
  }

  /** All of it, in an array that the caller must not change. */
  public byte[] bytes() {
    return head(Math.toIntExact(size()));
  }

  /** The first bytes, or all if there are fewer. */
  public byte[] head(int count) {
    try (InputStream in = open()) {
      return in.readNBytes(count);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** So many bytes from an offset on, or fewer at the end. */
  public byte[] part(long offset, int count) {
    try (InputStream in = open()) {
      IOUtils.skipFully(in, offset);
      return in.readNBytes(count);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void writeTo(OutputStream out) throws IOException {
    try (InputStream in = open()) {
      IOUtils.copyLarge(in, out, new byte[(int) Math.min(BUFFER_BYTES, size() + 1)]);
    }
  }

  /** Equal for equal bytes. It is worked out once. */
  public synchronized String digest() {
    if (digest == null) {
      MessageDigest sha = Digest.sha256();
      Uncheck.run(() -> writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), sha)));
      digest = HexFormat.of().formatHex(sha.digest());
    }
    return digest;
  }

  /** Like the digest, and a hundred times as fast; but anyone who wants to can forge it. */
  public final synchronized String checksum() {
    if (checksum == null) {
      Checksum one = new CRC32();
      Checksum other = new CRC32C();
      OutputStream toOne = new CheckedOutputStream(OutputStream.nullOutputStream(), one);
      Uncheck.run(() -> writeTo(new CheckedOutputStream(toOne, other)));
      long both = one.getValue() << Integer.SIZE | other.getValue();
      checksum = HexFormat.of().toHexDigits(both) + "-" + size();
    }
    return checksum;
  }

  /** Frees what holds the bytes, which may not be read afterwards. */
  public void release() {}

  public boolean hasSameBytesAs(Content other) {
    if (size() != other.size()) {
      return false;
    }
    if (size() <= SMALL_BYTES) {
      return Arrays.equals(bytes(), other.bytes());
    }
    try (InputStream own = open();
        InputStream theirs = other.open()) {
      byte[] left = new byte[BUFFER_BYTES];
      byte[] right = new byte[BUFFER_BYTES];
      for (int length; (length = own.readNBytes(left, 0, left.length)) > 0; ) {
        if (!Arrays.equals(left, 0, length, right, 0, theirs.readNBytes(right, 0, length))) {
          return false;
        }
      }
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether an ASCII text occurs in it. */
  public boolean contains(String text) {
    try (InputStream in = open()) {
      String window = "";
      for (byte[] piece = in.readNBytes(BUFFER_BYTES);
          piece.length > 0;
          piece = in.readNBytes(BUFFER_BYTES)) {
        window =
            window.substring(Math.max(0, window.length() - text.length()))
                + new String(piece, ISO_8859_1);
        if (window.contains(text)) {
          return true;
        }
      }
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The first bytes as text, followed by an ellipsis if there are more. */
  public String excerpt(int maxBytes) {
    return Text.excerpt(head(maxBytes + 1), maxBytes);
  }

  private static final class InMemory extends Content {
    private final byte[] bytes;

    InMemory(byte[] bytes) {
      this.bytes = bytes;
    }

    @Override
    public long size() {
      return bytes.length;
    }

    @Override
    public InputStream open() {
      return new ByteArrayInputStream(bytes);
    }

    @Override
    public byte[] bytes() {
      return bytes;
    }

    @Override
    public byte[] head(int count) {
      return count >= bytes.length ? bytes : Arrays.copyOf(bytes, count);
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
      out.write(bytes);
    }
  }
}
