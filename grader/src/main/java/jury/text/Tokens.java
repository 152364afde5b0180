package jury.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

/** A cursor over the whitespace-separated tokens of some bytes. It copies nothing. */
public final class Tokens {
  /** A message shows this many bytes of a token. */
  public static final int MAX_QUOTED = 40;

  static final int MAX_CHARACTER_BYTES = 4;

  private static final int MAX_LONG_DIGITS = 18;

  private final byte[] bytes;

  private int start;
  private int end;

  public Tokens(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Moves to the next token; false at the end. */
  public boolean next() {

    int at = end;
    while (at < bytes.length && isSpace(bytes[at])) {
      at++;
    }
    start = at;
    while (at < bytes.length && !isSpace(bytes[at])) {
      at++;
    }
    end = at;
    return end > start;
  }

  public int length() {
    return end - start;
  }

  /** One of the token's bytes, with an ASCII letter as a capital. */
  public int capitalAt(int index) {
    return capital(bytes[start + index]);
  }

  /** Whether the token is this word, given in ASCII capitals, in any letter case. */
  public boolean is(byte[] capitals) {
    if (capitals.length != length()) {
      return false;
    }
    for (int at = 0; at < capitals.length; at++) {
      if (capital(bytes[start + at]) != capitals[at]) {
        return false;
      }
    }
    return true;
  }

  /** Whether the token is {@code 0|[1-9][0-9]*}, of any length. */
  public boolean isNumber() {
    for (int at = start; at < end; at++) {
      if (bytes[at] < '0' || bytes[at] > '9') {
        return false;
      }
    }
    return length() == 1 || (length() > 1 && bytes[start] != '0');
  }

  /** The value of a number, or -1 if it has more than 18 digits, which no count or answer has. */
  public long number() {
    if (length() > MAX_LONG_DIGITS) {
      return -1;
    }
    long value = 0;
    for (int at = start; at < end; at++) {
      value = 10 * value + (bytes[at] - '0');
    }
    return value;
  }

  /** The token's line, from 1. LF, CRLF and CR each end a line. Costs a pass over the bytes. */
  public int line() {
    int line = 1;
    for (int at = 0; at < start; at++) {
      boolean beforeLf = at + 1 < bytes.length && bytes[at + 1] == '\n';
      if (bytes[at] == '\n' || (bytes[at] == '\r' && !beforeLf)) {
        line++;
      }
    }
    return line;
  }

  /** The whole token, one character for each byte. */
  public String text() {
    return new String(bytes, start, length(), ISO_8859_1);
  }

  public String shown() {
    return shown(bytes, start, length());
  }

  /**
   * A token for a message: shortened, with invisible characters and bad bytes spelled out. Only its
   * first {@link #MAX_QUOTED} bytes and one more need be in the array.
   */
  public static String shown(byte[] bytes, int start, long length) {
    int kept = (int) Math.min(length, MAX_QUOTED);
    while (kept < length && kept > MAX_QUOTED - 3 && continuesCharacter(bytes[start + kept])) {
      kept--; // never cut inside a character
    }
    String text =
        Text.visible(FileNames.decode(Arrays.copyOfRange(bytes, start, start + kept), "\\x"));
    return kept == length ? text : text + "… (" + length + " bytes)";
  }

  /**
   * Like {@link #shown(byte[], int, long)}, for a token of any length that begins at an offset in a
   * text. A long one is shown around the byte at which it differs from another.
   */
  static String shownAround(Content text, long start, long length, long differsAt) {
    long skipped = differsAt < MAX_QUOTED - MAX_CHARACTER_BYTES ? 0 : differsAt - MAX_QUOTED / 2;
    byte[] bytes = text.part(start + skipped, MAX_QUOTED + MAX_CHARACTER_BYTES);
    if (skipped == 0) {
      return shown(bytes, 0, length);
    }
    int first = characterStart(bytes, MAX_CHARACTER_BYTES - 1);
    boolean reachesEnd = length - skipped <= MAX_QUOTED;
    int end = reachesEnd ? (int) (length - skipped) : characterStart(bytes, MAX_QUOTED);
    return "…" + shown(bytes, first, end - first) + (reachesEnd ? "" : "…");
  }

  /** The index at which the UTF-8 character that holds a byte begins. */
  static int characterStart(byte[] bytes, int index) {
    int start = index;
    while (start > Math.max(0, index - MAX_CHARACTER_BYTES + 1)
        && start < bytes.length
        && continuesCharacter(bytes[start])) {
      start--;
    }
    return start;
  }

  /** Whether a byte of UTF-8 is one of a character's later ones. */
  static boolean continuesCharacter(byte b) {
    return (b & 0xC0) == 0x80;
  }

  public String quoted() {
    return '"' + shown() + '"';
  }

  /** Space, TAB, LF, VT, FF or CR. */
  public static boolean isSpace(int b) {
    return b <= ' ' && (b == ' ' || (b >= '\t' && b <= '\r'));
  }

  /** An ASCII letter as a capital; any other byte as it is. */
  public static int capital(int b) {
    return b >= 'a' && b <= 'z' ? b - ('a' - 'A') : b;
  }
}
