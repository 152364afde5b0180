package jury.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import jury.problem.Limits;
import jury.sandbox.Box;
import jury.sandbox.Channel;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Digest;
import jury.timing.FairTiming;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/**
 * Runs one built program under fixed limits. Thread-safe; it keeps a box for each busy thread.
 * Closing it closes the program too.
 */
public final class ProgramRunner implements AutoCloseable {
  /**
   * With global arrays of this size, a program may crash because the system cannot even load it.
   */
  private static final long UNLOADABLE_BYTES = 2L << 30;

  private final Machine machine;
  private final Build.Ready program;
  private final Language language;
  private final Limits limits;
  private final CachePolicy policy;
  private final Box.ResourceLimits boxLimits;
  private final String keyStart;
  private final Queue<Opened> idle = new ConcurrentLinkedQueue<>();
  private final FairTiming timing;
  private final AtomicLong cpuMicros = new AtomicLong();
  private volatile boolean ranUncached;

  /** A box with the program in it, and the command that starts it there. */
  record Opened(Box box, List<String> command) {}

  ProgramRunner(
      Machine machine,
      Build.Ready program,
      Limits limits,
      boolean stderrCountsAsOutput,
      boolean mayFork,
      CachePolicy policy) {
    this.machine = machine;
    this.program = program;
    this.language = program.toolchain.language();
    this.limits = limits;
    this.policy = policy;
    this.timing = machine.timing(limits);
    boxLimits =
        new Box.ResourceLimits(
            FairTiming.FULL_LIMITS * limits.timeMillis(),
            limits.wallMillis(),
            1024L * (limits.memoryMiB() + language.memoryOverheadMiB()),
            (long) limits.memoryMiB() << 20,
            limits.outputBytes(),
            stderrCountsAsOutput,
            mayFork);
    keyStart =
        String.join("\0", command("")) + boxLimits + language.outOfMemory() + language.forkServer();
  }

  /** Whether some run has had to be made, and was not in the cache. */
  public boolean hasRunUncached() {
    return ranUncached;
  }

  /** The CPU time of all the runs that were made so far. Of a repeated run, the last counts. */
  public long cpuMicros() {
    return cpuMicros.get();
  }

  public Language language() {
    return language;
  }

  /** The limits, with any extra time that the language gets. */
  public Limits limits() {
    return limits;
  }

  /**
   * Runs the program, or recalls that run. The result's {@code stop} names any limit that it broke.
   *
   * @throws JudgeFailure if the machine, not the program, is at fault
   */
  public Execution run(Invocation invocation) {
    return policy.recallOrMake(
        program.key, () -> key(invocation), this::isStillOfUse, () -> runFairly(invocation));
  }

  /** Closes the boxes that are not in use. A later run opens another. */
  public void releaseSandboxes() {
    for (Opened opened = idle.poll(); opened != null; opened = idle.poll()) {
      opened.box().close();
    }
  }

  @Override
  public void close() {
    releaseSandboxes();
    program.close();
  }

  Machine machine() {
    return machine;
  }

  CachePolicy policy() {
    return policy;
  }

  String programKey() {
    return program.key;
  }

  /**
   * Makes an attempt, and repeats it as {@link FairTiming} asks.
   *
   * @param ownRun this program's run within an attempt
   */
  <T> T timeFairly(
      LongFunction<T> attempt,
      Function<T, Execution> ownRun,
      Function<T, FairTiming.TimingStatus> status,
      Consumer<T> discard) {
    T last =
        timing.run(
            cutOff -> {
              T made = attempt.apply(cutOff);
              return new FairTiming.Attempt<>(
                  made, status.apply(made), ownRun.apply(made).cpuMillis());
            },
            discard);
    cpuMicros.addAndGet(ownRun.apply(last).cpuMicros());
    return last;
  }

  /**
   * Whether a stored run can stand for a new one. A run that was stopped near the limit, because
   * others were far past it, is no close call.
   */
  boolean isStillOfUse(Execution stored) {
    timing.note(timingStatus(stored), stored.cpuMillis());
    boolean closeCall =
        limits.isNearTimeLimit(stored.cpuMillis())
            && !(stored.stop() == Execution.Stop.CPU && timing.wasFarTooSlow());
    return timing.isEnough(stored) && !(machine.retimes() && closeCall);
  }

  private Execution runFairly(Invocation invocation) {
    Execution run =
        timeFairly(
            cutOff -> attempt(invocation, cutOff),
            Function.identity(),
            this::timingStatus,
            Execution::close);
    requireBlameless(run);
    return run;
  }

  /** Throws a {@link JudgeFailure} if the machine may be why a run failed. */
  void requireBlameless(Execution run) {
    if (run.stop() == Execution.Stop.STARVED) {
      throw new JudgeFailure(
          Reason.MACHINE_BUSY,
          "the machine was too busy to run the program; grade again when it is quieter");
    }
    if (!run.succeeded()) {
      machine.sandbox().requireFairLimits(run, boxLimits);
    }
    if (run.crashed()) {
      policy.beforeBlame().run();
    }
  }

