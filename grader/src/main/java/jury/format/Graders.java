package jury.format;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.problem.LanguageLookup;
import jury.problem.ProgramRules;
import jury.text.FileNames;
import jury.text.UsageException;

/**
 * The organizer's files that are built with each program.
 *
 * @param files as in {@link ProgramRules#included}
 */
public record Graders(
    Path source, Map<String, SortedMap<String, byte[]>> files, boolean haveSources) {
  private static final Set<String> DRIVER_NAMES =
      Set.of("grader", "stub", "main", "__main__", "__entrypoint__");

  /** Sorts the files from a source: they are in any languages, or in a folder for each language. */
  public static Graders of(Path source, Map<String, byte[]> all, LanguageLookup names) {
    Map<String, byte[]> shared = new TreeMap<>();
    Map<String, SortedMap<String, byte[]>> byLanguage = new TreeMap<>();
    all.forEach(
        (path, bytes) -> {
          String top = path.substring(0, Math.max(0, path.indexOf('/')));
          String language = names.languageIdOf(path);
          if (names.ids().contains(top)) {
            byLanguage
                .computeIfAbsent(top, unused -> new TreeMap<>())
                .put(path.substring(top.length() + 1), bytes);
          } else if (language != null) {
            byLanguage.computeIfAbsent(language, unused -> new TreeMap<>()).put(path, bytes);
          } else {
            shared.put(path, bytes);
          }
        });
    if (all.isEmpty()) {
      throw new UsageException("names " + FileNames.of(source) + ", which holds no files");
    }
    byLanguage.values().forEach((Map<String, byte[]> own) -> shared.forEach(own::putIfAbsent));
    return byLanguage.isEmpty()
        ? new Graders(source, Map.of(ProgramRules.ANY_LANGUAGE, new TreeMap<>(shared)), false)
        : new Graders(source, byLanguage, true);
  }

  /**
   * A program in a language with no grader would read the input that the grader hides. A language
   * that the rules forbid stays so, unless no other has a grader.
   */
  public ProgramRules applyTo(ProgramRules rules) {
    ProgramRules withFiles = rules.withIncluded(files).withDriverNames(DRIVER_NAMES);
    if (!haveSources) {
      return withFiles;
    }
    Set<String> allowed = new HashSet<>(files.keySet());
    allowed.retainAll(rules.languages());
    return withFiles.withLanguages(allowed.isEmpty() ? files.keySet() : allowed);
  }
}
