package jury.language;

import java.io.IOException;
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
import jury.cache.Cache;
import jury.parallel.Turns;
import jury.problem.Limits;
import jury.sandbox.Execution;
import jury.sandbox.HostTools;
import jury.sandbox.Sandbox;
import jury.storage.CacheDirectory;
import jury.storage.PreparedFileStore;
import jury.storage.Scratch;
import jury.text.UsageException;
import jury.timing.FairTiming;
import jury.timing.MeasuredSlowdown;
import jury.timing.Slowdown;
import jury.verdict.JudgeFailure;
import jury.verdict.Lazy;

/**
 * This machine's toolchains, sandbox and cache. Each is set up on first use, so a contest of saved
 * outputs needs none of them. Thread-safe.
 */
public final class Machine implements AutoCloseable {
  private final Options options;
  private final Sandbox sandbox;
  private final HostTools tools;
  private final Lazy<Optional<CacheDirectory>> cacheDirectory;
  private final Lazy<Optional<Cache>> cache;
  private final PreparedFileStore store;
  private final Lazy<Scratch> scratch;
  private final Map<String, Lazy<Setup>> setups;
  private final Queue<ProgramRunner> juryRunners;
  private final Turns turns;
  private final Lazy<MeasuredSlowdown> slowdown;
  private final Runs runs;

  private enum Runs {
    CACHED,
    UNCACHED,
    MEASURED
  }

  /**
   * How programs are run.
   *
   * @param cacheBytes the most that the cache may hold; 0 for no cache
   * @param retime whether stored runs that came close to the time limit are made again
   * @param secrets files and folders that no program may see, wherever they lie
   */
  public record Options(
      boolean confined,
      long cacheBytes,
      boolean retime,
      FairTiming.Goal goal,
      Map<String, String> environment,
      Supplier<List<Path>> secrets) {}

  /** A language's toolchain, and what is worked out about it when it is needed. */
  private record Setup(
      Toolchain toolchain,
      Lazy<String> selfTest,
      Lazy<String> libraries,
      Lazy<AcceleratorFiles> acceleratorFiles) {}

  /** Also removes the temporary files of gradings that were killed. */
  public Machine(Options options) {
    Scratch.sweep(Scratch.usualParent());
    Path cacheFolder = CacheDirectory.location(options.environment());
    this.options = options;
    this.scratch = new Lazy<>(Machine::newScratch);
    this.setups = new ConcurrentHashMap<>();
    this.juryRunners = new ConcurrentLinkedQueue<>();
    this.turns = new Turns();
    this.runs = Runs.CACHED;
    this.tools = new HostTools(options.environment());
    this.cacheDirectory =
        new Lazy<>(
            () ->
                options.cacheBytes() > 0
                    ? CacheDirectory.open(cacheFolder, options.cacheBytes())
                    : Optional.empty());
    this.cache = new Lazy<>(() -> cacheDirectory.get().map(Cache::new));
    this.store = new PreparedFileStore(cacheDirectory);
    this.sandbox =
        new Sandbox(
            options.confined(),
            tools,
            store,
            () ->
                Stream.concat(
                        options.secrets().get().stream(), Stream.of(cacheFolder, privateFolder()))
                    .toList());
    this.slowdown = new Lazy<>(() -> MeasuredSlowdown.start(sandbox));
  }

  private Machine(Machine shared, Map<String, Lazy<Setup>> setups, Runs runs) {
    this.options = shared.options;
    this.sandbox = shared.sandbox;
    this.tools = shared.tools;
    this.cacheDirectory = shared.cacheDirectory;
    this.cache = shared.cache;
    this.store = shared.store;
    this.scratch = shared.scratch;
    this.setups = setups;
    this.juryRunners = shared.juryRunners;
    this.turns = shared.turns;
    this.slowdown = shared.slowdown;
    this.runs = runs;
  }

  /**
   * This machine, for runs that will not be asked for again. Builds are still cached. It is closed
   * with this.
   */
  public Machine withoutCachedRuns() {
    return new Machine(this, setups, Runs.UNCACHED);
  }

  /**
   * This machine, for runs whose time is the result. None is cached, the gauge does not run beside
   * them, and each starts by its language's plain command: with no fork server or accelerator. It
   * is closed with this.
   */
  public Machine forMeasuring() {
    return new Machine(this, setups, Runs.MEASURED);
  }

  /**
   * This machine, for languages that may have the same ids and other tools. It is closed with this.
   */
  public Machine withOwnToolchains() {
    return new Machine(this, new ConcurrentHashMap<>(), runs);
  }

  /** A folder that no program sees, and that lasts as long as this does. */
  public Path privateFolder() {
    return scratch.get().path();
  }

