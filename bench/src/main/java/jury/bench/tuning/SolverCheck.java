package jury.bench.tuning;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.bench.BorderedGrid;
import jury.bench.PotsAlgorithm;
import jury.bench.TtwoAlgorithm;
import jury.builtin.BuiltInProblem;
import jury.builtin.SplitMix64;
import jury.builtin.ttwo.Ttwo;
import jury.parallel.Workers;
import jury.problem.ProblemInstance;
import jury.solver.Jugs;
import jury.solver.PotsSolver;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/** Holds the user's own solver to Jury's answers, the simplest inputs first. */
final class SolverCheck {
  private static final int MAX_LITRES = 100;
  private static final int HARD_SEEDS = 3;
  private static final int RANDOM_GRIDS = 50_000;

  private volatile String input = "";
  private volatile @Nullable String smallestSoFar;

  private SolverCheck() {}

  /**
   * What it gets wrong, on the smallest input that is found; empty if nothing.
   *
   * @param patience how long it may take on one input
   */
  static Optional<String> fault(Object solver, Duration patience) throws InterruptedException {
    SolverCheck check = new SolverCheck();
    FutureTask<Optional<String>> task =
        new FutureTask<>(
            () ->
                solver instanceof PotsAlgorithm pots
                    ? check.of(pots)
                    : check.of((TtwoAlgorithm) solver));
    Workers.startAside(task);
    for (String before = ""; ; before = check.input) {
      try {
        return task.get(patience.toMillis(), TimeUnit.MILLISECONDS);
      } catch (ExecutionException e) {
        throw new IllegalStateException(e.getCause());
      } catch (TimeoutException e) {
        if (!before.isEmpty() && before.equals(check.input)) {
          return Optional.of(
              requireNonNullElse(
                  check.smallestSoFar,
                  check.input
                      + "It does not end within "
                      + Text.seconds(patience.toMillis())
                      + "."));
        }
      }
    }
  }

  /** Also the targets above both jugs, since the benchmark asks for those too. */
  private Optional<String> of(PotsAlgorithm solver) {
    PotsSolver ours = new PotsSolver();
    for (int largest = 1; largest <= MAX_LITRES; largest++) {
      for (int a = 1; a <= largest; a++) {
        for (int b = 1; b <= largest; b++) {
          for (int target = Math.max(a, b) == largest ? 1 : largest; target <= largest; target++) {
            Jugs jugs = Jugs.empty(a, b);
            int wanted = target;
            Optional<String> fault =
                attempt(
                    a + " " + b + " " + target + "\n",
                    () -> mistake(solver, jugs, wanted, ours.solve(jugs.a(), jugs.b(), wanted)));
            if (fault.isPresent()) {
              return fault;
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  private static @Nullable String mistake(PotsAlgorithm solver, Jugs empty, int target, int least) {
    int count = solver.solve(empty.a(), empty.b(), target);
    if (count != least) {
      return "It gives " + count + ", where " + least + " is right.";
    }
    Jugs jugs = empty;
    for (int step = 0; step < count; step++) {
      jugs = jugs.after(solver.operation(step));
    }
    return count < 0 || jugs.hold(target)
        ? null
        : "Its "
            + count
            + " operations leave "
            + jugs.first()
            + " and "
            + jugs.second()
            + " litres.";
  }

  private Optional<String> of(TtwoAlgorithm solver) {
    Ttwo problem = new Ttwo();
    SplitMix64 random = new SplitMix64(1);
    Stream<ProblemInstance> hard =
        IntStream.rangeClosed(1, HARD_SEEDS)
            .boxed()
            .flatMap(seed -> problem.generate(seed, BuiltInProblem.DEFAULT_COUNT).stream())
            .map(each -> problem.parse(each.input().getBytes(US_ASCII)));
    Optional<ProblemInstance> failing =
        firstFailing(
            solver,
            Stream.concat(Stream.generate(() -> problem.random(random)).limit(RANDOM_GRIDS), hard));
    while (failing.isPresent()) {
      failing = firstFailing(solver, failing.get().simpler().stream());
    }
    return Optional.ofNullable(smallestSoFar);
  }

  private Optional<ProblemInstance> firstFailing(
      TtwoAlgorithm solver, Stream<ProblemInstance> puzzles) {
    return puzzles
        .filter(puzzle -> attempt(puzzle.input(), () -> mistake(solver, puzzle)).isPresent())
        .findFirst();
  }

  private static @Nullable String mistake(TtwoAlgorithm solver, ProblemInstance puzzle) {
    List<String> rows = puzzle.input().lines().toList();
    BorderedGrid grid = BorderedGrid.of(rows);
    long minute = solver.firstMeeting(grid);
    if (!Arrays.equals(grid.free(), BorderedGrid.of(rows).free())) {
      return "It changes the grid.";
    }
    return String.valueOf(minute).equals(puzzle.answer().strip())
        ? null
        : "It gives " + minute + ", where " + puzzle.answer().strip() + " is right.";
  }

  /** The input, with what went wrong on it. */
  private Optional<String> attempt(String next, Supplier<@Nullable String> trial) {
    input = next;
    String mistake;
    try {
      mistake = trial.get();
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError | AssertionError e) {
      mistake =
          "It throws " + e + (e.getStackTrace().length == 0 ? "" : ", at " + e.getStackTrace()[0]);
    }
    if (mistake == null) {
      return Optional.empty();
    }
    smallestSoFar = next + mistake;
    return Optional.of(next + mistake);
  }
}
