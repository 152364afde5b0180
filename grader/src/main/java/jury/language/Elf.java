package jury.language;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.LongStream;
import jury.text.Content;

/** Reads the one fact about a native program that cannot be measured by running it. */
final class Elf {
  private static final int MAGIC = 0x464C457F;
  private static final int HEADERS_BYTES = 4096;
  private static final int LOADED_SEGMENT = 1;

  private Elf() {}

  /** The bytes of each segment that is loaded, global arrays included; none for any other file. */
  static LongStream segmentSizes(Content binary) {
    byte[] file = binary.head(HEADERS_BYTES);
    ByteBuffer elf = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    if (file.length < 64 || elf.getInt(0) != MAGIC || file[4] != 2) {
      return LongStream.empty();
    }
    LongStream.Builder sizes = LongStream.builder();
    long header = elf.getLong(32);
    for (int left = elf.getChar(56);
        left > 0 && header >= 0 && header <= file.length - 48;
        left--) {
      if (elf.getInt((int) header) == LOADED_SEGMENT) {
        sizes.add(elf.getLong((int) header + 40));
      }
      header += elf.getChar(54);
    }
    return sizes.build();
  }
}
