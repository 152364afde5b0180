package jury.language;

import java.util.Map;
import jury.verdict.Reason;

/** What came of compiling a program. */
public sealed interface Build {
  /** The compiler refused the program. */
  record Refused(Reason reason, String message) implements Build {}

  /** The program's global variables are too large even to link. */
  record Oversized() implements Build {}

  /** A program that is ready to run. */
  final class Ready implements Build {
    final String key;
    final Language language;
    final Toolchain toolchain;
    final Map<String, byte[]> files;
    final Map<String, String> placeholders;

    Ready(
        String key,
        Language language,
        Toolchain toolchain,
        Map<String, byte[]> files,
        Map<String, String> placeholders) {
      this.key = key;
      this.language = language;
      this.toolchain = toolchain;
      this.files = files;
      this.placeholders = placeholders;
    }
  }
}
