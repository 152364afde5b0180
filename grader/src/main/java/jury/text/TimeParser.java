package jury.text;

import static java.lang.Integer.parseInt;
import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads times in the forms that file names, spreadsheets and course systems have. */
final class TimeParser {
  private static final String MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
  private static final String MONTH =
      "(?:" + MONTHS + ")(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?";
  private static final String GAP = "[-_.,\\h]{1,2}";

  private static final String DATE =
      String.join(
          "|",
          "\\d{4}[-_./]\\d\\d?[-_./]\\d\\d?",
          "\\d{8}",
          "\\d\\d?[-_./]\\d\\d?[-_./](?:\\d{4}|\\d\\d)",
          MONTH + GAP + "\\d\\d?" + GAP + "\\d{4}",
          "\\d\\d?[-_.\\h]{0,2}" + MONTH + "[-_.,\\h]{0,2}\\d{4}");

  /** Only a date of eight digits may run straight on into the time of day. */
  private static final String BEFORE_CLOCK = "(?:T|" + GAP + "(?:at\\h)?|(?<=\\d{8})(?=\\d{4}))";

  /** Seconds have the same separator as minutes, which tells them from an offset or a name. */
  private static final String CLOCK =
      "(?<hour>\\d\\d?)(?<separator>[-_.:h]?)(?<minute>\\d\\d)"
          + "(?:\\k<separator>(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
          + "(?:\\h?(?<half>[ap])(?:m|\\.m\\.?))?"
          + "(?:\\h?(?:Z|UTC|GMT)?(?<offset>[+-]\\d\\d:?(?:00|30|45)|\\+\\d\\d?)"
          + "|\\h?(?<utc>Z|UTC|GMT))?";

  /** Seconds or milliseconds up to 2033. Later ones begin with 2, and look like dates. */
  private static final String SINCE_1970 = "(?<epoch>1\\d{9})(?<millis>\\d{3})?";

  /** Six digits would as likely be a date, or a time of day. */
  private static final String MINUTES = "(?<minutes>\\d{1,5})(?:\\h?min|m)?";

  static final String ANY_TIME =
      "(?i:"
          + SINCE_1970
          + "|(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,\\h)?"
          + ("(?<date>" + DATE + ")(?:" + BEFORE_CLOCK + CLOCK + ")?")
          + ("|" + MINUTES + ")");

  private static final Pattern TIME = Pattern.compile(ANY_TIME);
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern MONTH_NAME = Pattern.compile(MONTHS);

  private final String text;
  private final Matcher parts;

  private TimeParser(String text) {
    this.text = text;
    parts = TIME.matcher(text);
  }

  static WrittenTime parse(String text) {
    TimeParser parser = new TimeParser(text.strip());
    try {
      return parser.time();
    } catch (DateTimeException outOfRange) {
      throw parser.refusal("is a date or time that does not exist");
    }
  }

  private WrittenTime time() {
    if (!parts.matches()) {
      throw refusal("cannot be read as a time");
    }
    if (parts.group("minutes") != null) {
      return new WrittenTime.Minutes(number("minutes"));
    }
    if (parts.group("epoch") != null) {
      Instant moment = Instant.ofEpochSecond(number("epoch")).plusMillis(number("millis"));
      return new WrittenTime.WithOffset(moment.atOffset(ZoneOffset.UTC));
    }
    LocalDate date = date(parts.group("date").toLowerCase(Locale.ROOT));
    if (parts.group("hour") == null) {
      throw refusal("has no time of day");
    }
    LocalDateTime local = date.atTime(clock());
    if (parts.group("offset") == null && parts.group("utc") == null) {
      return new WrittenTime.Local(local);
    }
    return new WrittenTime.WithOffset(
        local.atOffset(ZoneOffset.of(requireNonNullElse(parts.group("offset"), "Z"))));
  }

  private LocalDate date(String date) {
    List<String> numbers = NUMBER.matcher(date).results().map(MatchResult::group).toList();
    int first = parseInt(numbers.get(0));
    if (numbers.size() == 1) {
      return LocalDate.of(first / 10_000, first / 100 % 100, first % 100);
    }
    int second = parseInt(numbers.get(1));
    Matcher month = MONTH_NAME.matcher(date);
    if (month.find()) {
      return LocalDate.of(second, Text.split(MONTHS, '|').indexOf(month.group()) + 1, first);
    }
    int third = parseInt(numbers.get(2));
    if (numbers.get(0).length() == 4) {
      return LocalDate.of(first, second, third);
    }
    if (numbers.get(2).length() < 4) {
      throw refusal("does not show which number is the year");
    }
    if (first != second && Math.max(first, second) <= 12) {
      throw refusal("could have the day or the month first");
    }
    return LocalDate.of(third, Math.min(first, second), Math.max(first, second));
  }

  private LocalTime clock() {
    int hour = number("hour");
    String half = parts.group("half");
    if (half != null) {
      if (hour < 1 || hour > 12) {
        throw new DateTimeException("no hour of a 12-hour clock");
      }
      hour = hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
    }
    String nanos = requireNonNullElse(parts.group("fraction"), "") + "000000000";
    return LocalTime.of(hour, number("minute"), number("second"), parseInt(nanos, 0, 9, 10));
  }

  /** A part that is absent counts as 0. */
  private int number(String group) {
    return parseInt(requireNonNullElse(parts.group(group), "0"));
  }

  private UsageException refusal(String why) {
    return new UsageException(
        "\"" + text + "\" " + why + "; write it like 2026-03-01 14:00, or 2026-03-01_14-00");
  }
}
