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
 * Runs programs on the same cases, each until it fails one. They take turns, and the next turn goes
 * to the one that has had the least time. So a slow program gets as much time as a fast one, and
 * holds nobody up.
 */
public final class FailureSearch {
  private static final Duration LONGEST_TURN = Duration.ofMillis(500);

  private final List<ProgramState> states;
  private final StressCaseBuffer buffer;
  private final Deadline deadline;
  private final Runnable afterEachRun;
  private final Duration turn;
  private volatile boolean aborted;

  /**
   * What came of the search for one program. The failure is the earliest in the order of the cases.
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

    SearchResult result() {
      return new SearchResult(runs, failures.isEmpty() ? null : failures.firstEntry().getValue());
    }

    /** However short the time, everybody gets one case. */
    synchronized boolean goesOn() {
      return !aborted && failures.isEmpty() && !exhausted && (next == 0 || !deadline.hasPassed());
    }

    synchronized StressCaseBuffer.@Nullable Slot take() {
      StressCaseBuffer.Slot slot = goesOn() ? buffer.from(next) : null;
      if (slot == null) {
        exhausted = true;
      } else {
        next = slot.number + 1;
      }
      return slot;
    }

    synchronized void record(long number, StressCase stressCase, CaseResult result, long nanos) {
      runs++;
      spentNanos += nanos;
      if (program.failsReproducibly(result)) {
        failures.put(number, new Counterexample(stressCase, result));
      }
    }

    /**
     * The time used so far, with a turn under way counted whole. The program with the least runs
     * next.
     */
    synchronized long chargedNanos() {
      return spentNanos + workers * turn.toNanos();
    }
  }

  private FailureSearch(
      List<BuiltProgram> programs,
      Iterator<Supplier<Optional<StressCase>>> caseMakers,
      Deadline deadline,
      int jobs,
      Runnable afterEachRun) {
    this.states = programs.stream().map(ProgramState::new).toList();
    this.buffer = new StressCaseBuffer(caseMakers);
    this.deadline = deadline;
    this.afterEachRun = afterEachRun;
    Duration share =
        deadline.left().multipliedBy(jobs).dividedBy(4L * Math.max(1, programs.size()));
    turn = Collections.min(List.of(LONGEST_TURN, share));
  }

  /**
   * Searches until every program has failed, the caseMakers have ended, or the time is up.
   *
   * @throws UsageException if making a case or the checker fails
   */
  public static List<SearchResult> of(
      List<BuiltProgram> programs,
      Iterator<Supplier<Optional<StressCase>>> caseMakers,
      Deadline deadline,
      int jobs,
      Runnable afterEachRun) {
    FailureSearch search = new FailureSearch(programs, caseMakers, deadline, jobs, afterEachRun);
    List<RuntimeException> faults = new ArrayList<>();
    OrderedParallel.map(
        Collections.nCopies(jobs, search),
        jobs,
        0,
        FailureSearch::work,
        fault -> fault.ifPresent(faults::add));
    if (!faults.isEmpty()) {
      throw faults.get(0);
    }
    return search.states.stream().map(ProgramState::result).toList();
  }

  /** A fault is handed on only once every worker has ended, so that no run outlasts the search. */
  private Optional<RuntimeException> work() {
    try {
      for (ProgramState state = nextInTurn(null); state != null; state = nextInTurn(state)) {
        takeTurn(state);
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
          states.stream()
              .filter(ProgramState::goesOn)
              .min(comparingLong(ProgramState::chargedNanos))
              .orElse(null);
      if (next != null) {
        next.workers++;
      }
    }
    if (last != null && states.size() > 1 && !last.equals(next)) {
      last.program.releaseSandboxes();
    }
    return next;
  }

  private void takeTurn(ProgramState state) {
    Deadline end = Deadline.in(turn);
    do {
      StressCaseBuffer.Slot slot = state.take();
      if (slot == null) {
        return;
      }
      StressCase stressCase = slot.stressCase().orElse(null);
      if (stressCase != null) {
        long start = System.nanoTime();
        CaseResult result = judged(state.program, stressCase);
        state.record(slot.number, stressCase, result, System.nanoTime() - start);
        afterEachRun.run();
      }
    } while (!end.hasPassed());
  }

  /** Runs a case. Throws if the checker, the reference solution or the judge failed. */
  static CaseResult judged(BuiltProgram program, StressCase stressCase) {
    CaseResult result = program.run(stressCase.testCase());
    if (result.reason() == Reason.VALIDATOR_FAILED
        || result.reason() == Reason.SCORE_OUT_OF_RANGE) {
      String place = stressCase.origin() + ", with the output of " + program.record().path();
      String fault = "the checker or the reference solution is at fault on " + place;
      throw new UsageException((fault + ": " + result.message()).lines().toList());
    }
    if (result.verdict() == Verdict.JE) {
      throw new JudgeFailure(requireNonNull(result.reason()), String.valueOf(result.message()));
    }
    return result;
  }
}
