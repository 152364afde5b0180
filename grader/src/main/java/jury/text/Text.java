package jury.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Text as people save it, and as it is safe to show. */
public final class Text {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+");

  private static final int BLACK_FLAG = 0x1F3F4;

  private Text() {}

  /** A finite decimal number, with or without an exponent; NaN for any other text. */
  public static double decimal(String text) {
    double value = DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    return Double.isFinite(value) ? value : Double.NaN;
  }

  /**
   * One line in which control, direction and other invisible characters are spelled out, and so are
   * unusual spaces. For quoting text in which such a character may be the mistake.
   */
  public static String visible(String text) {
    return spelledOut(text, false);
  }

  /** As {@link #visible}, but the spaces and marks that people's names are written with stay. */
  public static String escapeKeepingNameMarks(String text) {
    return spelledOut(text, true);
  }

  private static String spelledOut(String text, boolean forNames) {
    if (isPlainAscii(text)) {
      return text;
    }
    StringBuilder shown = new StringBuilder();
    int lastShown = ' ';
    for (int point : text.codePoints().toArray()) {
      boolean space = Character.getType(point) == Character.SPACE_SEPARATOR;
      if (space ? forNames || point == ' ' : !isInvisible(point)) {
        shown.appendCodePoint(point);
        lastShown = space ? ' ' : point;
      } else if (forNames && isScriptMark(point) && lastShown >= 0x80) {
        shown.appendCodePoint(point);
        lastShown = ' ';
      } else if (forNames && isFlagTag(point) && lastShown == BLACK_FLAG) {
        shown.appendCodePoint(point);
      } else {
        shown.append(escaped(point));
        lastShown = ' ';
      }
    }
    return shown.toString();
  }

  private static String escaped(int point) {
    return point < 0x80
        ? "\\x" + HexFormat.of().withUpperCase().toHexDigits((byte) point)
        : "\\u{" + Integer.toHexString(point).toUpperCase(Locale.ROOT) + "}";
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
  public static String abbreviatedList(List<String> items) {
    int shown = Math.min(items.size(), 5);
    return String.join(", ", items.subList(0, shown))
        + (items.size() > shown ? " and " + (items.size() - shown) + " more" : "");
  }

  /** A number with at most two decimals and no trailing zeros. */
  public static String number(double value) {
    return number(BigDecimal.valueOf(value));
  }

  public static String number(BigDecimal value) {
    return value.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
  }

  /** A number with all its digits and no trailing zeros, such as 1.5 or 1e-9. */
  public static String exact(double value) {
    BigDecimal number = BigDecimal.valueOf(value).stripTrailingZeros();
    return number.scale() > 4 ? number.toString().replace('E', 'e') : number.toPlainString();
  }

  /** A share such as 0.125, as "12.5%". */
  public static String percent(double share) {
    return number(100 * share) + "%";
  }

  /** Such as "1.5 s". */
  public static String seconds(long millis) {
    return exact(millis / 1000.0) + " s";
  }

  /** "a", "a or b", "a, b or c". */
  public static String alternatives(Collection<?> items) {
    List<String> words = items.stream().map(String::valueOf).toList();
    int last = words.size() - 1;
    return last <= 0
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + " or " + words.get(last);
  }

  private static boolean isPlainAscii(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) < ' ' || text.charAt(at) > '~') {
        return false;
      }
    }
    return true;
  }

  /**
   * Persian, Hebrew, Thai, Mongolian and emoji are written with these marks, which join, part or
   * direct the letters beside them. After an ASCII letter, one could only disguise a name.
   */
  private static boolean isScriptMark(int point) {
    return (point >= 0x200B && point <= 0x200F) || point == 0x061C || point == 0x180E;
  }

  /** After a black flag, these make it the flag of a region, such as Wales. */
  private static boolean isFlagTag(int point) {
    return point >= 0xE0020 && point <= 0xE007F;
  }

  private static boolean isInvisible(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> point == 0xFFFE || point == 0xFFFF;
    };
  }
}
