package jury.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import jury.model.Names;
import jury.model.SourceNames;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/** The language table: the built-in entries, with an organizer's changes. */
public final class Languages implements SourceNames {
  private final Map<String, Language> byExtension = new HashMap<>();
  private final Set<String> headers = new HashSet<>();

  /** The organizer's entries replace keys of the built-in ones, or add languages. */
  public Languages(Settings changes) {
    Settings builtIn =
        Settings.parse("languages.yaml", new String(Shipped.file("languages.yaml"), UTF_8));
    Set<String> ids = new LinkedHashSet<>(builtIn.keys());
    ids.removeAll(changes.keys());
    ids.addAll(changes.keys());
    for (String id : ids) {
      Language language = Language.read(id, builtIn.section(id).overriddenBy(changes.section(id)));
      for (String extension : language.extensions()) {
        byExtension.put(extension, language);
      }
      headers.addAll(language.headers());
    }
  }

  /**
   * The language of a package's validator that brings its own {@code build} or {@code run} script.
   */
  public static Language scripts() {
    return Language.read(
        "scripts",
        Settings.parse(
            "scripts",
            """
      name: build and run scripts
      extensions: [sh]
      tool: sh
      compile: ["{tool}", -c, "{ test ! -f build || ./build; } && cp -RL ./* {out}"]
      run: ["{tool}", -c, 'exec "$0" "$@"', "{out}/run"]
      """));
  }

  /** A file's language. Letter case matters only where it must, as between .c and .C. */
  public @Nullable Language of(String fileName) {
    String extension = Names.extension(fileName);
    Language exact = byExtension.get(extension);
    return exact != null ? exact : byExtension.get(Names.fold(extension));
  }

  @Override
  public boolean isSource(String fileName) {
    return of(fileName) != null;
  }

  @Override
  public boolean isHeader(String fileName) {
    return headers.contains(Names.fold(Names.extension(fileName)));
  }
}
