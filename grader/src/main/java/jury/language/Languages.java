package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import jury.problem.LanguageLookup;
import jury.problem.LanguageRules;
import jury.problem.ProgramRules;
import jury.settings.Settings;
import jury.text.Digest;
import jury.text.FileNames;
import jury.text.Text;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The language table: the built-in entries, with an organizer's changes. */
public final class Languages implements LanguageLookup {
  private static final Set<String> OTHER_EXTENSIONS =
      Set.copyOf(
          Text.split("d dart fs hs ipynb jl lua ml nim php pl r rb scala swift ts vb zig", ' '));

  private final Map<String, Language> byExtension = new HashMap<>();
  private final Map<String, Set<String>> idsByExtension = new HashMap<>();
  private final Set<String> headers = new HashSet<>();
  private final Map<String, Settings> entries = new LinkedHashMap<>();
  private final Map<String, Language> byId = new LinkedHashMap<>();

  /**
   * Entries that replace keys of the earlier ones or add languages, and the folder that their paths
   * start in.
   */
  public record Changes(Settings entries, Path folder) {}

  /** Of two languages with one extension, that which was changed last has it. */
  public Languages(List<Changes> changes) {
    apply(
        new Changes(
            Settings.parse(
                "languages.yaml",
                Uncheck.get(
                    () -> IOUtils.resourceToString("/jury/language/languages.yaml", UTF_8))),
            Path.of("")));
    changes.forEach(this::apply);
    for (Language language : byId.values()) {
      language.extensions().forEach(extension -> byExtension.put(extension, language));
      headers.addAll(language.headers());
    }
  }

  private void apply(Changes changes) {
    for (String id : changes.entries().keys()) {
      Settings entry = entries.merge(id, changes.entries().section(id), Settings::overriddenBy);
      byId.remove(id);
      Language language = Language.read(id, entry, changes.folder());
      language.requireEffect(changes.entries().section(id));
      byId.put(id, language);
      for (String extension : language.extensions()) {
        idsByExtension.computeIfAbsent(extension, unused -> new LinkedHashSet<>()).add(id);
      }
    }
  }

  /**
   * Stands for all that can change a verdict, apart from the tools and where a machine keeps them.
   */
  public String digest() {
    Digest digest = new Digest();
    for (Language each : byId.values()) {
      Stream.of(
              each.id(),
              each.extensions(),
              each.fixedToolExtension(),
              each.compile(),
              each.run(),
              each.standards(),
              each.environment(),
              each.prepare(),
              each.macros(),
              each.timeFactor(),
              each.memoryOverheadMiB())
          .forEach(part -> digest.add(String.valueOf(part)));
    }
    return "sha256:" + digest.hex();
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
      helpers: [java, python3]
      mounts: [/etc/java*]
      compile: ["{tool}", -c, "{ test ! -f build || ./build; } && cp -RL ./* {out}"]
      run: ["{tool}", -c, 'exec "$0" "$@"', "{out}/run"]
      """),
        Path.of(""));
  }

  @Override
  public @Nullable String languageIdOf(String fileName) {
    Language language = of(fileName);
    return language == null ? null : language.id();
  }

  @Override
  public List<String> languageIdsOf(String fileName) {
    String extension = extensionOf(fileName);
    Language language = byExtension.get(extension);
    return language == null
        ? List.of()
        : Stream.concat(
                Stream.of(language.id()), idsByExtension.getOrDefault(extension, Set.of()).stream())
            .distinct()
            .toList();
  }

  /** How a program is treated under a problem's rules and the organizer's entries. */
  public LanguageRules rulesFor(Program program, ProgramRules problem) {
    return program.language().overriding(problem.rulesFor(languageIdsOf(program.entry())));
  }

  /** The same for a program with a language's first extension. */
  public LanguageRules rulesFor(Language language, ProgramRules problem) {
    return rulesFor(
        Program.of(language, "a." + language.extensions().get(0), new byte[0]), problem);
  }

  public List<Language> all() {
    return List.copyOf(byId.values());
  }

  @Override
  public Set<String> ids() {
    return Collections.unmodifiableSet(byId.keySet());
  }

  /** A file's language. */
  public @Nullable Language of(String fileName) {
    return byExtension.get(extensionOf(fileName));
  }

  /** Letter case matters only where it must, as between .c and .C. */
  private String extensionOf(String fileName) {
    String extension = FileNames.extension(fileName);
    return byExtension.containsKey(extension) ? extension : FileNames.fold(extension);
  }

  @Override
  public boolean isSource(String fileName) {
    return of(fileName) != null;
  }

  /**
   * Whether a name suggests a program, even one in a language that is not known, or in a.py.txt.
   */
  public boolean mayBeSource(String fileName) {
    return isSource(fileName)
        || isSource(FileNames.stem(fileName))
        || OTHER_EXTENSIONS.contains(FileNames.fold(FileNames.extension(fileName)));
  }

  @Override
  public boolean isHeader(String fileName) {
    return headers.contains(FileNames.fold(FileNames.extension(fileName)));
  }
}
