package jury.report;

import java.util.HexFormat;

/**
 * The checksum of a JSON value, built from those of its parts. It goes by the value alone, so
 * spacing, the order of an object's fields and the spelling of numbers and escapes do not change
 * it. It shows damage; it is no signature. Stored reports hold it, so it must never change.
 */
final class Checksum {
  /** The report's own field, which is the checksum of all its others. */
  static final String FIELD = "checksum";

  static final long NULL = 1;
  static final long EMPTY_ARRAY = 2;
  static final long EMPTY_OBJECT = 3;
  private static final long FALSE = 4;
  private static final long TRUE = 5;
  private static final long NUMBER = 6;

  private Checksum() {}

  static long of(boolean flag) {
    return flag ? TRUE : FALSE;
  }

  /** Adding 0 makes -0 into 0, as some tools do. */
  static long of(double number) {
    return chain(NUMBER, Double.doubleToLongBits(number + 0.0));
  }

  /** FNV-1a, over its UTF-16 units. */
  static long of(String text) {
    long sum = 0xCBF29CE484222325L;
    for (int at = 0; at < text.length(); at++) {
      sum = (sum ^ text.charAt(at)) * 0x100000001B3L;
    }
    return sum;
  }

  static long withItem(long array, long item) {
    return chain(array, item);
  }

  static long withField(long object, String name, long value) {
    return object + chain(of(name), value);
  }

  static String text(long checksum) {
    return HexFormat.of().toHexDigits(checksum);
  }

  /** A change to either part alone always changes the result. */
  private static long chain(long first, long second) {
    return scramble(scramble(first) + second);
  }

  /** SplitMix64's last step. */
  private static long scramble(long value) {
    long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
