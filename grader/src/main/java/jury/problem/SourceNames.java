package jury.problem;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells source files by their names. */
public interface SourceNames {

  /** The ids of the languages. */
  Set<String> ids();

  /** That of a source's language; null for any other file. */
  @Nullable String languageIdOf(String fileName);

  /** Whether a file can be, or start, a program. */
  boolean isSource(String fileName);

  /** Whether a file can only be part of one. */
  boolean isHeader(String fileName);
}
