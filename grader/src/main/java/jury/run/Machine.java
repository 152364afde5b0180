package jury.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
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
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jury.model.Limits;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * This machine's toolchains, sandbox and cache. Each is set up on first use, so a contest of saved
 * outputs needs none of them. Thread-safe.
 */
public final class Machine implements AutoCloseable {
  /** Raise this when Java code changes what a stored run would have been. */
  private static final String CACHE_FORMAT = "1";

  private final Options options;
  private final Tools tools;
  private final Once<Optional<Cache>> cache;
  private final Once<Path> scratch =
      new Once<>(() -> Uncheck.get(() -> Files.createTempDirectory("jury-")));
  private final Once<Bubblewrap> bubblewrap = new Once<>(this::findBubblewrap);
  private final Once<String> identity = new Once<>(this::describe);
  private final Map<String, Once<Toolchain>> toolchains = new ConcurrentHashMap<>();
  private final Map<String, Once<Boolean>> working = new ConcurrentHashMap<>();

  private final Queue<Session> helpers = new ConcurrentLinkedQueue<>();
  private final ReadWriteLock processors = new ReentrantReadWriteLock(true);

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
    this.options = options;
    this.tools = new Tools(options.environment());
    this.cache =
        new Once<>(
            () ->
                options.cached()
                    ? Cache.open(Cache.location(options.environment()))
                    : Optional.empty());
  }

  public boolean confined() {
    return options.confined();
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
            .computeIfAbsent(language.id(), id -> new Once<>(() -> Toolchain.of(language, tools)))
            .get();
    Build build = Compilation.of(this, toolchain, program, care(language, toolchain, true));
    if (build instanceof Build.Ready ready) {
      cache.get().ifPresent(stored -> stored.touch(ready.key));
    }
    return build;
  }

  /** Runs a contestant's program, which may not start processes. Its runs are cached. */
  public Session open(Build.Ready program, Limits limits) {
    return new Session(
        this, program, limits, false, care(program.language, program.toolchain, true));
  }

  /** Like {@link #open}, for runs that will not be asked for again. */
  public Session openUncached(Build.Ready program, Limits limits) {
    return new Session(
        this, program, limits, false, care(program.language, program.toolchain, false));
  }

  /**
   * Runs one of the organizer's validators, which may start processes. It lasts as long as this
   * does.
   */
  public Session openHelper(Build.Ready program, Limits limits, Predicate<Execution> storable) {
    Session session =
        new Session(
            this, program, limits, true, new Care(cache.get().orElse(null), storable, () -> {}));
    helpers.add(session);
    return session;
  }

  /** The versions of the toolchains that were used, by language. */
  public SortedMap<String, String> versions() {
    SortedMap<String, String> versions = new TreeMap<>();
    toolchains.forEach(
        (id, toolchain) -> toolchain.made().ifPresent(found -> versions.put(id, found.version())));
    return versions;
  }

  private Care care(Language language, Toolchain toolchain, boolean cached) {
    Once<Boolean> selfTest =
        working.computeIfAbsent(
            language.id(), id -> new Once<>(() -> SelfTest.pass(this, language, toolchain)));
    return new Care(cached ? cache.get().orElse(null) : null, run -> true, selfTest::get);
  }

  Box box(Toolchain toolchain, Map<String, byte[]> program, Box.Caps caps) {
    String path = toolchain.tool().getParent() + ":/usr/local/bin:/usr/bin:/bin";
    return confined()
        ? bubblewrap.get().open(toolchain.folders(), path, program, caps)
        : new Unconfined(path, program, caps);
  }

  /** All the variables that a program sees. */
  static Map<String, String> environment(String path, String workFolder) {
    return Map.of(
        "PATH",
        path,
        "HOME",
        workFolder,
        "TMPDIR",
        workFolder,
        "LANG",
        "C.UTF-8",
        "ONLINE_JUDGE",
        "1",
        "PYTHONHASHSEED",
        "0");
  }

  <T> T amongOthers(Supplier<T> work) {
    return holding(processors.readLock(), work);
  }

  /** Does work while nothing else is compiled or run. */
  <T> T alone(Supplier<T> work) {
    return holding(processors.writeLock(), work);
  }

  private static <T> T holding(Lock lock, Supplier<T> work) {
    lock.lock();
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }

  /** What, besides the program and its toolchain, decides how a run goes. */
  String identity() {
    return identity.get();
  }

  private String describe() {
    String processor;
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      processor =
          lines
              .filter(line -> line.startsWith("model name") || line.startsWith("CPU "))
              .distinct()
              .collect(joining());
    } catch (IOException notLinux) {
      processor = "";
    }
    return String.join(
        " ",
        CACHE_FORMAT,
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        processor,
        confined() ? Shipped.runnerDigest() : "unconfined");
  }

  private Bubblewrap findBubblewrap() {
    Path folder = Cache.location(options.environment());
    List<Path> secrets =
        Stream.concat(options.secrets().get().stream(), Stream.of(folder))
            .distinct()
            .map(Tools::real)
            .toList();
    return new Bubblewrap(tools, cache.get().isPresent() ? folder : scratch.get(), secrets);
  }

  @Override
  public void close() {
    helpers.forEach(Session::close);
    scratch.made().ifPresent(folder -> FileUtils.deleteQuietly(folder.toFile()));
  }
}
