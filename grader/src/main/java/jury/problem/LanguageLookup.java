package jury.problem;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells source files by their names. */
public interface LanguageLookup {

  /** The ids of the languages. */
  Set<String> ids();

  /** That of a source's language; null for any other file. */
  @Nullable String languageIdOf(String fileName);

  /**
   * That id, and then those of the languages that had the file's extension before. So what a
   * problem says of python3 holds for the .py files that the organizer gives to PyPy.
   */
  List<String> languageIdsOf(String fileName);

  /** Whether a file can be, or start, a program. */
  boolean isSource(String fileName);

  /** Whether a file can only be part of one. */
  boolean isHeader(String fileName);
}
