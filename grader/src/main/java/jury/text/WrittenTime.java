package jury.text;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;

/** A time as somebody wrote it. {@code toString} gives a form that {@link #parse} reads again. */
public sealed interface WrittenTime {
  /** A date and time in a zone that is not stated. */
  record Local(LocalDateTime value) implements WrittenTime {
    /**
     * The moment at which a zone's clocks showed this time.
     *
     * @throws UsageException if daylight saving makes them show it twice, or never; the message
     *     begins with the time
     */
    public Instant instantIn(ZoneId zone) {
      List<ZoneOffset> offsets = zone.getRules().getValidOffsets(value);
      if (offsets.size() != 1) {
        throw new UsageException(
            this
                + (offsets.isEmpty() ? " does not exist in " : " occurs twice in ")
                + zone
                + ", because the clocks change then; add its offset, as in "
                + new WithOffset(value.atOffset(zone.getRules().getOffset(value))));
      }
      return value.toInstant(offsets.get(0));
    }

    @Override
    public String toString() {
      return value.toString().replace('T', ' ');
    }
  }

  /** A date and time with its offset from UTC. */
  record WithOffset(OffsetDateTime value) implements WrittenTime {
    @Override
    public String toString() {
      return value.toString().replace('T', ' ');
    }
  }

  /** Minutes from the contest's start. */
  record Minutes(int value) implements WrittenTime {
    @Override
    public String toString() {
      return value + " min";
    }
  }

  /**
   * Reads a date and time, seconds since 1970, or a number of minutes.
   *
   * @throws UsageException if the text is none of these, or could be two different times. The
   *     message begins with the quoted text and ends with an example; the caller says where it is
   */
  static WrittenTime parse(String text) {
    return TimeParser.parse(text);
  }

  /**
   * A regular expression for all that looks like a time, including what {@link #parse} refuses. It
   * has named groups, so a pattern can hold it only once.
   */
  static String regex() {
    return TimeParser.ANY_TIME;
  }
}