  private static Scratch newScratch() {
    try {
      return Scratch.create();
    } catch (IOException e) {
      throw UsageException.cannot("make a folder in", Scratch.usualParent(), e);
    }
  }

  public boolean confined() {
    return sandbox.confined();
  }

  /** The name of the confinement that has been used; empty if none has. */
  public Optional<String> confinementUsed() {
    return sandbox.confinementUsed();
  }

  /** As {@link Sandbox#examine}. */
  public List<String> examineConfinement() {
    return sandbox.examine();
  }

  /**
   * Finds a language's tools, and returns their version.
   *
   * @throws JudgeFailure if they are missing
   */
  public String version(Language language) {
    return setup(language).toolchain().version();
  }

  /**
   * Builds and runs a trivial program, and returns the start of what it prints.
   *
   * @throws JudgeFailure if that fails
   */
  public String selfTest(Language language) {
    return setup(language).selfTest().get();
  }

  /** Whether builds and runs can be stored. */
  public boolean hasCache() {
    return cacheDirectory.get().isPresent();
  }

  /**
   * Compiles a program that is to run under some limits, or recalls that build.
   *
   * @throws JudgeFailure if its toolchain or the sandbox is missing or broken, or it needs another
   *     processor
   */
  public Build build(Program program, List<String> macros, Limits limits) {
    Toolchain toolchain = setup(program.language()).toolchain();
    Build build =
        Compilation.of(
            this, toolchain, program, macros, limits.memoryMiB(), policy(toolchain, true));
    if (build instanceof Build.Ready ready) {
      cache.get().ifPresent(stored -> stored.touch(ready.key));
    }
    return build;
  }

  /**
   * Runs a contestant's program, which may not start processes.
   *
   * @param stderrCountsAsOutput whether its standard error counts as output
   */
  public ProgramRunner open(Build.Ready program, Limits limits, boolean stderrCountsAsOutput) {
    return new ProgramRunner(
        this,
        program,
        limits,
        stderrCountsAsOutput,
        false,
        policy(program.toolchain, runs == Runs.CACHED));
  }

  /**
   * Runs one of the organizer's validators, which may start processes. It lasts as long as this
   * does.
   */
  public ProgramRunner openForOrganizer(
      Build.Ready program, Limits limits, Predicate<Execution> storable) {
    CachePolicy policy =
        new CachePolicy(
            runs == Runs.CACHED ? cache.get().orElse(null) : null,
            storable,
            () -> {},
            setup(program.toolchain.language()).libraries());
    ProgramRunner runner = new ProgramRunner(this, program, limits, false, true, policy);
    juryRunners.add(runner);
    return runner;
  }

  /** The versions of the toolchains that were used, by language. */
  public SortedMap<String, String> versions() {
    SortedMap<String, String> versions = new TreeMap<>();
    setups.forEach(
        (id, setup) ->
            setup.made().ifPresent(found -> versions.put(id, found.toolchain().version())));
    return versions;
  }

  @Override
  public void close() {
    juryRunners.forEach(ProgramRunner::close);
    slowdown.made().ifPresent(MeasuredSlowdown::close);
    store.close();
    scratch.made().ifPresent(Scratch::close);
    cacheDirectory.made().flatMap(opened -> opened).ifPresent(CacheDirectory::close);
  }

  Sandbox sandbox() {
    return sandbox;
  }

  /** Starts the gauge first, so that it sees the machine before anything runs. */
  Turns turns() {
    slowdown.get();
    return turns;
  }

  FairTiming timing(Limits limits) {
    return new FairTiming(
        turns, measures() ? Slowdown.None::new : slowdown, limits, options.goal());
  }

  boolean measures() {
    return runs == Runs.MEASURED;
  }

  boolean retimes() {
    return options.retime();
  }

  /** The files of a toolchain's accelerator. Its language must have one. */
  AcceleratorFiles acceleratorFiles(Toolchain toolchain) {
    return setup(toolchain.language()).acceleratorFiles().get();
  }

  private CachePolicy policy(Toolchain toolchain, boolean cached) {
    Setup setup = setup(toolchain.language());
    return new CachePolicy(
        cached ? cache.get().orElse(null) : null,
        run -> true,
        setup.selfTest()::get,
        setup.libraries());
  }

  private Setup setup(Language language) {
    return setups
        .computeIfAbsent(
            language.id(), id -> new Lazy<>(() -> setupOf(Toolchain.of(language, tools))))
        .get();
  }

  private Setup setupOf(Toolchain toolchain) {
    return new Setup(
        toolchain,
        new Lazy<>(() -> SelfTest.run(this, toolchain)),
        new Lazy<>(() -> LibraryFingerprint.state(toolchain.folders())),
        new Lazy<>(() -> new AcceleratorFiles(this, toolchain, store)));
  }
}
