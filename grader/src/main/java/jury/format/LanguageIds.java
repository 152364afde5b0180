package jury.format;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import jury.problem.LanguageLookup;
import jury.settings.Settings;
import jury.text.Text;

/**
 * Another judge's ids for languages. Each stands for extensions, and so for whichever of Jury's
 * languages takes such files, be it one that the organizer has added.
 */
public final class LanguageIds {
  private final Map<String, List<String>> extensions = new HashMap<>();
  private final UnaryOperator<String> familyOf;

  /**
   * Reads a table with entries such as {@code pypy=py pypy}, between commas.
   *
   * @param familyOf gives the entry for an id that has none of its own
   */
  public LanguageIds(String table, UnaryOperator<String> familyOf) {
    this.familyOf = familyOf;
    for (String entry : Text.split(table, ',')) {
      List<String> sides = Text.split(entry.strip(), '=');
      extensions.put(sides.get(0), Text.split(sides.get(1), ' '));
    }
  }

  public boolean has(String id) {
    return !extensionsOf(id).isEmpty();
  }

  /** Jury's languages for one id; none if it has none. */
  public Set<String> languagesOf(String id, LanguageLookup known) {
    Set<String> languages = new HashSet<>();
    if (known.ids().contains(id)) {
      languages.add(id);
    }
    extensionsOf(id).forEach(extension -> languages.addAll(known.languageIdsOf("a." + extension)));
    return languages;
  }

  /**
   * The languages that a setting allows; empty for all. An id that says nothing of its files is
   * refused, since they might be taken for another language's and fail as such.
   */
  public Set<String> allowed(Settings settings, String key, List<String> ids, ReadOptions options) {
    Set<String> allowed = new HashSet<>();
    if (ids.isEmpty() || options.states(ReadOptions.Rule.LANGUAGES)) {
      return allowed;
    }
    for (String id : ids) {
      Set<String> languages = languagesOf(id, options.languages());
      if (languages.isEmpty() && !has(id)) {
        throw options.refusal(
            ReadOptions.Rule.LANGUAGES,
            settings.about(key, "has " + id + ", which is no language that Jury can grade"));
      }
      if (languages.isEmpty()) {
        options
            .warnings()
            .accept(
                settings.about(
                    key, "allows " + id + ", which is not graded unless --languages adds it"));
      }
      allowed.addAll(languages);
    }
    if (allowed.isEmpty()) {
      throw options.refusal(
          ReadOptions.Rule.LANGUAGES,
          settings.about(key, "allows only " + String.join(", ", ids) + ", which Jury lacks"));
    }
    return allowed;
  }

  private List<String> extensionsOf(String id) {
    return extensions.getOrDefault(id, extensions.getOrDefault(familyOf.apply(id), List.of()));
  }
}
