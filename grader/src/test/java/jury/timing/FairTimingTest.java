package jury.timing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import jury.parallel.Turns;
import jury.parallel.Workers;
import jury.problem.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limit is 1,000 ms. A run takes its quiet time, times the slowdown unless it is a repeat. */
class FairTimingTest {
  private static final long ENDLESS = 1_000_000;

  private final List<Long> spent = new ArrayList<>();

  private record Reading(int processors, double now) implements Slowdown {
    @Override
    public Watch watch() {
      return () -> now;
    }
  }

  @Test
  void aProgramThatWasFarTooSlowIsStoppedAtTheLimitFromThenOn() {
    FairTiming timing = timing(1, FairTiming.Goal.VERDICTS);
    List.of(500L, ENDLESS, ENDLESS, 900L, 1500L).forEach(quiet -> run(timing, quiet, 1));
    assertThat(spent).containsExactly(500L, 2001L, 1001L, 900L, 1001L);
  }

  @Test
  void aRunThatEndsJustPastTheLimitIsRepeatedUntilOneIsFarPastIt() {
    FairTiming timing = timing(1, FairTiming.Goal.VERDICTS);
    List.of(1100L, 1600L, 1100L).forEach(quiet -> run(timing, quiet, 1));
    assertThat(spent).containsExactly(1100L, 1100L, 1600L, 1301L, 1001L);
  }

  @Test
  void whereTimesAreWantedEveryRunGoesOnToTwiceTheLimit() {
    FairTiming timing = timing(1, FairTiming.Goal.TIMES);
    List.of(ENDLESS, 1500L, ENDLESS).forEach(quiet -> run(timing, quiet, 1));
    assertThat(spent).containsExactly(2001L, 1500L, 2001L);
  }

  @Test
  void aRightProgramPassesUnderAnySlowdownThatTheGaugeRoughlySees() {
    Random random = new Random(1);
    for (int trial = 0; trial < 5000; trial++) {
      double real = 1 + 7 * random.nextDouble();
      double read = real < 2 ? 1 : real / (1 + 0.49 * random.nextDouble());
      long quiet = 1L + random.nextInt(1000);
      assertThat(run(timing(read, FairTiming.Goal.VERDICTS), quiet, real))
          .as("%d ms, slowed %f", quiet, real)
          .isLessThanOrEqualTo(1000);
    }
  }

  @Test
  void aSlowProgramKeepsEveryCaseThatItPassesOnAQuietMachine() {
    Random random = new Random(2);
    for (int trial = 0; trial < 5000; trial++) {
      double real = 1 + 7 * random.nextDouble();
      FairTiming timing = timing(real, FairTiming.Goal.VERDICTS);
      assertThat(run(timing, ENDLESS, real)).isGreaterThan(1000);
      assertThat(run(timing, 1 + random.nextInt(999), real)).isLessThanOrEqualTo(1000);
    }
  }

  @Test
  void aSlowProgramGetsTheTimeThatTheSlowdownCostsItAndNoRepeatThatCannotHelp() {
    FairTiming timing = timing(1.2, FairTiming.Goal.VERDICTS);
    List.of(ENDLESS, 950L, ENDLESS).forEach(quiet -> run(timing, quiet, 1.2));
    assertThat(spent).containsExactly(2001L, 1140L, 950L, 1201L);
  }

  @Test
  void aRepeatGetsTheTimeThatAHighSlowdownCostsIt() {
    run(timing(1.4, FairTiming.Goal.VERDICTS), 1350, 1);
    assertThat(spent).containsExactly(1350L, 1350L);
  }

  /** On 16 cores a repeat has at most three neighbours, and if they may matter, it gets none. */
  @Test
  void repeatsShareTheirCalmAndNarrowItWhileTheGaugeIsHigh() {
    Turns turns = new Turns();
    AtomicInteger running = new AtomicInteger();
    List<List<Integer>> companies = new ArrayList<>();
    new Workers(16)
        .map(
            IntStream.range(0, 60).boxed().toList(),
            60,
            program -> {
              List<Integer> seen = new ArrayList<>();
              FairTiming timing =
                  new FairTiming(
                      turns, () -> new Reading(16, 2), Limits.DEFAULT, FairTiming.Goal.VERDICTS);
              return timing.run(
                  cutOff -> {
                    running.incrementAndGet();
                    LockSupport.parkNanos(2_000_000);
                    seen.add(running.getAndDecrement());
                    return attempt(seen, program % 5 == 0 ? 1100 : 100);
                  },
                  discarded -> {});
            },
            companies::add);
    assertThat(companies).allSatisfy(seen -> assertThat(seen.get(0)).isLessThanOrEqualTo(16));
    assertThat(companies)
        .filteredOn(seen -> seen.size() > 1)
        .hasSize(12)
        .allSatisfy(
            seen ->
                assertThat(seen.subList(1, seen.size()))
                    .satisfiesExactly(
                        calm -> assertThat(calm).isBetween(1, 4),
                        alone -> assertThat(alone).isOne()));
  }

  /** The cases are under way together, as when idle workers help. */
  @ParameterizedTest
  @CsvSource({"1600, 1, 1", "900, 1.8, 10"})
  void oneRepeatSettlesAllDoubtsOfASlowProgramAndNoneOfARightOne(
      long quiet, double slowed, int repeats) {
    FairTiming timing = timing(1, FairTiming.Goal.VERDICTS);
    AtomicInteger repeated = new AtomicInteger();
    List<Long> times = new ArrayList<>();
    new Workers(2)
        .map(
            IntStream.range(0, 10).boxed().toList(),
            100,
            each -> {
              AtomicInteger made = new AtomicInteger();
              return timing.run(
                  cutOff -> {
                    long millis =
                        Math.min(
                            cutOff + 1,
                            Math.round(quiet * (made.getAndIncrement() == 0 ? slowed : 1)));
                    return attempt(millis, millis);
                  },
                  discarded -> repeated.incrementAndGet());
            },
            times::add);
    assertThat(repeated).hasValue(repeats);
    assertThat(times).hasSize(10).allMatch(millis -> (millis > 1000) == (quiet > 1000));
  }

  private static FairTiming timing(double reading, FairTiming.Goal goal) {
    return new FairTiming(new Turns(), () -> new Reading(2, reading), Limits.DEFAULT, goal);
  }

  private long run(FairTiming timing, long quietMillis, double slowdown) {
    int first = spent.size();
    return timing.run(
        cutOff -> {
          long millis =
              Math.min(
                  cutOff + 1, Math.round(quietMillis * (spent.size() == first ? slowdown : 1)));
          spent.add(millis);
          return attempt(millis, millis);
        },
        discarded -> {});
  }

  private static <T> FairTiming.Attempt<T> attempt(T result, long millis) {
    return new FairTiming.Attempt<>(
        result,
        millis > 1000 ? FairTiming.TimingStatus.OVER_TIME : FairTiming.TimingStatus.SETTLED,
        millis);
  }
}
