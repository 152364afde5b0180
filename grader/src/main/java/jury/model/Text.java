package jury.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Text as people save it, and as it is safe to show. */
public final class Text {
  private Text() {}

  /** A saved file without its byte-order mark; one marked as UTF-16 becomes UTF-8. */
  public static byte[] unmarked(byte[] file) {
    if (file.length == 0 || file[0] >= 0) {
      return file;
    }
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setByteArray(file)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      String charset = in.getBOMCharsetName();
      byte[] rest = in.readAllBytes();
      return charset == null || charset.equals("UTF-8")
          ? rest
          : new String(rest, charset).getBytes(UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** One line in which control, direction and other invisible characters are spelled out. */
  public static String visible(String text) {
    if (isPlainAscii(text)) {
      return text;
    }
    StringBuilder shown = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int point = text.codePointAt(at);
      at += Character.charCount(point);
      if (!isInvisible(point)) {
        shown.appendCodePoint(point);
      } else if (point < 0x80) {
        shown.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) point));
      } else {
        shown
            .append("\\u{")
            .append(Integer.toHexString(point).toUpperCase(Locale.ROOT))
            .append('}');
      }
    }
    return shown.toString();
  }

  /** The first bytes as text, followed by an ellipsis if there are more. */
  public static String excerpt(byte[] bytes, int most) {
    return new String(bytes, 0, Math.min(bytes.length, most), UTF_8)
        + (bytes.length > most ? "…" : "");
  }

  /** The non-empty parts between separators. */
  public static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int found = text.indexOf(separator, start);
      int end = found < 0 ? text.length() : found;
      if (end > start) {
        parts.add(text.substring(start, end));
      }
      start = end + 1;
    }
    return parts;
  }

  /** "1 case", "2 cases". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The first few items, and how many more there are. */
  public static String some(List<String> items) {
    int shown = Math.min(items.size(), 5);
    return String.join(", ", items.subList(0, shown))
        + (items.size() > shown ? " and " + (items.size() - shown) + " more" : "");
  }

  /** A number with at most two decimals and no trailing zeros. */
  public static String number(double value) {
    return BigDecimal.valueOf(value)
        .setScale(2, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  private static boolean isPlainAscii(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) < ' ' || text.charAt(at) > '~') {
        return false;
      }
    }
    return true;
  }

  private static boolean isInvisible(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      case Character.SPACE_SEPARATOR -> point != ' ';
      default -> point == 0xFFFE || point == 0xFFFF;
    };
  }
}
