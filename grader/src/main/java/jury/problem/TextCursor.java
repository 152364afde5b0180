package jury.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import jury.text.Content;
import jury.text.Span;
import jury.text.Tokens;

/**
 * A place in an answer or an output, which is read in pieces. Of the token or the whitespace that
 * was passed last, it keeps the start.
 */
final class TextCursor implements Closeable {
  static final int END = -1;

  /** A token longer than this is not read as a number. */
  private static final int MAX_KEPT = 1 << 16;

  private final Content content;
  private final InputStream in;
  private final byte[] buffer;
  private long bufferOffset;
  private int at;
  private int filled;
  private byte[] kept = new byte[64];
  private long passed;
  private int line = 1;
  private int lastSpace;

  TextCursor(Content content) throws IOException {
    this.content = content;
    in = content.open();
    buffer = new byte[(int) Math.min(1 << 16, content.size() + 1)];
  }

  /** The next byte, from 0 to 255, or {@link #END}. */
  int peek() throws IOException {
    return at < filled ? buffer[at] & 0xFF : refill();
  }

  boolean atToken() throws IOException {
    int next = peek();
    return next > ' ' || (next != END && !Tokens.isSpace(next));
  }

  boolean atSpace() throws IOException {
    int next = peek();
    return next != END && Tokens.isSpace(next);
  }

  /** Whether the next byte is whitespace other than LF. */
  boolean atBlank() throws IOException {
    return atSpace() && peek() != '\n';
  }

  /** Forgets what was passed. */
  void mark() {
    passed = 0;
    lastSpace = 0;
  }

  /** Passes the byte that was peeked at. */
  void pass() {
    if (passed == kept.length && passed < MAX_KEPT) {
      kept = Arrays.copyOf(kept, 2 * kept.length);
    }
    if (passed < kept.length) {
      kept[(int) passed] = buffer[at];
    }
    passed++;
    at++;
  }

  /** Like {@link #pass}, for whitespace. LF, CRLF and CR each end a line. */
  void passSpace() {
    int space = buffer[at];
    if (space == '\r' || (space == '\n' && lastSpace != '\r')) {
      line++;
    }
    lastSpace = space;
    pass();
  }

  void passAllSpace() throws IOException {
    while (atSpace()) {
      passSpace();
    }
  }

  void passBlanks() throws IOException {
    while (atBlank()) {
      passSpace();
    }
  }

  void passRestOfToken() throws IOException {
    while (atToken()) {
      pass();
    }
  }

  /** From 1. */
  int line() {
    return line;
  }

  /** What was passed since the mark; empty if that is too long to be a number. */
  String numeral() {
    return passed > kept.length ? "" : new String(kept, 0, (int) passed, ISO_8859_1);
  }

  /** How many bytes were passed since the mark. */
  long passed() {
    return passed;
  }

  /** What was passed since the mark, which may now be read again for an explanation. */
  Span span() {
    return new Span(content, bufferOffset + at - passed, passed);
  }

  /** Passes the next token, which is empty at the end. */
  Span nextToken() throws IOException {
    mark();
    passRestOfToken();
    return span();
  }

  private int refill() throws IOException {
    bufferOffset += filled;
    at = 0;
    filled = in.readNBytes(buffer, 0, buffer.length);
    return filled == 0 ? END : buffer[0] & 0xFF;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
