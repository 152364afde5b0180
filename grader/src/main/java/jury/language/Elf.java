package jury.language;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import jury.text.Content;

/** Reads the one fact about a native program that cannot be measured by running it. */
final class Elf {
  private static final int MAGIC = 0x464C457F;
  private static final int HEADERS_BYTES = 4096;
  private static final int LOADED_SEGMENT = 1;

  private Elf() {}

  /** The bytes of its largest segment, global arrays included; 0 for any other kind of file. */
  static long largestSegment(Content binary) {
    byte[] file = binary.head(HEADERS_BYTES);
    ByteBuffer elf = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    if (file.length < 64 || elf.getInt(0) != MAGIC || file[4] != 2) {
      return 0;
    }
    long largest = 0;
    long header = elf.getLong(32);
    for (int left = elf.getChar(56);
        left > 0 && header >= 0 && header <= file.length - 48;
        left--) {
      if (elf.getInt((int) header) == LOADED_SEGMENT) {
        largest = Math.max(largest, elf.getLong((int) header + 40));
      }
      header += elf.getChar(54);
    }
    return largest;
  }
}
