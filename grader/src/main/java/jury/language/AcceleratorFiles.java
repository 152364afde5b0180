package jury.language;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import jury.sandbox.Box;
import jury.sandbox.Execution;
import jury.storage.PreparedFileStore;
import jury.text.Digest;
import jury.verdict.JudgeFailure;
import org.jspecify.annotations.Nullable;

/**
 * The files of one toolchain's {@link Accelerator}: found on the shelf, or made once. Thread-safe.
 */
final class AcceleratorFiles {
  /** Files that will not last are made only for so many builds, which is when they begin to pay. */
  private static final int PAYING_BUILDS = 4;

  private static final int ROOM_MIB = 512;

  private final Machine machine;
  private final Toolchain toolchain;
  private final PreparedFileStore shelf;
  private final Accelerator.Preparation recipe;
  private final String name;
  private final AtomicInteger requests = new AtomicInteger();
  private volatile @Nullable Path folder;

  AcceleratorFiles(Machine machine, Toolchain toolchain, PreparedFileStore shelf) {
    this.machine = machine;
    this.toolchain = toolchain;
    this.shelf = shelf;
    recipe = requireNonNull(toolchain.language().shortcut()).recipe(toolchain);
    Digest digest = new Digest().add(toolchain.identity()).add(String.join("\0", recipe.command()));
    recipe.files().values().forEach(file -> digest.add(file.bytes()));
    name = toolchain.language().shortcut() + "-" + digest.hex().substring(0, 16);
    folder = shelf.find(name).orElse(null);
  }

  /** Their folder, if they are made. */
  @Nullable Path ready() {
    return folder;
  }

  /** Their folder, for a build. One caller makes them, and the others do without meanwhile. */
  @Nullable Path obtain() {
    if (folder == null && requests.incrementAndGet() == (shelf.lasts() ? 1 : PAYING_BUILDS)) {
      folder = make();
    }
    return folder;
  }

  private @Nullable Path make() {
    try (Box box =
            machine
                .sandbox()
                .open(
                    toolchain.surroundings(ROOM_MIB, null),
                    Box.Contents.NONE,
                    Compilation.caps(ROOM_MIB));
        Execution run = Compilation.run(machine, box, recipe.command(), recipe.files())) {
      return run.succeeded() ? shelf.put(name, Compilation.products(run)) : null;
    } catch (IOException | JudgeFailure doWithout) {
      return null;
    }
  }
}
