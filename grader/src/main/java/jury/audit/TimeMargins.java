package jury.audit;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import jury.problem.Expectation;
import jury.problem.Problem;
import jury.result.CaseResult;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/**
 * How far the jury solutions are from the time limit, on each side. Times are in the problem's own
 * terms, so a language's extra time is taken off.
 *
 * @param fast the slowest run that must end in time; null if there is none
 * @param slow of the programs that must be too slow, the one whose slowest run is the fastest; null
 *     if there is none
 */
public record TimeMargins(long limitMillis, @Nullable Timed fast, @Nullable Timed slow) {
  /** A run's time. One that was stopped would have taken longer. */
  public record Timed(String program, long millis, boolean stopped) {}

  public static TimeMargins of(Problem problem, List<SolutionVerification> verifications) {
    return new TimeMargins(
        problem.limits().timeMillis(),
        slowestRuns(problem, verifications, Expectation.Bound.LOWER)
            .max(comparingLong(Timed::millis))
            .orElse(null),
        slowestRuns(problem, verifications, Expectation.Bound.UPPER)
            .min(comparingLong(Timed::millis))
            .orElse(null));
  }

  /** A limit with the same ratio to both sides, to two digits; empty if none lies between them. */
  public OptionalLong partingMillis() {
    if (fast == null || slow == null || fast.stopped()) {
      return OptionalLong.empty();
    }
    long middle =
        BigDecimal.valueOf(Math.sqrt((double) Math.max(10, fast.millis()) * slow.millis()))
            .round(new MathContext(2))
            .longValue();
    return fast.millis() < middle && middle < slow.millis()
        ? OptionalLong.of(middle)
        : OptionalLong.empty();
  }

  private static Stream<Timed> slowestRuns(
      Problem problem, List<SolutionVerification> verifications, Expectation.Bound bound) {
    long limit = problem.limits().timeMillis();
    return verifications.stream()
        .filter(verification -> verification.scored() != null)
        .flatMap(
            verification ->
                verification.program().expectations().stream()
                    .filter(expectation -> expectation.bound() == bound)
                    .flatMap(
                        expectation ->
                            expectation.casesIn(problem).stream()
                                .mapToObj(verification.results()::get)
                                .filter(result -> result.cpuMillis() != null)
                                .map(result -> timed(verification, result, limit))
                                .max(comparingLong(Timed::millis))
                                .stream()));
  }

  /** A run is stopped at twice the limit, and one that sleeps has taken at least that. */
  private static Timed timed(SolutionVerification verification, CaseResult result, long limit) {
    long millis = Math.round(requireNonNull(result.cpuMillis()) / verification.timeFactor());
    boolean stopped = result.reason() == Reason.WALL_TIME || millis >= 2 * limit;
    return new Timed(verification.program().name(), stopped ? 2 * limit : millis, stopped);
  }
}
