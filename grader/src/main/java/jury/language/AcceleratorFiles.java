package jury.language;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import jury.sandbox.Box;
import jury.sandbox.Execution;
import jury.storage.PreparedFileStore;
import jury.text.Digest;
import jury.verdict.JudgeFailure;
import org.jspecify.annotations.Nullable;

/**
 * The files of one toolchain's {@link Accelerator}: found in the store, or made once. Thread-safe.
 */
final class AcceleratorFiles {
  /** Without a cache, the files are made only at this many builds, when they begin to pay. */
  private static final int PAYING_BUILDS = 4;

  private static final int ROOM_MIB = 512;

  private final Machine machine;
  private final Toolchain toolchain;
  private final PreparedFileStore store;
  private final Accelerator.Preparation preparation;
  private final String name;
  private final AtomicInteger requests = new AtomicInteger();
  private volatile @Nullable Path folder;

  AcceleratorFiles(Machine machine, Toolchain toolchain, PreparedFileStore store) {
    this.machine = machine;
    this.toolchain = toolchain;
    this.store = store;
    preparation = requireNonNull(toolchain.language().accelerator()).preparation(toolchain);
    Digest digest =
        new Digest().add(toolchain.identity()).add(String.join("\0", preparation.command()));
    new TreeMap<>(preparation.files()).forEach((path, file) -> digest.add(path).add(file.bytes()));
    name = toolchain.language().accelerator() + "-" + digest.hex().substring(0, 16);
    folder = store.find(name).orElse(null);
  }

  /** The folder of the files; null if they are not made yet. */
  @Nullable Path ready() {
    return folder;
  }

  /**
   * The folder of the files, for a build. One caller makes them, and the others do without
   * meanwhile.
   */
  @Nullable Path obtain() {
    if (folder == null && requests.incrementAndGet() == (store.lasts() ? 1 : PAYING_BUILDS)) {
      folder = make();
    }
    return folder;
  }

  private @Nullable Path make() {
    try (Box box =
            machine
                .sandbox()
                .open(
                    toolchain.boxEnvironment(ROOM_MIB, null),
                    Box.Contents.NONE,
                    Compilation.boxLimits(ROOM_MIB));
        Execution run = Compilation.run(machine, box, preparation.command(), preparation.files())) {
      return run.succeeded() ? store.put(name, Compilation.products(run)) : null;
    } catch (IOException | JudgeFailure doWithout) {
      return null;
    }
  }
}
