package jury.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The contest's rules for attempts, as the organizer states them. What is not stated is null.
 *
 * @param attempts which of them counts: last, best or, under icpc, first_accepted
 * @param late the shortest delay first
 */
public record AttemptRulesRecord(
    String attempts,
    @Nullable String start,
    @Nullable String deadline,
    @Nullable List<LateStep> late,
    @Nullable String timeZone) {

  /** An attempt that is up to so many seconds late loses this share of its score. */
  public record LateStep(long seconds, double penalty) {}

  public AttemptRulesRecord {
    requireNonNull(attempts, "the rules for attempts lack which of them counts");
  }
}
