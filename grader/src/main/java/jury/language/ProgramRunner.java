package jury.language;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import jury.problem.Limits;
import jury.sandbox.Box;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;
import jury.text.Digest;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;

/** Runs one built program under fixed limits. Thread-safe; it keeps a box for each busy thread. */
public final class ProgramRunner implements AutoCloseable {

  /**
   * A run goes on to this many time limits, to show whether a quiet machine might have passed it.
   */
  private static final int CUT_OFF_LIMITS = 2;

  private static final int KEPT_ERROR_BYTES = 4096;

  private final Machine machine;
  private final Build.Ready program;
  private final Limits limits;
  private final CachePolicy policy;
  private final Box.Caps caps;
  private final boolean oversized;
  private final Queue<Opened> idle = new ConcurrentLinkedQueue<>();
  private volatile boolean provenSlow;
  private volatile boolean atWork;

  private record Opened(Box box, List<String> command) {}

  ProgramRunner(
      Machine machine, Build.Ready program, Limits limits, boolean mayFork, CachePolicy policy) {
    this.machine = machine;
    this.program = program;
    this.limits = limits;
    this.policy = policy;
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

  /** Whether some run has had to be made, and was not in the cache. */
  public boolean isAtWork() {
    return atWork;
  }

  public Language language() {
    return program.language;
  }

  /**
   * Runs the program, or recalls that run. The result's {@code stop} names any limit that it broke.
   *
   * @throws JudgeFailure if the machine, not the program, is at fault
   */
  public Execution run(Invocation invocation) {
    if (oversized) {
      return new Execution(Execution.Stop.MEMORY, 0, 0, 0, 0, Content.EMPTY, new byte[0], Map.of());
    }
    String key = policy.cache() == null ? "" : key(invocation);
    Execution stored = policy.recall(program.key, key);
    if (stored != null) {
      return stored;
    }
    atWork = true;
    Execution run = machine.sandbox().amongOthers(() -> attempt(invocation));
    if (deservesRepeat(run)) {
      run = machine.sandbox().alone(() -> attempt(invocation));
      if (isFarTooSlow(run)) {
        provenSlow = true;
      }
    }
    if (run.stop() == Execution.Stop.STARVED) {
      throw new JudgeFailure(
          Reason.MACHINE_BUSY,
          "the machine was too busy to run the program; grade again when it is quieter");
    }
    if (!run.succeeded() && run.stop() == Execution.Stop.NONE) {
      policy.beforeBlame().run();
    }
    if (isSettled(run)) {
      policy.store(program.key, key, run);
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

    return new Execution(
        stop,
        run.exitCode(),
        run.signal(),
        run.cpuMillis(),
        run.peakKiB(),
        ended ? run.stdout() : Content.EMPTY,
        bothEnds(run.stderr()),
        ended ? run.files() : Map.of());
  }

  /** A checker gives its verdict first, and a crash is explained last. */
  private static byte[] bothEnds(byte[] errors) {
    return errors.length <= 2 * KEPT_ERROR_BYTES
        ? errors
        : ByteBuffer.allocate(2 * KEPT_ERROR_BYTES)
            .put(errors, 0, KEPT_ERROR_BYTES)
            .put(errors, errors.length - KEPT_ERROR_BYTES, KEPT_ERROR_BYTES)
            .array();
  }

  private String key(Invocation invocation) {
    Digest digest =
        new Digest()
            .add(String.join("\0", command("")))
            .add(caps.toString())
            .add(String.valueOf(program.language.outOfMemory()))
            .add(String.join("\0", invocation.arguments()))
            .add(String.join("\0", invocation.wanted()))
            .add(invocation.input().digest());
    new TreeMap<>(invocation.files()).forEach((path, file) -> digest.add(path).add(file.digest()));
    return digest.hex();
  }

  @Override
  public void close() {
    for (Opened opened = idle.poll(); opened != null; opened = idle.poll()) {
      opened.box().close();
    }
  }
}
