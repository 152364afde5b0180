package jury.language;

import java.util.List;
import java.util.Map;
import jury.text.Content;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/** What came of compiling a program. */
public sealed interface Build {
  /** The compiler refused the program. */
  record Refused(Reason reason, String message) implements Build {}

  /** The program's global variables are too large even to link. */
  record Oversized() implements Build {}

  /** A program that is ready to run. Closing it frees its files. */
  final class Ready implements Build, AutoCloseable {
    final String key;
    final Toolchain toolchain;
    final Map<String, Content> files;
    final Map<String, String> placeholders;
    final List<String> macros;

    /** As {@link BuildNames#authorsNames}. */
    final Map<String, String> authorsNames;

    /** What the compiler wrote to standard error. */
    final String compilerOutput;

    Ready(
        String key,
        Toolchain toolchain,
        Map<String, Content> files,
        Map<String, String> placeholders,
        List<String> macros,
        Map<String, String> authorsNames,
        String compilerOutput) {
      this.key = key;
      this.toolchain = toolchain;
      this.files = files;
      this.placeholders = placeholders;
      this.macros = macros;
      this.authorsNames = authorsNames;
      this.compilerOutput = compilerOutput;
    }

    /** The standard of its language that it was built in, where that has several. */
    public @Nullable String standard() {
      return placeholders.get("standard");
    }

    /** What its code and global variables take once it is loaded; 0 unless it is native. */
    public long loadedBytes() {
      return files.values().stream().flatMapToLong(Elf::segmentSizes).sum();
    }

    @Override
    public void close() {
      files.values().forEach(Content::release);
    }
  }
}
