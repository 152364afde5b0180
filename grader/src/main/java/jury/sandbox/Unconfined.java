package jury.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.parallel.Workers;
import jury.storage.OpenFileContent;
import jury.storage.Scratch;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/**
 * Runs trusted programs as ordinary processes, with only a POSIX shell's help. It limits time and
 * output, but neither limits nor measures memory.
 */
final class Unconfined implements Box {
  /**
   * $1 is a file for the CPU times, $2 to $4 are limits, $5 holds the redirections, and the rest is
   * the command.
   */
  private static final String WRAPPER =
      "t=$1; ulimit -c 0; ulimit -t $2; ulimit -f $3; ulimit -S -s $4 2>/dev/null; r=$5; shift 5;"
          + " exec 5>&2 6<&0 2>/dev/null; (eval \"exec $r\"; exec \"$@\" 2>&5 5>&-) <&6 6<&- &"
          + " exec <&- >&- 6<&-; wait $!; s=$?; times >\"$t\"; exit $s";

  private static final String FILES = "<../stdin >../stdout";
  private static final int PATIENCE_SECONDS = 5;

  private static final Pattern TIME = Pattern.compile("(\\d+)m([\\d.]+)s");
  private static final int TICK_MILLIS = 20;
  private static final int SIGNAL_BASE = 128;
  private static final int SIGXFSZ = 25;

  private final Scratch scratch;
  private final Path root;
  private final BoxEnvironment environment;
  private final ResourceLimits limits;

