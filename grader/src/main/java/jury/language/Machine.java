package jury.language;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jury.problem.Limits;
import jury.sandbox.Box;
import jury.sandbox.Execution;
import jury.sandbox.Sandbox;
import jury.sandbox.Tools;
import jury.verdict.JudgeFailure;
import jury.verdict.Lazy;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * This machine's toolchains, sandbox and cache. Each is set up on first use, so a contest of saved
 * outputs needs none of them. Thread-safe.
 */
public final class Machine implements AutoCloseable {

  private final Sandbox sandbox;
  private final Tools tools;
  private final Lazy<Optional<Cache>> cache;
  private final Lazy<Path> scratch =
      new Lazy<>(() -> Uncheck.get(() -> Files.createTempDirectory("jury-")));

  private final Map<String, Lazy<Toolchain>> toolchains = new ConcurrentHashMap<>();
  private final Map<String, Lazy<Boolean>> working = new ConcurrentHashMap<>();

  private final Queue<ProgramRunner> organizerRunners = new ConcurrentLinkedQueue<>();

  /**
   * How programs are run.
   *
   * @param secrets files and folders that no program may see, wherever they lie
   */
  public record Options(
      boolean confined,
      boolean cached,
      Map<String, String> environment,
      Supplier<List<Path>> secrets) {}

  public Machine(Options options) {
    Path cacheFolder = Cache.location(options.environment());
    this.tools = new Tools(options.environment());
    this.cache = new Lazy<>(() -> options.cached() ? Cache.open(cacheFolder) : Optional.empty());
    this.sandbox =
        new Sandbox(
            options.confined(),
            tools,
            () -> cache.get().isPresent() ? cacheFolder : scratch.get(),
            () -> Stream.concat(options.secrets().get().stream(), Stream.of(cacheFolder)).toList());
  }

  public boolean confined() {
    return sandbox.confined();
  }

  /**
   * Compiles a program, or recalls that build.
   *
   * @throws JudgeFailure if its toolchain or the sandbox is missing or broken
   */
  public Build build(Program program) {
    Language language = program.language();
    Toolchain toolchain =
        toolchains
            .computeIfAbsent(language.id(), id -> new Lazy<>(() -> Toolchain.of(language, tools)))
            .get();
    Build build = Compilation.of(this, toolchain, program, policy(language, toolchain, true));
    if (build instanceof Build.Ready ready) {
      cache.get().ifPresent(stored -> stored.touch(ready.key));
    }
    return build;
  }

  /** Runs a contestant's program, which may not start processes. Its runs are cached. */
  public ProgramRunner open(Build.Ready program, Limits limits) {
    return new ProgramRunner(
        this, program, limits, false, policy(program.language, program.toolchain, true));
  }

  /** Like {@link #open}, for runs that will not be asked for again. */
  public ProgramRunner openUncached(Build.Ready program, Limits limits) {
    return new ProgramRunner(
        this, program, limits, false, policy(program.language, program.toolchain, false));
  }

  /**
   * Runs one of the organizer's validators, which may start processes. It lasts as long as this
   * does.
   */
  public ProgramRunner openForOrganizer(
      Build.Ready program, Limits limits, Predicate<Execution> storable) {
    ProgramRunner runner =
        new ProgramRunner(
            this,
            program,
            limits,
            true,
            new CachePolicy(cache.get().orElse(null), storable, () -> {}));
    organizerRunners.add(runner);
    return runner;
  }

  /** The versions of the toolchains that were used, by language. */
  public SortedMap<String, String> versions() {
    SortedMap<String, String> versions = new TreeMap<>();
    toolchains.forEach(
        (id, toolchain) -> toolchain.made().ifPresent(found -> versions.put(id, found.version())));
    return versions;
  }

  private CachePolicy policy(Language language, Toolchain toolchain, boolean cached) {
    Lazy<Boolean> selfTest =
        working.computeIfAbsent(
            language.id(), id -> new Lazy<>(() -> SelfTest.pass(this, language, toolchain)));
    return new CachePolicy(cached ? cache.get().orElse(null) : null, run -> true, selfTest::get);
  }

  Box box(Toolchain toolchain, Map<String, byte[]> program, Box.Caps caps) {
    String path = toolchain.tool().getParent() + ":/usr/local/bin:/usr/bin:/bin";
    return sandbox.open(toolchain.folders(), path, program, caps);
  }

  Sandbox sandbox() {
    return sandbox;
  }

  @Override
  public void close() {
    organizerRunners.forEach(ProgramRunner::close);
    scratch.made().ifPresent(folder -> FileUtils.deleteQuietly(folder.toFile()));
  }
}