  /**
   * Whether a run's time can be trusted. Without confinement, waiting for a processor cannot be
   * told from sleep.
   */
  FairTiming.TimingStatus timingStatus(Execution run) {
    return switch (run.stop()) {
      case CPU -> FairTiming.TimingStatus.OVER_TIME;
      case WALL ->
          machine.confined() ? FairTiming.TimingStatus.SETTLED : FairTiming.TimingStatus.OVERSLEPT;
      case STARVED -> FairTiming.TimingStatus.DISTURBED;
      case NONE ->
          run.mayBeInterrupted()
              ? FairTiming.TimingStatus.DISTURBED
              : FairTiming.TimingStatus.SETTLED;
      case MEMORY, OUTPUT, DEADLOCK -> FairTiming.TimingStatus.SETTLED;
    };
  }

  private Execution attempt(Invocation invocation, long cutOffMillis) {
    Opened opened = requireNonNullElseGet(idle.poll(), () -> open(null));
    try {
      Execution run = runIn(opened, invocation, cutOffMillis);
      idle.add(opened);
      return run;
    } catch (JudgeFailure e) {
      opened.box().close();
      throw e;
    }
  }

  Execution runIn(Opened opened, Invocation invocation) {
    return runIn(opened, invocation, boxLimits.cpuMillis());
  }

  Execution runIn(Opened opened, Invocation invocation, long cutOffMillis) {
    ranUncached = true;
    List<String> command = new ArrayList<>(opened.command());
    command.addAll(invocation.arguments());
    Execution run = opened.box().run(command, invocation, cutOffMillis);
    for (Map.Entry<String, String> name : program.authorsNames.entrySet()) {
      run =
          run.withInErrors(name.getKey(), new String(name.getValue().getBytes(UTF_8), ISO_8859_1));
    }
    return heldToLimits(run);
  }

  Opened open(@Nullable Channel channel) {
    Accelerator accelerator = language.accelerator();
    Path prepared =
        accelerator != null && accelerator.helpsRuns() && !machine.measures()
            ? machine.acceleratorFiles(program.toolchain).ready()
            : null;
    boolean forks =
        language.forkServer() && channel == null && !boxLimits.mayFork() && !machine.measures();
    Box box =
        machine
            .sandbox()
            .open(
                program.toolchain.boxEnvironment(limits.memoryMiB(), prepared).withChannel(channel),
                new Box.Contents(program.files, folder -> forks ? command(folder) : List.of()),
                boxLimits);
    List<String> command = command(box.programFolder());
    return new Opened(
        box,
        accelerator == null || prepared == null
            ? command
            : Accelerator.withOptions(command, accelerator.runOptions(prepared)));
  }

  private List<String> command(String folder) {
    Map<String, String> values = new HashMap<>(program.placeholders);
    values.put("out", folder);
    values.putAll(Toolchain.memoryValues(limits.memoryMiB()));
    // Python shows a program its path, tidied only if the file was there when it started.
    return program.toolchain.command(language.run(), values, program.macros, List.of()).stream()
        .map(word -> word.replace(folder + "/./", folder + "/"))
        .toList();
  }

  /**
   * Marks a run with a limit that it broke. It may have ended, or flooded its output, before it
   * could be stopped.
   */
  private Execution heldToLimits(Execution run) {
    Execution.Stop stop = run.stop();
    if ((stop == Execution.Stop.NONE || stop == Execution.Stop.WALL) && lackedMemory(run)) {
      stop = Execution.Stop.MEMORY;
    } else if ((stop == Execution.Stop.NONE || stop == Execution.Stop.OUTPUT)
        && run.cpuMillis() > limits.timeMillis()) {
      stop = Execution.Stop.CPU;
    }
    return stop == Execution.Stop.NONE ? run : run.stoppedBy(stop);
  }

  private boolean lackedMemory(Execution run) {
    Pattern outOfMemory = language.outOfMemory();
    long unloadable = Math.max(UNLOADABLE_BYTES, boxLimits.memoryKiB() << 10);
    return run.peakKiB() > boxLimits.memoryKiB()
        || (!run.succeeded()
            && outOfMemory != null
            && outOfMemory.matcher(run.errorTail(Box.KEPT_ERROR_BYTES)).find())
        || (run.madeBadAccess()
            && program.files.values().stream()
                .flatMapToLong(Elf::segmentSizes)
                .anyMatch(size -> size > unloadable));
  }

  String key(Invocation invocation) {
    Digest digest =
        new Digest()
            .add(keyStart)
            .add(invocation.side().toString())
            .add(String.join("\0", invocation.arguments()))
            .add(String.join("\0", invocation.wanted()))
            .add(invocation.input().digest());
    new TreeMap<>(invocation.files()).forEach((path, file) -> digest.add(path).add(file.digest()));
    return digest.hex();
  }
}
