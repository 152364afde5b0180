package jury.result;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * One of the contestant's own files in a program.
 *
 * @param name its path within the program
 * @param builtAs what compilers and tracebacks call it, if that is not its name
 * @param sha256 of the file as it was handed in
 * @param text with LF at the ends of lines; null if the file is not text
 * @param cut true if the text is only its start, and otherwise null
 */
public record SourceRecord(
    String name,
    @Nullable String builtAs,
    String sha256,
    @Nullable String text,
    @Nullable Boolean cut) {
  public SourceRecord {
    requireNonNull(name, "a source lacks its name");
    requireNonNull(sha256, "a source lacks its sha256");
  }
}
