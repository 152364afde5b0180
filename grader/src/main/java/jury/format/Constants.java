package jury.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.settings.SettingsSizeLimiter;

/** Puts a package's constants in place of each {@code {{name}}}. */
public final class Constants {
  private static final Pattern USE = Pattern.compile("\\{\\{([A-Za-z_][\\w.]*)}}");

  private Constants() {}

  public static String fill(String text, Map<String, String> constants) {
    if (constants.isEmpty()) {
      return text;
    }
    SettingsSizeLimiter added =
        new SettingsSizeLimiter("what the constants of problem.yaml add to one file");
    return USE.matcher(text)
        .replaceAll(
            use -> {
              String value = constants.getOrDefault(use.group(1), use.group());
              added.count(0, value.length());
              return Matcher.quoteReplacement(value);
            });
  }

  /** Works on bytes, so that the rest of a file stays as it is, whatever its encoding. */
  public static SortedMap<String, byte[]> fill(
      SortedMap<String, byte[]> files, Map<String, String> constants) {
    Map<String, String> asBytes = new HashMap<>();
    constants.forEach(
        (name, value) -> asBytes.put(name, new String(value.getBytes(UTF_8), ISO_8859_1)));
    SortedMap<String, byte[]> filled = new TreeMap<>();
    files.forEach(
        (path, bytes) ->
            filled.put(path, fill(new String(bytes, ISO_8859_1), asBytes).getBytes(ISO_8859_1)));
    return filled;
  }
}
