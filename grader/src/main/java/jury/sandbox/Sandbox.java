package jury.sandbox;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jury.storage.PreparedFileStore;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Lazy;
import jury.verdict.Reason;

/** Opens boxes. Set up on first use; thread-safe. */
public final class Sandbox {
  private final boolean confined;
  private final HostTools tools;
  private final CpuAllocator cpus = new CpuAllocator();
  private final Lazy<Confinements.Chosen> chosen;
  private final Lazy<String> identity = new Lazy<>(this::describe);
  private final Lazy<InheritedLimits> inherited = new Lazy<>(InheritedLimits::ofThisProcess);

  /**
   * Nothing is looked for or made until a box is opened.
   *
   * @param store where the compiled runner is kept
   * @param secrets files and folders that no program may see, wherever they lie
   */
  public Sandbox(
      boolean confined, HostTools tools, PreparedFileStore store, Supplier<List<Path>> secrets) {
    this.confined = confined;
    this.tools = tools;
    this.chosen =
        new Lazy<>(
            () ->
                Confinements.choose(
                    tools, store, secrets.get().stream().distinct().map(HostTools::real).toList()));
  }

  public boolean confined() {
    return confined;
  }

  /** The name of the confinement that has been used; empty if none has. */
  public Optional<String> confinementUsed() {
    return chosen.made().map(made -> made.confinement().name());
  }

  /**
   * The name of the confinement in force, and then why any better one is not.
   *
   * @throws JudgeFailure if none works
   */
  public List<String> examine() {
    return Stream.concat(
            Stream.of(chosen.get().confinement().name()), chosen.get().passedOver().stream())
        .toList();
  }

  /** Whether every box sees this path without asking for it. */
  public static boolean isAlwaysVisible(Path path) {
    return Mounts.isSystem(path);
  }

  /**
   * Opens a box that holds a program's files.
   *
   * @throws JudgeFailure if confinement is not available
   */
  public Box open(Box.BoxEnvironment environment, Box.Contents program, Box.ResourceLimits limits) {
    try {
      return confined
          ? chosen.get().confinement().open(environment, program, limits)
          : new DiskSpaceCheckingBox(new Unconfined(environment, program.files(), limits));
    } catch (IOException e) {
      throw new JudgeFailure(
          Reason.SANDBOX_FAILED, "a sandbox does not start: " + UsageException.why(e));
    }
  }

  /** Throws a {@link JudgeFailure} if a limit that Jury inherited may be why a run failed. */
  public void requireFairLimits(Execution run, Box.ResourceLimits limits) {
    inherited.get().requireNotTheCause(run, limits);
  }

  /**
   * Starts a gauge; empty without confinement, where there may be no compiler for it.
   *
   * @throws JudgeFailure if confinement is not available
   */
  public Optional<Gauge> startGauge() {
    try {
      return confined ? Optional.of(new Gauge(chosen.get().runner().gauge())) : Optional.empty();
    } catch (IOException e) {
      throw new JudgeFailure(
          Reason.SANDBOX_FAILED, "the gauge does not start: " + UsageException.why(e));
    }
  }

  /** A channel for two boxes that are yet to be opened. */
  public Channel newChannel() {
    return confined ? new NamedPipeChannel(tools, cpus) : new RelayedChannel();
  }

  /** What, besides the program and its toolchain, decides how a run goes. */
  public String identity() {
    return identity.get();
  }

  private String describe() {
    String processor;
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      processor =
          lines
              .filter(channel -> channel.startsWith("model name") || channel.startsWith("CPU "))
              .distinct()
              .collect(joining());
    } catch (IOException notLinux) {
      processor = "";
    }
    return String.join(
        " ",
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        processor,
        confined ? RunnerSource.digest() + chosen.get().confinement().name() : "unconfined");
  }
}
