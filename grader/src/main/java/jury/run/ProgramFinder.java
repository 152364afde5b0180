package jury.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import jury.model.Names;
import jury.model.Sources;
import jury.model.Text;

/** Works out which programs some source files are. */
public final class ProgramFinder {
  /** Past this many files with a main routine, they are rivals whatever they say of each other. */
  private static final int MOST_WEIGHED = 20;

  private final Languages languages;
  private final Sources sources;
  private final Map<String, String> code = new HashMap<>();

  public ProgramFinder(Languages languages, Sources sources) {
    this.languages = languages;
    this.sources = sources;
  }

  /**
   * The files that can start a program: each has a main routine, and no other file uses it.
   * Identical copies count once.
   */
  public List<String> entries() {
    Set<List<Object>> seen = new HashSet<>();
    List<String> candidates =
        sources.own().keySet().stream()
            .filter(
                file ->
                    languages.isSource(file)
                        && seen.add(List.of(languageOf(file).id(), ByteBuffer.wrap(bytes(file)))))
            .toList();
    List<String> mains =
        narrowed(narrowed(candidates, file -> !code(file).isBlank()), this::hasMain);
    return mains.size() > MOST_WEIGHED
        ? mains
        : narrowed(
            mains,
            file -> isNamedMain(file) || candidates.stream().noneMatch(other -> uses(other, file)));
  }

  /** Whether a file has one of the names that mark where a program starts. */
  public static boolean isNamedMain(String file) {
    return Set.of("main", "__main__").contains(Names.fold(Names.stem(Names.fileName(file))));
  }

  /**
   * The program that starts in a file: with its own other files, and the nearby ones that it uses.
   */
  public Program programFrom(String entry) {
    Language language = languageOf(entry);
    List<String> members = new ArrayList<>(List.of(entry));
    List<String> waiting = new ArrayList<>(sources.nearby().keySet());
    for (String file : sources.own().keySet()) {
      boolean sameLanguage = language.equals(languages.of(file));
      if (!file.equals(entry)
          && (!languages.isSource(file) || sameLanguage)
          && !isCopy(file, members)) {
        (sameLanguage && language.main() != null && hasMain(file) ? waiting : members).add(file);
      }
    }
    for (int at = 0; at < members.size(); at++) {
      String user = members.get(at);
      List<String> used =
          waiting.stream()
              .filter(file -> uses(user, file) || implementsHeader(file, user, language))
              .toList();
      waiting.removeAll(used);
      members.addAll(used);
    }
    String folder = commonFolder(members);
    SortedMap<String, byte[]> files = new TreeMap<>();
    members.forEach(file -> files.put(file.substring(folder.length()), bytes(file)));
    List<String> compiled =
        compiled(entry, members).stream().map(file -> file.substring(folder.length())).toList();
    return new Program(language, folder, files, entry.substring(folder.length()), compiled);
  }

  /**
   * The files that pass a test; all of them if none does, so that the compiler says what is wrong.
   */
  private static List<String> narrowed(List<String> files, Predicate<String> test) {
    List<String> passed = files.size() == 1 ? files : files.stream().filter(test).toList();
    return passed.isEmpty() ? files : passed;
  }

  private boolean isCopy(String file, List<String> members) {
    return languages.isSource(file)
        && bytes(file).length > 0
        && members.stream()
            .anyMatch(
                member -> languages.isSource(member) && Arrays.equals(bytes(member), bytes(file)));
  }

  private boolean implementsHeader(String file, String header, Language language) {
    return languages.isHeader(header)
        && Names.stem(file).equals(Names.stem(header))
        && language.equals(languages.of(file))
        && !hasMain(file);
  }

  /** Whether a file is pasted into another by its whole name, and so is not compiled by itself. */
  private boolean isIncluded(String file, List<String> members, Language language) {
    return language.uses() != null
        && language.uses().contains("{file}")
        && members.stream().anyMatch(member -> uses(member, file));
  }

  /**
   * For an organizer's folder, which is one program by definition: main if it is there, else the
   * first.
   */
  public static String likeliest(List<String> entries) {
    return entries.stream().filter(ProgramFinder::isNamedMain).findFirst().orElse(entries.get(0));
  }

  /** Those of a program's files that the compiler is given. */
  public List<String> compiled(String entry, List<String> members) {
    Language language = languageOf(entry);
    return members.stream()
        .filter(
            file ->
                file.equals(entry)
                    || (language.equals(languages.of(file))
                        && !isIncluded(file, members, language)))
        .toList();
  }

  public boolean hasMain(String file) {
    Pattern main = languageOf(file).main();
    return main == null || main.matcher(Code.bare(code(file))).find();
  }

  private boolean uses(String user, String file) {
    String name = Names.fileName(file);
    if (user.equals(file) || !code(user).contains(Names.stem(name))) {
      return false;
    }
    Language language = languages.of(file);
    if (language == null) {
      return code(user).contains(name);
    }
    return language.uses() != null
        && (language.equals(languages.of(user)) || languages.isHeader(user))
        && Pattern.compile(
                language
                    .uses()
                    .replace("{stem}", Pattern.quote(Names.stem(name)))
                    .replace("{file}", Pattern.quote(name)))
            .matcher(code(user))
            .find();
  }

  private Language languageOf(String source) {
    return requireNonNull(languages.of(source));
  }

  private byte[] bytes(String file) {
    return requireNonNull(sources.own().getOrDefault(file, sources.nearby().get(file)));
  }

  private String code(String file) {
    return code.computeIfAbsent(
        file, unused -> Code.withoutComments(new String(Text.unmarked(bytes(file)), UTF_8)));
  }

  private static String commonFolder(List<String> paths) {
    String folder = paths.get(0).substring(0, paths.get(0).lastIndexOf('/') + 1);
    for (String path : paths) {
      while (!path.startsWith(folder)) {
        folder = folder.substring(0, folder.lastIndexOf('/', folder.length() - 2) + 1);
      }
    }
    return folder;
  }
}
