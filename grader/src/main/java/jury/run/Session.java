package jury.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import jury.model.Digest;
import jury.model.JudgeFailure;
import jury.model.Limits;

/** Runs one built program under fixed limits. Thread-safe; it keeps a box for each busy thread. */
public final class Session implements AutoCloseable {

  /**
   * A run goes on to this many time limits, to show whether a quiet machine might have passed it.
   */
  private static final int CUT_OFF_LIMITS = 2;

  private static final int KEPT_ERROR_BYTES = 4096;

  private final Machine machine;
  private final Build.Ready program;
  private final Limits limits;
  private final Care care;
  private final Box.Caps caps;
  private final boolean oversized;
  private final Queue<Opened> idle = new ConcurrentLinkedQueue<>();
  private volatile boolean provenSlow;

  private record Opened(Box box, List<String> command) {}

  Session(Machine machine, Build.Ready program, Limits limits, boolean mayFork, Care care) {
    this.machine = machine;
    this.program = program;
    this.limits = limits;
    this.care = care;
    long memoryKiB = 1024L * (limits.memoryMiB() + program.language.memoryOverheadMiB());
    caps =
        new Box.Caps(
            CUT_OFF_LIMITS * limits.timeMillis(),
            limits.wallMillis(),
            memoryKiB,
            (long) limits.memoryMiB() << 20,
            limits.outputBytes(),
            limits.outputBytes(),
            mayFork);
    oversized =
        machine.confined()
            && program.files.values().stream()
                .anyMatch(file -> Elf.largestSegment(file) > caps.largestAllocation());
  }

  /**
   * Runs the program, or recalls that run. The result's {@code stop} names any limit that it broke.
   *
   * @throws JudgeFailure if the machine, not the program, is at fault
   */
  public Execution run(Invocation invocation) {
    if (oversized) {
      return new Execution(Execution.Stop.MEMORY, 0, 0, 0, 0, new byte[0], new byte[0], Map.of());
    }
    String key = care.cache() == null ? "" : key(invocation);
    Execution stored = care.recall(program.key, key);
    if (stored != null) {
      return stored;
    }
    Execution run = machine.amongOthers(() -> attempt(invocation));
    if (deservesRepeat(run)) {
      run = machine.alone(() -> attempt(invocation));
      if (isFarTooSlow(run)) {
        provenSlow = true;
      }
    }
    if (run.stop() == Execution.Stop.STARVED) {
      throw new JudgeFailure(
          "machine_busy",
          "the machine was too busy to run the program; grade again when it is quieter");
    }
    if (!run.succeeded() && run.stop() == Execution.Stop.NONE) {
      care.beforeBlame().run();
    }
    if (isSettled(run)) {
      care.store(program.key, key, run);
    }
    return run;
  }

  /**
   * Neighbours slow a run by sharing caches and cores, and a machine short of memory kills at
   * random. Only once a program has been far too slow alone is it believed when it is so again.
   */
  private boolean deservesRepeat(Execution run) {
    return switch (run.stop()) {
      case CPU -> !(provenSlow && isFarTooSlow(run));
      case WALL -> !machine.confined() && !provenSlow;
      case STARVED -> true;
      case NONE -> run.mayBeInterrupted();
      case MEMORY, OUTPUT -> false;
    };
  }

  /** Whether another day could not change the outcome. */
  private boolean isSettled(Execution run) {
    return switch (run.stop()) {
      case CPU -> isFarTooSlow(run);
      case WALL, STARVED -> false;
      case NONE -> !run.mayBeInterrupted();
      case MEMORY, OUTPUT -> true;
    };
  }

  private boolean isFarTooSlow(Execution run) {
    return run.cpuMillis() >= caps.cpuMillis() || run.stop() == Execution.Stop.WALL;
  }

  private Execution attempt(Invocation invocation) {
    Opened opened = idle.poll();
    if (opened == null) {
      Box box = machine.box(program.toolchain, program.files, caps);
      opened = new Opened(box, command(box.programFolder()));
    }
    List<String> command = new ArrayList<>(opened.command());
    command.addAll(invocation.arguments());
    try {
      Execution run = opened.box().run(command, invocation);
      idle.add(opened);
      return heldToLimits(run);
    } catch (JudgeFailure e) {
      opened.box().close();
      throw e;
    }
  }

  private List<String> command(String folder) {
    Map<String, String> values = new HashMap<>(program.placeholders);
    values.put("out", folder);
    values.put("memory", String.valueOf(limits.memoryMiB()));
    return program.toolchain.command(program.language.run(), values, List.of());
  }

  /** A run can pass a limit and end before it is stopped. What no verdict needs is dropped. */
  private Execution heldToLimits(Execution run) {
    Execution.Stop stop = run.stop();
    Pattern outOfMemory = program.language.outOfMemory();
    if (stop == Execution.Stop.NONE || stop == Execution.Stop.WALL) {
      if (run.peakKiB() > caps.memoryKiB()
          || (!run.succeeded()
              && outOfMemory != null
              && outOfMemory.matcher(run.errorTail(KEPT_ERROR_BYTES)).find())) {
        stop = Execution.Stop.MEMORY;
      } else if (stop == Execution.Stop.NONE && run.cpuMillis() > limits.timeMillis()) {
        stop = Execution.Stop.CPU;
      }
    }
    boolean ended = stop == Execution.Stop.NONE;
    byte[] errors =
        Arrays.copyOfRange(
            run.stderr(), Math.max(0, run.stderr().length - KEPT_ERROR_BYTES), run.stderr().length);
    return new Execution(
        stop,
        run.exitCode(),
        run.signal(),
        run.cpuMillis(),
        run.peakKiB(),
        ended ? run.stdout() : new byte[0],
        errors,
        ended ? run.files() : Map.of());
  }

  private String key(Invocation invocation) {
    Digest digest =
        new Digest()
            .add(String.join("\0", command("")))
            .add(caps.toString())
            .add(String.valueOf(program.language.outOfMemory()))
            .add(String.join("\0", invocation.arguments()))
            .add(String.join("\0", invocation.wanted()))
            .add(invocation.input());
    new TreeMap<>(invocation.files()).forEach((path, bytes) -> digest.add(path).add(bytes));
    return digest.hex();
  }

  @Override
  public void close() {
    for (Opened opened = idle.poll(); opened != null; opened = idle.poll()) {
      opened.box().close();
    }
  }
}