  Unconfined(BoxEnvironment environment, Map<String, Content> program, ResourceLimits limits) {
    this.environment = environment;
    this.limits = limits;
    try {
      scratch = Scratch.create();
      root = scratch.path();
      write(root.resolve("program"), program);
      Processes.awaitRunnableFiles();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  @Override
  public String programFolder() {
    return root.resolve("program").toString();
  }

  @Override
  public Execution run(List<String> command, Invocation invocation, long cpuMillis) {
    try {
      Path folder = Files.createTempDirectory(root, "run-");
      try {
        return run(command, invocation, limits.stoppingAt(cpuMillis), folder);
      } finally {
        Scratch.deleteTree(folder);
      }
    } catch (IOException e) {
      throw failure(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new JudgeFailure(Reason.RUN_FAILED, "the run was interrupted");
    }
  }

  private Execution run(
      List<String> command, Invocation invocation, ResourceLimits limits, Path folder)
      throws IOException, InterruptedException {
    Invocation.Side side = invocation.side();
    Path work = write(folder.resolve("work"), invocation.files());
    if (side.role() == Invocation.Role.INTERACTOR && side.byName()) {
      Files.createSymbolicLink(work.resolve(Channel.FROM_PROGRAM), Path.of(Channel.INCOMING));
      Files.createSymbolicLink(work.resolve(Channel.TO_PROGRAM), Path.of(Channel.OUTGOING));
    }
    File stdout = folder.resolve("stdout").toFile();
    Path times = folder.resolve("times");
    long fileBytes = limits.fileBytes() + invocation.extraOutputBytes();
    write(folder, Map.of("stdin", invocation.input(), "stdout", Content.EMPTY));
    List<String> wrapped =
        new ArrayList<>(
            List.of(
                "/bin/sh",
                "-c",
                WRAPPER,
                "sh",
                times.toString(),
                String.valueOf(limits.cpuMillis() / 1000 + 2),
                String.valueOf(fileBytes / 512 + 1),
                String.valueOf(limits.stackBytes() / 1024),
                redirections(side)));
    wrapped.addAll(command);
    Process shell =
        Processes.start(
            new ProcessBuilder(wrapped).directory(work.toFile()),
            environment.variablesIn(work.toString()));
    HeadTailBuffer stderr = new HeadTailBuffer();
    CompletableFuture<Void> drained =
        CompletableFuture.runAsync(() -> stderr.drain(shell.getErrorStream()), Workers::startAside);
    CompletableFuture<Execution.Exchange> exchange = join(shell, side);
    BooleanSupplier flooded =
        () -> stdout.length() + (limits.stderrCountsAsOutput() ? stderr.count() : 0) > fileBytes;
    Execution.Stop stop = watch(shell, limits, flooded);
    // A child that the program left may keep the stream open.
    drained
        .thenApply(done -> true)
        .completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS)
        .join();
    byte[] errors = stderr.bytes();
    int status = shell.onExit().join().exitValue();
    int signal = status > SIGNAL_BASE && status <= SIGNAL_BASE + 31 ? status - SIGNAL_BASE : 0;
    Map<String, Content> files = collect(work, invocation.wanted());
    if (signal == SIGXFSZ
        || flooded.getAsBoolean()
        || files.values().stream().anyMatch(file -> file.size() > fileBytes)) {
      stop = Execution.Stop.OUTPUT;
    }
    return new Execution(
            stop,
            signal == 0 ? status : 0,
            signal,
            1000 * cpuMillis(times),
            0,
            OpenFileContent.hold(stdout.toPath()),
            errors,
            files,
            exchange == null ? null : exchange.join())
        .withInErrors(programFolder(), RunnerBox.USUAL.program());
  }

  private static String redirections(Invocation.Side side) {
    if (side.role() == Invocation.Role.ALONE) {
      return FILES;
    }
    return side.byName() ? "3<&0 4>&1 " + FILES : "";
  }

  /** Takes a side's part in an interaction; for an interactor, returns how that will have gone. */
  private @Nullable CompletableFuture<Execution.Exchange> join(Process shell, Invocation.Side side)
      throws InterruptedException {
    if (!(environment.channel() instanceof RelayedChannel channel)) {
      return null;
    }
    if (side.role() == Invocation.Role.INTERACTOR) {
      return channel.relay(shell, side.unheardBytes());
    }
    channel.offer(shell);
    return null;
  }

  /** Waits for the run, and ends it at a limit. The shell is spared, to report the times. */
  private Execution.Stop watch(Process shell, ResourceLimits limits, BooleanSupplier flooded)
      throws InterruptedException {
    Thread onShutdown =
        new Thread(() -> shell.descendants().forEach(ProcessHandle::destroyForcibly));
    Runtime.getRuntime().addShutdownHook(onShutdown);
    Execution.Stop stop = Execution.Stop.NONE;
    long asleep = 0;
    long lastProgress = 0;
    try {
      while (!shell.waitFor(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
        long cpu = shell.descendants().mapToLong(Unconfined::cpuMillisSoFar).sum();
        long progress = cpu;
        if (environment.channel() instanceof RelayedChannel channel) {
          progress += channel.activity();
        }
        if (progress == lastProgress) {
          asleep += TICK_MILLIS;
        }
        lastProgress = progress;
        if (stop == Execution.Stop.NONE) {
          if (flooded.getAsBoolean()) {
            stop = Execution.Stop.OUTPUT;
          } else if (cpu > limits.cpuMillis()) {
            stop = Execution.Stop.CPU;
          } else if (cpu + asleep > limits.wallMillis()) {
            stop = Execution.Stop.WALL;
          }
        }
        if (stop != Execution.Stop.NONE) {
          shell.descendants().forEach(ProcessHandle::destroyForcibly);
        }
      }
      return stop;
    } catch (InterruptedException e) {
      shell.descendants().forEach(ProcessHandle::destroyForcibly);
      throw e;
    } finally {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    }
  }

  private static long cpuMillisSoFar(ProcessHandle process) {
    return process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }

  /** Sums the user and system time that the shell's {@code times} gives for its children. */
  private static long cpuMillis(Path times) throws IOException {
    String children = Files.readString(times).lines().skip(1).findFirst().orElse("");
    double seconds = 0;
    for (Matcher time = TIME.matcher(children); time.find(); ) {
      seconds += 60.0 * Integer.parseInt(time.group(1)) + Double.parseDouble(time.group(2));
    }
    return Math.round(1000 * seconds);
  }

  private static Map<String, Content> collect(Path work, List<String> wanted) throws IOException {
    Map<String, Content> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(work)) {
      for (Path file : all.filter(each -> Files.isRegularFile(each, NOFOLLOW_LINKS)).toList()) {
        String name = FileNames.of(work.relativize(file));
        if (wanted.stream()
            .anyMatch(want -> want.endsWith("/") ? name.startsWith(want) : name.equals(want))) {
          files.put(name, OpenFileContent.hold(file));
        }
      }
    }
    return files;
  }

  private static Path write(Path folder, Map<String, Content> files) throws IOException {
    Files.createDirectories(folder);
    for (Map.Entry<String, Content> file : files.entrySet()) {
      Path target = FileNames.resolve(folder, file.getKey());
      Files.createDirectories(requireNonNull(target.getParent()));
      try (OutputStream out = Files.newOutputStream(target)) {
        file.getValue().writeTo(out);
      }
      Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwx------"));
    }
    return folder;
  }

  @Override
  public void close() {
    scratch.close();
  }

  private static JudgeFailure failure(IOException cause) {
    return new JudgeFailure(
        Reason.RUN_FAILED, "cannot run the program: " + UsageException.why(cause));
  }
}
