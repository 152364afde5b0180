package jury.handout;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** A map to be written as YAML. It leaves out what reads the same when it is absent. */
final class YamlMap {
  private final Map<String, Object> entries = new LinkedHashMap<>();

  YamlMap put(String key, @Nullable Object value) {
    boolean saysNothing =
        Boolean.FALSE.equals(value) || (value instanceof Collection<?> list && list.isEmpty());
    if (value != null && !saysNothing) {
      entries.put(key, plain(value));
    }
    return this;
  }

  private static Object plain(Object value) {
    if (value instanceof YamlMap map) {
      return map.entries;
    }
    if (value instanceof Collection<?> list) {
      return list.stream().map(YamlMap::plain).toList();
    }
    return value instanceof Enum<?> ? value.toString() : value;
  }

  boolean isEmpty() {
    return entries.isEmpty();
  }

  String text() {
    DumperOptions options = new DumperOptions();
    options.setDereferenceAliases(true);
    options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
    options.setSplitLines(false);
    return new Yaml(options).dump(entries);
  }
}
