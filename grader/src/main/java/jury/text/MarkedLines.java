package jury.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.io.IOUtils;

/**
 * A marked part of a text, with the lines around it. The three strings follow one another, and have
 * the text's own line ends: LF, CRLF or CR. Long lines are all cut to the same columns, and an
 * ellipsis stands for what is cut off. Bytes that are not UTF-8 are spelled out.
 *
 * @param line where the mark begins, from 1
 * @param column the character of that line at which the mark begins, from 1
 * @param marked empty if something is lacking there
 * @param ends whether the text has no further line
 */
public record MarkedLines(
    int line, int column, String before, String marked, String after, boolean ends) {
  static final int LINES_AROUND = 2;
  static final int LINE_BYTES = 80;

  /** In a long line, so many bytes are kept before the mark. */
  static final int LEAD_BYTES = 30;

  private static final int BUFFER_BYTES = 1 << 16;

  /** Marks the bytes from one offset up to another, in memory that does not grow with the text. */
  public static MarkedLines of(Content text, long from, long to) {
    try {
      return read(text, Place.of(text, from), from, to);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The lines of one of the three strings, each with its line end. The last has none. */
  public static List<String> linesOf(String part) {
    return List.of(part.split("(?<=\n)|(?<=\r)(?!\n)", -1));
  }

  /** Where an offset is, and the offsets at which its line and the first one to keep begin. */
  private record Place(int line, int column, long lineStart, long firstStart, int linesAbove) {
    static Place of(Content text, long offset) throws IOException {
      Deque<Long> starts = new ArrayDeque<>(List.of(0L));
      int line = 1;
      int column = 1;
      byte last = 0;
      byte[] buffer = new byte[(int) Math.min(BUFFER_BYTES, offset)];
      try (InputStream in = text.open()) {
        for (long passed = 0; passed < offset; passed += buffer.length) {
          int length = (int) Math.min(buffer.length, offset - passed);
          IOUtils.readFully(in, buffer, 0, length);
          for (int at = 0; at < length; at++) {
            byte next = buffer[at];
            if (next == '\n' && last == '\r') {
              starts.addLast(starts.removeLast() + 1);
            } else if (next == '\n' || next == '\r') {
              line++;
              column = 1;
              starts.addLast(passed + at + 1);
              if (starts.size() > LINES_AROUND + 1) {
                starts.removeFirst();
              }
            } else if (!Tokens.continuesCharacter(next)) {
              column++;
            }
            last = next;
          }
        }
      }
      return new Place(line, column, starts.getLast(), starts.getFirst(), starts.size() - 1);
    }
  }

  private static MarkedLines read(Content text, Place place, long from, long to)
      throws IOException {
    long inLine = from - place.lineStart();
    Cutter cutter = new Cutter(inLine <= 2 * LEAD_BYTES ? 0 : inLine - LEAD_BYTES);
    ByteArrayOutputStream before = new ByteArrayOutputStream();
    ByteArrayOutputStream marked = new ByteArrayOutputStream();
    ByteArrayOutputStream after = new ByteArrayOutputStream();
    int linesLeft = place.linesAbove() + 1 + LINES_AROUND;
    long offset = place.firstStart();
    byte[] buffer = new byte[(int) Math.min(BUFFER_BYTES, text.size() + 1)];
    byte last = 0;
    try (InputStream in = text.open()) {
      IOUtils.skipFully(in, offset);
      for (int length; (length = in.readNBytes(buffer, 0, buffer.length)) > 0; ) {
        for (int at = 0; at < length; at++, offset++) {
          byte next = buffer[at];
          boolean completesCrLf = next == '\n' && last == '\r';
          if (linesLeft == 0 && !completesCrLf) {
            return of(place, before, marked, after, false);
          }
          if (offset < from) {
            cutter.add(next, before);
          } else {
            cutter.add(next, offset < to ? marked : after);
          }
          if (next == '\r' || (next == '\n' && !completesCrLf)) {
            linesLeft--;
          }
          last = next;
        }
      }
    }
    return of(place, before, marked, after, true);
  }

  private static MarkedLines of(
      Place place,
      ByteArrayOutputStream before,
      ByteArrayOutputStream marked,
      ByteArrayOutputStream after,
      boolean ends) {
    return new MarkedLines(
        place.line(), place.column(), decoded(before), decoded(marked), decoded(after), ends);
  }

  private static String decoded(ByteArrayOutputStream part) {
    ByteBuffer bytes = ByteBuffer.wrap(part.toByteArray());
    CharBuffer text = CharBuffer.allocate("\\xFF".length() * part.size());
    CharsetDecoder decoder = UTF_8.newDecoder();
    while (decoder.decode(bytes, text, true).isError()) {
      text.put("\\x" + HexFormat.of().withUpperCase().toHexDigits(bytes.get()));
    }
    return text.flip().toString();
  }

  /** Keeps the same columns of every line, and cuts no character in two. */
  private static final class Cutter {
    private static final int MOST_CONTINUATIONS = 3;

    private final long left;
    private long inLine;
    private int continuations;
    private boolean keeping = true;

    Cutter(long left) {
      this.left = left;
    }

    void add(byte next, ByteArrayOutputStream kept) {
      if (next == '\n' || next == '\r') {
        kept.write(next);
        inLine = 0;
        keeping = true;
        return;
      }
      boolean wasKeeping = keeping;
      if (inLine > 0 && Tokens.continuesCharacter(next) && continuations < MOST_CONTINUATIONS) {
        continuations++;
      } else {
        continuations = 0;
        keeping = inLine >= left && inLine < left + LINE_BYTES;
      }
      if (keeping) {
        kept.write(next);
      } else if (wasKeeping) {
        kept.writeBytes("…".getBytes(UTF_8));
      }
      inLine++;
    }
  }
}
