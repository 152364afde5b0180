package jury.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a problem allows programs, and what it adds to them. Its maps are by language id, and {@link
 * #ANY_LANGUAGE} stands for the languages that they do not name.
 *
 * @param languages the ids of those allowed; empty for all
 * @param included files that join every program
 * @param driverNames in a language with no main routine, an included file with such a stem is where
 *     the program starts
 * @param stderrCountsAsOutput whether standard error counts towards the output limit
 * @param libraries those that the problem promises, beyond each language's own
 * @param withheld in a handout, why a language's programs cannot be built as the judge builds them
 */
@RecordBuilder
public record ProgramRules(
    Set<String> languages,
    int maxCodeBytes,
    Map<String, SortedMap<String, byte[]>> included,
    Set<String> driverNames,
    boolean stderrCountsAsOutput,
    Map<String, LanguageRules> languageRules,
    List<Library> libraries,
    Map<String, String> withheld)
    implements ProgramRulesBuilder.With {
  public static final String ANY_LANGUAGE = "default";
  public static final ProgramRules NONE =
      new ProgramRules(
          Set.of(),
          Sources.MAX_BYTES,
          Map.of(),
          Set.of(),
          false,
          LanguageRules.USUAL,
          List.of(),
          Map.of());

  /** A library, and the words with which a compiler or a program says that it is missing. */
  public record Library(String name, Pattern absence) {}

  /** This and the next three take a program's {@link LanguageLookup#languageIdsOf ids}. */
  public boolean allows(List<String> ids) {
    return languages.isEmpty() || ids.stream().anyMatch(languages::contains);
  }

  /** Null if no file joins such a program. */
  public @Nullable SortedMap<String, byte[]> includedFor(List<String> ids) {
    return included.get(firstKey(included, ids));
  }

  /** Null if such a program can be built. */
  public @Nullable String whyWithheld(List<String> ids) {
    return withheld.get(firstKey(withheld, ids));
  }

  public LanguageRules rulesFor(List<String> ids) {
    return languageRules.getOrDefault(firstKey(languageRules, ids), LanguageRules.PLAIN);
  }

  private static String firstKey(Map<String, ?> byId, List<String> ids) {
    return ids.stream().filter(byId::containsKey).findFirst().orElse(ANY_LANGUAGE);
  }
}
