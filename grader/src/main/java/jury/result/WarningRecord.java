package jury.result;

import static java.util.Objects.requireNonNull;

/**
 * A compiler's warning of undefined behaviour.
 *
 * @param file the {@link SourceRecord#name} of the file that it is about
 * @param message the compiler's words
 * @param meaning the same for a beginner
 */
public record WarningRecord(String file, int line, String message, String meaning) {
  public WarningRecord {
    requireNonNull(file, "a warning lacks its file");
    requireNonNull(message, "a warning lacks its message");
    requireNonNull(meaning, "a warning lacks its meaning");
  }
}
