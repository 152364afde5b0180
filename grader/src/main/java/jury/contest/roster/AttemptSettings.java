package jury.contest.roster;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.config.Keys;
import jury.config.Layer;
import jury.config.Values;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.Stamp;
import jury.intake.handin.Timetable;
import jury.intake.scan.Submitter;
import jury.result.Adjustment;
import jury.result.AttemptRulesRecord;
import jury.result.AttemptRulesRecord.LateStep;
import jury.settings.Settings;
import jury.standings.AttemptRule;
import jury.standings.BestAttempt;
import jury.standings.FirstAccepted;
import jury.standings.LastAttempt;
import jury.text.UsageException;
import jury.text.WrittenTime;
import org.jspecify.annotations.Nullable;

/**
 * What the organizer says of attempts and their times.
 *
 * @param record null if it comes to the same as saying nothing
 */
public record AttemptSettings(
    AttemptRule rule, Timetable timetable, @Nullable AttemptRulesRecord record) {

  private static final Pattern DELAY = Pattern.compile("(?i)([1-9]\\d{0,5}) ?(d|h|m|min|s)");
  private static final Pattern PERCENTAGE = Pattern.compile("(\\d{1,3}(?:\\.\\d{1,6})?) ?%");

  /** A time, and the words for where it stands. */
  private record PlacedTime(String place, WrittenTime time) {
    @Override
    public String toString() {
      return place + " (" + time + ")";
    }
  }

  /**
   * Reads the keys, and checks them against the contestants' times.
   *
   * @throws UsageException if a key is wrong or has no effect, or two times cannot be compared
   */
  public static AttemptSettings read(Values values, List<Submitter> contestants) {
    Timetable timetable =
        new Timetable(
            values.map(Keys.START, WrittenTime::parse),
            values.map(Keys.DEADLINE, WrittenTime::parse),
            lateSteps(values.get(Keys.LATE)),
            values.map(Keys.TIME_ZONE, AttemptSettings::zone));
    if (timetable.start() instanceof WrittenTime.Minutes) {
      throw values.fault(Keys.START, "must be a date and time, such as 2026-03-01 09:00");
    }
    List<PlacedTime> times = times(timetable, contestants);
    requireComparable(timetable, times);
    requireEffect(values, timetable, times, contestants);
    if (timetable.start() != null
        && timetable.deadline() != null
        && !timetable
            .instantOf(timetable.deadline())
            .isAfter(timetable.instantOf(timetable.start()))) {
      throw values.fault(Keys.DEADLINE, "must be after the start");
    }
    AttemptRule rule = new LastAttempt();
    if (new RankingSettings(values).isIcpc()) {
      requireFitForIcpc(values, timetable, contestants);
      rule = new FirstAccepted(timetable);
    } else if ("best".equals(values.get(Keys.ATTEMPTS))) {
      rule = new BestAttempt();
    }
    boolean stated =
        !(rule instanceof LastAttempt)
            || Stream.of(Keys.START, Keys.DEADLINE, Keys.LATE, Keys.TIME_ZONE)
                .anyMatch(values::has);
    return new AttemptSettings(rule, timetable, stated ? record(rule, timetable) : null);
  }

  public boolean isIcpc() {
    return rule instanceof FirstAccepted;
  }

  /** Whether a delivery has no time, although the ranking or a deadline needs one. */
  public boolean lacksTime(Stamp stamp, ContestantInfo who, String problem) {
    return isIcpc() ? stamp.time() == null : timetable.lacksTime(stamp, who, problem);
  }

  private static void requireFitForIcpc(
      Values values, Timetable timetable, List<Submitter> contestants) {
    if (values.has(Keys.ATTEMPTS)) {
      throw values.fault(
          Keys.ATTEMPTS,
          "has no effect under ranking: icpc, where the first accepted attempt counts; remove it");
    }
    if (values.has(Keys.LATE)) {
      throw values.fault(
          Keys.LATE, "cannot go with ranking: icpc, where a problem is solved or not; remove it");
    }
    List<WrittenTime> times =
        contestants.stream()
            .flatMap(Submitter::allEntries)
            .map(part -> part.stamp().time())
            .filter(Objects::nonNull)
            .toList();
    if (times.isEmpty()) {
      throw values.fault(
          Keys.RANKING,
          "icpc needs the time of each attempt, and no hand-in has one; put {time} in the layout, as in layout: \"{contestant}/{problem}_{time}.*\"");
    }
    if (timetable.start() == null
        && !times.stream().allMatch(WrittenTime.Minutes.class::isInstance)) {
      throw new UsageException(
          "ranking: icpc counts minutes from the start, but the hand-ins have dates and times",
          Keys.START.remedy("to say when the contest began", "2026-03-01 09:00"));
    }
  }

  private static AttemptRulesRecord record(AttemptRule rule, Timetable timetable) {
    return new AttemptRulesRecord(
        rule.toString(),
        Objects.toString(timetable.start(), null),
        Objects.toString(timetable.deadline(), null),
        timetable.late().isEmpty() ? null : timetable.late(),
        Objects.toString(timetable.zone(), null));
  }

  private static ZoneId zone(String name) {
    try {
      return ZoneId.of(name);
    } catch (DateTimeException e) {
      throw new UsageException(
          "must be a zone such as Europe/Stockholm, UTC or +01:00, not \"" + name + "\"", e);
    }
  }

  private static List<LateStep> lateSteps(@Nullable Layer layer) {
    if (layer == null) {
      return List.of();
    }
    Settings written = layer.written();
    SortedMap<Duration, String> keysByDelay = new TreeMap<>();
    for (String key : written.keys()) {
      String twin = keysByDelay.put(delay(written, key), key);
      if (twin != null) {
        throw written.fault(key, "is the same delay as " + twin + "; keep one");
      }
    }
    List<LateStep> steps = new ArrayList<>();
    double before = 0;
    for (Map.Entry<Duration, String> step : keysByDelay.entrySet()) {
      double share = share(written, step.getValue());
      if (share < before) {
        throw written.fault(
            step.getValue(), "costs less than a shorter delay; give the share that is lost");
      }
      steps.add(new LateStep(step.getKey().toSeconds(), share));
      before = share;
    }
    return steps;
  }

  private static Duration delay(Settings steps, String key) {
    Matcher delay = DELAY.matcher(key);
    if (!delay.matches()) {
      throw steps.fault(key, "must be a delay in whole units, such as 2d, 36h, 15m or 30s");
    }
    long count = Long.parseLong(delay.group(1));
    return switch (Character.toLowerCase(delay.group(2).charAt(0))) {
      case 'd' -> Duration.ofDays(count);
      case 'h' -> Duration.ofHours(count);
      case 'm' -> Duration.ofMinutes(count);
      default -> Duration.ofSeconds(count);
    };
  }

  private static double share(Settings steps, String key) {
    Matcher percentage = PERCENTAGE.matcher(steps.text(key, ""));
    if (!percentage.matches() || Double.parseDouble(percentage.group(1)) > 100) {
      throw steps.fault(key, "must have the share of the score that is lost, from 0% to 100%");
    }
    return new BigDecimal(percentage.group(1)).movePointLeft(2).doubleValue();
  }

  private static List<PlacedTime> times(Timetable timetable, List<Submitter> contestants) {
    List<PlacedTime> times = new ArrayList<>();
    if (timetable.start() != null) {
      times.add(new PlacedTime("the start", timetable.start()));
    }
    if (timetable.deadline() != null) {
      times.add(new PlacedTime("the deadline", timetable.deadline()));
    }
    for (Submitter contestant : contestants) {
      for (Adjustment each : contestant.info().adjustments().all()) {
        if (each.deadline() != null) {
          String place = "the deadline of " + contestant.name();
          times.add(new PlacedTime(place, WrittenTime.parse(each.deadline())));
        }
      }
      for (Submitter.SubmittedEntry part : contestant.allEntries().toList()) {
        if (part.stamp().time() != null) {
          times.add(new PlacedTime("the time of " + part.path(), part.stamp().time()));
        }
      }
    }
    return times;
  }

  private static void requireComparable(Timetable timetable, List<PlacedTime> times) {
    PlacedTime local = first(times, WrittenTime.Local.class);
    PlacedTime withOffset = first(times, WrittenTime.WithOffset.class);
    PlacedTime minutes = first(times, WrittenTime.Minutes.class);
    PlacedTime dated = local == null ? withOffset : local;
    if (local != null && withOffset != null && timetable.zone() == null) {
      throw new UsageException(
          withOffset + " has an offset from UTC, but " + local + " has none",
          Keys.TIME_ZONE.remedy("to say in which zone that is", "Europe/Stockholm"));
    }
    if (minutes != null && dated != null && timetable.start() == null) {
      throw new UsageException(
          minutes + " counts from the start, but " + dated + " is a date and time",
          Keys.START.remedy("to say when the contest began", "2026-03-01 09:00"));
    }
    for (PlacedTime each : times) {
      try {
        timetable.instantOf(each.time());
      } catch (UsageException e) {
        throw e.reworded(fault -> each.place() + " is unclear: " + fault);
      }
    }
  }

  private static @Nullable PlacedTime first(
      List<PlacedTime> times, Class<? extends WrittenTime> kind) {
    return times.stream().filter(each -> kind.isInstance(each.time())).findFirst().orElse(null);
  }

  private static void requireEffect(
      Values values, Timetable timetable, List<PlacedTime> times, List<Submitter> contestants) {
    if (values.has(Keys.START)
        && contestants.stream()
            .flatMap(each -> each.parts().stream())
            .allMatch(part -> part.stamp().time() == null)) {
      throw values.fault(
          Keys.START,
          "has no effect, since no hand-in has a time; put {time} in the layout, give the roster a submitted column, or remove it");
    }
    if (values.has(Keys.TIME_ZONE) && first(times, WrittenTime.Local.class) == null) {
      throw values.fault(
          Keys.TIME_ZONE, "has no effect, since no date and time lacks an offset; remove it");
    }
    for (Submitter each : contestants) {
      if (timetable.deadline() == null
          && each.info().adjustments().all().stream().anyMatch(one -> one.deadline() != null)) {
        throw new UsageException(
            each.name() + " has a deadline of their own, but the contest has none",
            Keys.DEADLINE.remedy("to give it one", "2026-03-01 14:00"));
      }
    }
    if (values.has(Keys.LATE)
        && timetable.deadline() == null
        && contestants.stream().noneMatch(each -> each.info().isFromCanvas())) {
      throw values.fault(Keys.LATE, "has no effect without a deadline; add one, or remove it");
    }
  }
}
