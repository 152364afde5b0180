package jury.intake.handin;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import jury.result.AttemptRulesRecord.LateStep;
import jury.text.NaturalOrder;
import jury.text.UsageException;
import jury.text.WrittenTime;
import org.jspecify.annotations.Nullable;

/**
 * Puts the contest's times on one line, and says what a delivery's time costs. Whoever makes it has
 * seen to it that times of different kinds meet only where the zone or the start relates them.
 *
 * @param late the shortest delay first
 * @param zone of the times that have no offset
 */
public record Timetable(
    @Nullable WrittenTime start,
    @Nullable WrittenTime deadline,
    List<LateStep> late,
    @Nullable ZoneId zone) {

  public static final Timetable NONE = new Timetable(null, null, List.of(), null);

  /**
   * With no zone or no start, any fixed one gives the same order and the same delays.
   *
   * @throws UsageException if daylight saving repeats or skips the time
   */
  public Instant instantOf(WrittenTime time) {
    if (time instanceof WrittenTime.Local local) {
      return local.instantIn(requireNonNullElse(zone, ZoneOffset.UTC));
    }
    if (time instanceof WrittenTime.Minutes minutes) {
      Instant begin = start == null ? Instant.EPOCH : instantOf(start);
      return begin.plus(Duration.ofMinutes(minutes.value()));
    }
    return ((WrittenTime.WithOffset) time).value().toInstant();
  }

  /** For a date and time, there must be a start. */
  public Duration sinceStart(WrittenTime time) {
    return Duration.between(instantOf(new WrittenTime.Minutes(0)), instantOf(time));
  }

  public boolean isBeforeStart(Stamp stamp) {
    return start != null
        && stamp.time() != null
        && instantOf(stamp.time()).isBefore(instantOf(start));
  }

  /**
   * The order of some deliveries: by time if all have one, then by name if all have one, and then
   * with those marked late at the end. Those that nothing orders compare as equal.
   */
  public Comparator<Stamp> orderOf(Collection<Stamp> stamps) {
    Comparator<Stamp> order = (unusedLeft, unusedRight) -> 0;
    if (stamps.stream().allMatch(stamp -> stamp.time() != null)) {
      order = comparing(stamp -> instantOf(requireNonNull(stamp.time())));
    }
    if (stamps.stream().allMatch(stamp -> stamp.attempt() != null)) {
      order = order.thenComparing(stamp -> requireNonNull(stamp.attempt()), NaturalOrder.INSTANCE);
    }
    return order.thenComparing(Stamp::markedLate);
  }

  /**
   * Whether it cannot be told if a delivery is late. Canvas marks those that are, but does not say
   * whether they are within an extension.
   */
  public boolean lacksTime(Stamp stamp, ContestantInfo who, String problem) {
    if (deadline == null || stamp.time() != null) {
      return false;
    }
    return stamp.markedLate() ? who.adjustments().deadlineOn(problem) != null : !who.isFromCanvas();
  }

  /** The share of its score that a delivery loses, up to 1; null if it is not known to be late. */
  public @Nullable Double penalty(Stamp stamp, ContestantInfo who, String problem) {
    if (deadline == null || stamp.time() == null) {
      boolean punished = stamp.markedLate() && (deadline != null || !late.isEmpty());
      return punished ? penalty(Duration.ofSeconds(1)) : null;
    }
    String extension = who.adjustments().deadlineOn(problem);
    Instant due = instantOf(extension == null ? deadline : WrittenTime.parse(extension));
    Instant time = instantOf(stamp.time());
    return time.isAfter(due) ? penalty(Duration.between(due, time)) : null;
  }

  private double penalty(Duration delay) {
    for (LateStep step : late) {
      if (delay.compareTo(Duration.ofSeconds(step.seconds())) <= 0) {
        return step.penalty();
      }
    }
    return 1;
  }
}
