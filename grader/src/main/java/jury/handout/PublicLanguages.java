package jury.handout;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import jury.config.Layer;
import jury.settings.Settings;
import jury.text.FileNames;

/** The organizer's changes to the languages, without any path of the organizer's machine. */
final class PublicLanguages {
  /** A slash is part of a path, unless it only follows a placeholder such as {out}. */
  private static final Pattern PATH = Pattern.compile("(?<!\\})/");

  private final YamlMap entries = new YamlMap();
  private final Set<String> withheld = new TreeSet<>();

  PublicLanguages(List<Layer> changes) {
    Map<String, Settings> merged = new LinkedHashMap<>();
    for (Layer layer : changes) {
      for (String id : layer.written().keys()) {
        // Of two languages with one extension, that which was changed last has it.
        Settings earlier = merged.containsKey(id) ? merged.remove(id) : Settings.empty();
        merged.put(id, earlier.overriddenBy(layer.written().section(id)));
      }
    }
    merged.forEach((id, entry) -> entries.put(id, entry(id, entry)));
  }

  /** Where a tool lies is no rule: a contestant has their own. */
  private Map<String, Object> entry(String id, Settings entry) {
    Map<String, Object> keys = new LinkedHashMap<>();
    for (String key : entry.keys()) {
      if (key.equals("tool")) {
        keys.put(key, FileNames.fileName(entry.text(key, "")));
      } else if (entry.isList(key)) {
        keys.put(key, entry.words(key).stream().map(word -> withoutPath(id, word)).toList());
      } else {
        keys.put(key, entry.has(key) ? withoutPath(id, entry.text(key, "")) : null);
      }
    }
    return keys;
  }

  private String withoutPath(String id, String text) {
    if (!PATH.matcher(text).find()) {
      return text;
    }
    withheld.add(id);
    // The entry is never run, but must still read: it keeps its placeholders, and NAME=value.
    return text.replaceAll("\\S*" + PATH.pattern() + "[^{]*", "PATH=withheld ").strip();
  }

  YamlMap entries() {
    return entries;
  }

  /** The ids of the languages whose commands or mounts cannot go out whole. */
  Set<String> withheld() {
    return withheld;
  }
}
