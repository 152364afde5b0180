package jury.contest;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.format.ProgramFolder;
import jury.language.Language;
import jury.language.Languages;
import jury.problem.ProgramRules;
import jury.text.Names;
import jury.text.UsageException;

/**
 * The organizer's files that are built with each program.
 *
 * @param files as in {@link ProgramRules#included}
 */
record Graders(Path source, Map<String, SortedMap<String, byte[]>> files, boolean haveSources) {
  private static final Set<String> DRIVER_NAMES = Set.of("grader", "stub", "main", "__main__");

  /** Reads a file, or a folder: of files in any languages, or of a folder for each language. */
  static Graders read(Path source, Languages languages) {
    Map<String, byte[]> shared = new TreeMap<>();
    Map<String, SortedMap<String, byte[]>> byLanguage = new TreeMap<>();
    ProgramFolder.read(source)
        .forEach(
            (path, bytes) -> {
              String top = path.substring(0, Math.max(0, path.indexOf('/')));
              Language language = languages.of(path);
              if (languages.ids().contains(top)) {
                byLanguage
                    .computeIfAbsent(top, unused -> new TreeMap<>())
                    .put(path.substring(top.length() + 1), bytes);
              } else if (language != null) {
                byLanguage
                    .computeIfAbsent(language.id(), unused -> new TreeMap<>())
                    .put(path, bytes);
              } else {
                shared.put(path, bytes);
              }
            });
    if (shared.isEmpty() && byLanguage.isEmpty()) {
      throw new UsageException("names " + Names.of(source) + ", which holds no files");
    }
    byLanguage.values().forEach((Map<String, byte[]> own) -> shared.forEach(own::putIfAbsent));
    return byLanguage.isEmpty()
        ? new Graders(source, Map.of(ProgramRules.ANY_LANGUAGE, new TreeMap<>(shared)), false)
        : new Graders(source, byLanguage, true);
  }

  /** A program in a language with no grader would read the input that the grader hides. */
  ProgramRules applyTo(ProgramRules rules) {
    return new ProgramRules(
        haveSources ? files.keySet() : rules.languages(),
        rules.maxCodeBytes(),
        files,
        DRIVER_NAMES,
        rules.errorsCount());
  }
}
