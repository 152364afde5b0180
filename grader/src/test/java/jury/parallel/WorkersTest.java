package jury.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
  /**
   * As in a grading: contestants have programs, which have cases. Some cases wait for calm while
   * they hold a key that others want too.
   */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 16})
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void allWorkIsDoneOnceAndInOrderWithinThePlacesHoweverItWaits(int places) {
    Workers workers = new Workers(places);
    KeyLocks keys = new KeyLocks();
    AtomicInteger running = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    AtomicInteger done = new AtomicInteger();
    IntFunction<List<Integer>> run =
        number -> {
          most.accumulateAndGet(running.incrementAndGet(), Math::max);
          LockSupport.parkNanos(50_000);
          running.decrementAndGet();
          done.incrementAndGet();
          return keys.holding(
              "key " + number % 3,
              () -> {
                if (new Random(number * 7919L).nextInt(25) == 0) {
                  Workers.awaitIdleSlot();
                }
                return List.of(number);
              });
        };
    List<Integer> results = new ArrayList<>();
    workers.map(
        numbers(40),
        10,
        team ->
            each(
                workers,
                3,
                program -> each(workers, 5, at -> run.apply(15 * team + 5 * program + at))),
        results::addAll);
    assertThat(results).isEqualTo(numbers(600));
    assertThat(done).hasValue(600);
    assertThat(most).hasValueBetween(1, places);
  }

  private static List<Integer> each(Workers workers, int count, IntFunction<List<Integer>> work) {
    try (Lookahead<List<Integer>> lookahead =
        new Lookahead<>(workers, numbers(count), work, result -> false)) {
      return numbers(count).stream().flatMap(at -> lookahead.get(at, true).stream()).toList();
    }
  }

  private static List<Integer> numbers(int count) {
    return IntStream.range(0, count).boxed().toList();
  }
}
