package jury.language;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jury.sandbox.Execution;

/** The linkers that are faster than GCC's default one, the fastest first. */
enum Linker {
  LLD("ld.lld", "-fuse-ld=lld -Wl,--threads=1"),
  GOLD("ld.gold", "-fuse-ld=gold");

  /** The word of a compile command that stands for a linker's options. */
  static final String PLACEHOLDER = "{linker}";

  /** Well below the 2 GiB at which addresses begin to overflow. */
  private static final int SAFE_MIB = 1024;

  private final String file;
  private final String options;

  Linker(String file, String options) {
    this.file = file;
    this.options = options;
  }

  /** The fastest that is installed with a compiler, and so is seen wherever that is. */
  static Optional<Linker> beside(Path compiler) {
    return Stream.of(values()).filter(each -> Files.isExecutable(each.path(compiler))).findFirst();
  }

  /**
   * Whether the default linker would have led to the same verdicts as this build. Linkers differ in
   * their messages, in the overflows that they notice, and by some KiB in a program's size.
   */
  static boolean madeNoDifference(Execution build, int memoryMiB) {
    if (!build.succeeded()) {
      return CompileErrors.isLocated(build);
    }
    long loadedBytes = build.files().values().stream().flatMapToLong(Elf::segmentSizes).sum();
    return loadedBytes < (long) Math.min(memoryMiB - 1, SAFE_MIB) << 20;
  }

  Path path(Path compiler) {
    return compiler.resolveSibling(file);
  }

  List<String> options() {
    return List.of(options.split(" "));
  }
}
