package jury.intake.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.util.stream.IntStream;
import java.util.zip.ZipException;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * The central directory of a zip, mapped outside the heap. A record is addressed by its position.
 * Zip libraries keep objects for every entry, which for a contest of a million outputs is several
 * times the heap that grading needs; they also refuse a whole zip for one encrypted entry.
 */
final class ZipDirectory {
  private static final int END = 0x06054b50;
  private static final int END_64_LOCATOR = 0x07064b50;
  private static final int RECORD = 0x02014b50;
  private static final int END_SIZE = 22;
  private static final int RECORD_SIZE = 46;
  private static final int LOCAL_HEADER_SIZE = 30;
  private static final long IN_EXTRA_FIELD = 0xFFFFFFFFL;
  private static final int UTF_8_FLAG = 1 << 11;
  private static final int ZIP_64_FIELD = 0x0001;
  private static final int UNICODE_PATH_FIELD = 0x7075;

  private final FileChannel channel;
  private final ByteBuffer records;

  /** Where an entry's bytes lie and how they are packed. */
  record Data(int method, boolean encrypted, long crc, long size, long packedSize, long header) {}

  ZipDirectory(FileChannel channel) throws IOException {
    this.channel = channel;
    long tailStart = Math.max(0, channel.size() - END_SIZE - 0xFFFF - 20);
    ByteBuffer tail = read(tailStart, (int) (channel.size() - tailStart));
    int end = tail.limit() - END_SIZE;
    while (end >= 0 && tail.getInt(end) != END) {
      end--;
    }
    if (end < 0) {
      throw new ZipException("is not a zip, or is cut short");
    }
    long size = Integer.toUnsignedLong(tail.getInt(end + 12));
    long start = Integer.toUnsignedLong(tail.getInt(end + 16));
    if (end >= 20 && tail.getInt(end - 20) == END_64_LOCATOR) {
      ByteBuffer end64 = read(tail.getLong(end - 12), 56);
      size = end64.getLong(40);
      start = end64.getLong(48);
    }
    if (start < 0 || size < 0 || size > Integer.MAX_VALUE || start > channel.size() - size) {
      throw damaged();
    }
    records =
        channel.map(FileChannel.MapMode.READ_ONLY, start, size).order(ByteOrder.LITTLE_ENDIAN);
  }

  int byteSize() {
    return records.limit();
  }

  /** The records' positions; at most one more than the given number. */
  int[] positions(int most) throws ZipException {
    IntStream.Builder positions = IntStream.builder();
    for (int at = 0, count = 0; at < records.limit() && count <= most; count++) {
      if (at > records.limit() - RECORD_SIZE || records.getInt(at) != RECORD) {
        throw damaged();
      }
      positions.add(at);
      at += RECORD_SIZE + unsigned(at + 28) + unsigned(at + 30) + unsigned(at + 32);
      if (at > records.limit() || at < 0) {
        throw damaged();
      }
    }
    return positions.build().toArray();
  }

  /** Whether some name that does not state its encoding is not UTF-8. */
  boolean hasNamesInCodePage(int[] positions) {
    return IntStream.of(positions)
        .anyMatch(at -> !statesUtf8(at) && new String(name(at), UTF_8).contains("\uFFFD"));
  }

  private boolean statesUtf8(int at) {
    return (unsigned(at + 8) & UTF_8_FLAG) != 0 || extraField(at, UNICODE_PATH_FIELD) != null;
  }

  private byte[] name(int at) {
    ByteBuffer unicode = extraField(at, UNICODE_PATH_FIELD);
    ByteBuffer name =
        unicode != null && unicode.remaining() > 5
            ? unicode.position(5)
            : records.slice(at + RECORD_SIZE, unsigned(at + 28));
    byte[] bytes = new byte[name.remaining()];
    name.get(bytes);
    return bytes;
  }

  /** The entry's path, with forward slashes. Unless it states otherwise, it is in the code page. */
  String path(int at, @Nullable Charset codePage) {
    String decoded = codePage == null || statesUtf8(at) ? null : new String(name(at), codePage);
    // Bytes that the code page lacks would make different names alike.
    String path =
        decoded == null || decoded.contains("\uFFFD") ? FileNames.decode(name(at)) : decoded;
    return path.indexOf('/') < 0 ? path.replace('\\', '/') : path;
  }

  boolean isLink(int at) {
    return (unsigned(at + 40) & 0xF000) == 0xA000;
  }

  Data data(int at) {
    ByteBuffer wide = extraField(at, ZIP_64_FIELD);
    long size = widened(at + 24, wide);
    long packedSize = widened(at + 20, wide);
    long header = widened(at + 42, wide);
    boolean encrypted = (unsigned(at + 8) & 1) != 0;
    return new Data(
        unsigned(at + 10),
        encrypted,
        Integer.toUnsignedLong(records.getInt(at + 16)),
        size,
        packedSize,
        header);
  }

  /** The position in the file of an entry's first packed byte. */
  long start(Data data) throws IOException {
    ByteBuffer header = read(data.header(), LOCAL_HEADER_SIZE);
    long start = data.header() + LOCAL_HEADER_SIZE + header.getChar(26) + header.getChar(28);
    if (data.size() < 0 || data.packedSize() < 0 || data.packedSize() > channel.size() - start) {
      throw damaged();
    }
    return start;
  }

  static ZipException damaged() {
    return new ZipException("is damaged; make the zip again");
  }

  private long widened(int field, @Nullable ByteBuffer wide) {
    long value = Integer.toUnsignedLong(records.getInt(field));
    return value == IN_EXTRA_FIELD && wide != null && wide.remaining() >= Long.BYTES
        ? wide.getLong()
        : value;
  }

  private @Nullable ByteBuffer extraField(int at, int id) {
    int field = at + RECORD_SIZE + unsigned(at + 28);
    int end = field + unsigned(at + 30);
    for (; field + 4 <= end; field += 4 + unsigned(field + 2)) {
      if (unsigned(field) == id && field + 4 + unsigned(field + 2) <= end) {
        return records.slice(field + 4, unsigned(field + 2)).order(ByteOrder.LITTLE_ENDIAN);
      }
    }
    return null;
  }

  private int unsigned(int at) {
    return records.getChar(at);
  }

  private ByteBuffer read(long position, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    while (bytes.hasRemaining()) {
      if (position < 0
          || position > channel.size()
          || channel.read(bytes, position + bytes.position()) < 0) {
        throw damaged();
      }
    }
    return bytes;
  }
}
