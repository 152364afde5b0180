package jury.stress;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import jury.judge.BuiltProgram;
import jury.parallel.OrderedParallel;
import jury.result.CaseResult;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Runs programs on the same probes, each until it fails one. They take turns, and the next turn
 * goes to the one that has had the least time. So a slow program gets as much time as a fast one,
 * and holds nobody up.
 */
public final class FailureSearch {
  private static final Duration LONGEST_TURN = Duration.ofMillis(500);

  private final List<ProgramState> suspects;
  private final StressCaseBuffer store;
  private final Deadline deadline;
  private final Runnable afterEachRun;
  private final Duration turn;
  private volatile boolean aborted;

  /**
   * What came of the hunt for one program. The failure is the earliest in the order of the probes.
   */
  public record SearchResult(long runs, @Nullable Counterexample failure) {}

  private final class ProgramState {
    final BuiltProgram program;
    final NavigableMap<Long, Counterexample> failures = new TreeMap<>();
    long next;
    long runs;
    long spentNanos;
    int workers;
    boolean exhausted;

    ProgramState(BuiltProgram program) {
      this.program = program;
    }

    /** However short the time, everybody gets one probe. */
    synchronized boolean goesOn() {
      return !aborted && failures.isEmpty() && !exhausted && (next == 0 || !deadline.hasPassed());
    }

    synchronized StressCaseBuffer.@Nullable Slot take() {
      StressCaseBuffer.Slot slot = goesOn() ? store.from(next) : null;
      exhausted |= slot == null;
      next = slot == null ? next : slot.number + 1;
      return slot;
    }

    synchronized void record(long number, StressCase probe, CaseResult result, long nanos) {
      runs++;
      spentNanos += nanos;
      if (program.failsReproducibly(result)) {
        failures.put(number, new Counterexample(probe, result));
      }
    }

    /** A turn that is under way counts as a whole one. */
    synchronized long claim() {
      return spentNanos + workers * turn.toNanos();
    }
  }

  private FailureSearch(
      List<BuiltProgram> programs,
      Iterator<Supplier<Optional<StressCase>>> recipes,
      Deadline deadline,
      int jobs,
      Runnable afterEachRun) {
    this.suspects = programs.stream().map(ProgramState::new).toList();
    this.store = new StressCaseBuffer(recipes);
    this.deadline = deadline;
    this.afterEachRun = afterEachRun;
    turn =
        Collections.min(
            List.of(
                LONGEST_TURN,
                deadline.left().multipliedBy(jobs).dividedBy(4L * Math.max(1, programs.size()))));
  }

  /**
   * Hunts until every program has failed, the recipes have ended, or the time is up.
   *
   * @throws UsageException if a recipe or the checker fails
   */
  public static List<SearchResult> of(
      List<BuiltProgram> programs,
      Iterator<Supplier<Optional<StressCase>>> recipes,
      Deadline deadline,
      int jobs,
      Runnable afterEachRun) {
    FailureSearch hunt = new FailureSearch(programs, recipes, deadline, jobs, afterEachRun);
    List<RuntimeException> faults = new ArrayList<>();
    OrderedParallel.map(
        Collections.nCopies(jobs, hunt),
        jobs,
        0,
        FailureSearch::work,
        fault -> fault.ifPresent(faults::add));
    if (!faults.isEmpty()) {
      throw faults.get(0);
    }
    return hunt.suspects.stream()
        .map(
            each ->
                new SearchResult(
                    each.runs,
                    each.failures.isEmpty() ? null : each.failures.firstEntry().getValue()))
        .toList();
  }

  /** A fault is handed on only once every worker has ended, so that no run outlasts the hunt. */
  private Optional<RuntimeException> work() {
    try {
      for (ProgramState suspect = nextInTurn(null);
          suspect != null;
          suspect = nextInTurn(suspect)) {
        takeTurn(suspect);
      }
      return Optional.empty();
    } catch (RuntimeException e) {
      aborted = true;
      return Optional.of(e);
    }
  }

  private @Nullable ProgramState nextInTurn(@Nullable ProgramState last) {
    ProgramState next;
    synchronized (this) {
      if (last != null) {
        last.workers--;
      }
      next =
          suspects.stream()
              .filter(ProgramState::goesOn)
              .min(comparingLong(ProgramState::claim))
              .orElse(null);
      if (next != null) {
        next.workers++;
      }
    }
    if (last != null && suspects.size() > 1 && !last.equals(next)) {
      last.program.releaseSandboxes();
    }
    return next;
  }

  private void takeTurn(ProgramState suspect) {
    Deadline end = Deadline.in(turn);
    do {
      StressCaseBuffer.Slot slot = suspect.take();
      if (slot == null) {
        return;
      }
      slot.probe()
          .ifPresent(
              probe -> {
                long start = System.nanoTime();
                CaseResult result = judged(suspect.program, probe);
                suspect.record(slot.number, probe, result, System.nanoTime() - start);
                afterEachRun.run();
              });
    } while (!end.hasPassed());
  }

  /** A run whose verdict is the program's own. */
  static CaseResult judged(BuiltProgram program, StressCase probe) {
    CaseResult result = program.run(probe.testCase());
    if (result.reason() == Reason.VALIDATOR_FAILED
        || result.reason() == Reason.SCORE_OUT_OF_RANGE) {
      throw new UsageException(
          ("the checker or the reference solution is at fault on "
                  + probe.origin()
                  + ", with the output of "
                  + program.record().path()
                  + ": "
                  + result.message())
              .lines()
              .toList());
    }
    if (result.verdict() == Verdict.JE) {
      throw new JudgeFailure(requireNonNull(result.reason()), String.valueOf(result.message()));
    }
    return result;
  }
}
