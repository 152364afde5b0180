package jury.audit;

import static java.util.Objects.requireNonNullElseGet;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import jury.builtin.BuiltIn;
import jury.builtin.Puzzle;
import jury.judge.BatchRunner;
import jury.judge.RunVerdicts;
import jury.language.ProgramRunner;
import jury.parallel.OrderedParallel;
import jury.problem.Interaction;
import jury.sandbox.Execution;
import jury.text.Content;
import jury.verdict.Judgement;
import org.jspecify.annotations.Nullable;

/** Runs one program on inputs until it fails one, and makes that input simpler. */
public final class Hunt {
  private final BuiltIn builtIn;
  private final ProgramRunner runner;

  private final int jobs;
  private final AtomicLong runs = new AtomicLong();

  /** An input that the program fails, and what it printed. */
  @SuppressWarnings("ArrayRecordComponent") // passed on, never compared or changed
  public record Failure(Puzzle puzzle, Judgement judgement, byte[] output) {}

  public Hunt(BuiltIn builtIn, ProgramRunner runner, int jobs) {
    this.builtIn = builtIn;
    this.runner = runner;

    this.jobs = jobs;
  }

  public long runs() {
    return runs.get();
  }

  /** The earliest failure among the inputs that are begun while there is time; null if none. */
  public @Nullable Failure first(
      Iterator<Puzzle> inputs, BooleanSupplier timeLeft, Runnable afterEachRun) {
    Search search = new Search(inputs, timeLeft);
    OrderedParallel.map(
        Collections.nCopies(jobs, search),
        jobs,
        0,
        shared -> shared.work(afterEachRun),
        done -> {});
    return search.earliest();
  }

  /** Moves to a simpler failing input for as long as there is one, and there is time. */
  public Failure shrink(Failure found, BooleanSupplier timeLeft) {
    Set<String> passed = ConcurrentHashMap.newKeySet();
    Failure simplest = found;
    while (true) {
      List<Puzzle> candidates =
          simplest.puzzle().simpler().stream()
              .filter(puzzle -> !passed.contains(puzzle.input()))
              .toList();
      Failure simpler = first(candidates.iterator(), timeLeft, () -> {});
      if (simpler == null) {
        return simplest;
      }
      candidates
          .subList(0, candidates.indexOf(simpler.puzzle()))
          .forEach(puzzle -> passed.add(puzzle.input()));
      simplest = simpler;
    }
  }

  private @Nullable Failure attempt(Puzzle puzzle) {
    Interaction.Batch io = Interaction.Batch.streamsOrFiles(List.of(builtIn.id()));
    Execution run =
        runner.run(BatchRunner.invocation(io, Content.of(puzzle.input()), List.of(), Map.of()));
    runs.incrementAndGet();
    Judgement failure = RunVerdicts.failure(run, runner.limits());
    byte[] output = BatchRunner.output(io, run).bytes();
    run.close();
    Judgement judgement = requireNonNullElseGet(failure, () -> puzzle.check(output));
    return judgement.accepted() ? null : new Failure(puzzle, judgement, output);
  }

  /** One pass over some inputs, shared by all threads. */
  private final class Search {
    private final Iterator<Puzzle> inputs;
    private final BooleanSupplier timeLeft;
    private final NavigableMap<Long, Failure> failures = new ConcurrentSkipListMap<>();
    private volatile boolean over;
    private long taken;

    Search(Iterator<Puzzle> inputs, BooleanSupplier timeLeft) {
      this.inputs = inputs;
      this.timeLeft = timeLeft;
    }

    boolean work(Runnable afterEachRun) {
      try {
        for (Map.Entry<Long, Puzzle> next = take(); next != null; next = take()) {
          Failure failure = attempt(next.getValue());
          afterEachRun.run();
          if (failure != null) {
            failures.put(next.getKey(), failure);
            break;
          }
        }
        return true;
      } finally {
        over = true;
      }
    }

    private synchronized Map.@Nullable Entry<Long, Puzzle> take() {
      return over || (runs() > 0 && !timeLeft.getAsBoolean()) || !inputs.hasNext()
          ? null
          : Map.entry(taken++, inputs.next());
    }

    @Nullable Failure earliest() {
      return failures.isEmpty() ? null : failures.firstEntry().getValue();
    }
  }
}
