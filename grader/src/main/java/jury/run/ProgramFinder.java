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
  private final Languages languages;
  private final Sources sources;
  private final Map<String, String> code = new HashMap<>();

  private ProgramFinder(Languages languages, Sources sources) {
    this.languages = languages;
    this.sources = sources;
  }

  /**
   * Returns a program for each file that can start one: it has a main routine, and no other file
   * uses it. Identical copies count once.
   */
  public static List<Program> find(Languages languages, Sources sources) {
    ProgramFinder finder = new ProgramFinder(languages, sources);
    List<String> candidates =
        finder.withoutCopies(sources.own().keySet().stream().filter(languages::isSource).toList());
    List<String> mains = narrowed(candidates, finder::hasMain);
    List<String> entries =
        narrowed(mains, file -> candidates.stream().noneMatch(other -> finder.uses(other, file)));
    return entries.stream().map(finder::programFrom).toList();
  }

  /**
   * The files that pass a test; all of them if none does, so that the compiler says what is wrong.
   */
  private static List<String> narrowed(List<String> files, Predicate<String> test) {
    List<String> passed = files.size() == 1 ? files : files.stream().filter(test).toList();
    return passed.isEmpty() ? files : passed;
  }

  private List<String> withoutCopies(List<String> files) {
    Set<List<Object>> seen = new HashSet<>();
    return files.stream()
        .filter(file -> seen.add(List.of(languageOf(file).id(), ByteBuffer.wrap(bytes(file)))))
        .toList();
  }

  private Program programFrom(String entry) {
    Language language = languageOf(entry);
    List<String> members = new ArrayList<>(List.of(entry));
    for (String file : sources.own().keySet()) {
      if (!file.equals(entry) && canJoin(file, members, language)) {
        members.add(file);
      }
    }
    for (int at = 0; at < members.size(); at++) {
      for (String file : sources.nearby().keySet()) {
        if (!members.contains(file)
            && mentions(members.get(at), file)
            && canJoin(file, members, language)) {
          members.add(file);
        }
      }
    }
    String folder = commonFolder(members);
    SortedMap<String, byte[]> files = new TreeMap<>();
    members.forEach(file -> files.put(file.substring(folder.length()), bytes(file)));
    List<String> compiled =
        members.stream()
            .filter(
                file ->
                    file.equals(entry)
                        || (language.equals(languages.of(file))
                            && !isIncluded(file, members, language)))
            .map(file -> file.substring(folder.length()))
            .toList();
    return new Program(language, folder, files, entry.substring(folder.length()), compiled);
  }

  /** Anything may join but a source in another language, a copy, or a rival main routine. */
  private boolean canJoin(String file, List<String> members, Language language) {
    if (!languages.isSource(file)) {
      return true;
    }
    return language.equals(languages.of(file))
        && members.stream()
            .noneMatch(
                member ->
                    Names.fileName(member).equals(Names.fileName(file))
                        && bytes(file).length > 0
                        && Arrays.equals(bytes(member), bytes(file)))
        && (language.main() == null
            || !hasMain(file)
            || members.stream().anyMatch(member -> uses(member, file)));
  }

  /** Whether a file is pasted into another by its whole name, and so is not compiled by itself. */
  private boolean isIncluded(String file, List<String> members, Language language) {
    return language.uses() != null
        && language.uses().contains("{file}")
        && members.stream().anyMatch(member -> uses(member, file));
  }

  private boolean hasMain(String file) {
    Pattern main = languageOf(file).main();
    return main == null || main.matcher(Code.withoutComments(text(file))).find();
  }

  private boolean uses(String user, String file) {
    Language language = languageOf(file);
    String name = Names.fileName(file);
    return !user.equals(file)
        && language.uses() != null
        && (language.equals(languages.of(user)) || languages.isHeader(user))
        && Pattern.compile(
                language
                    .uses()
                    .replace("{stem}", Pattern.quote(Names.stem(name)))
                    .replace("{file}", Pattern.quote(name)))
            .matcher(text(user))
            .find();
  }

  private boolean mentions(String user, String file) {
    return Pattern.compile(
                "\\b" + Pattern.quote(Names.stem(Names.fileName(file))) + "\\b",
                Pattern.CASE_INSENSITIVE)
            .matcher(text(user))
            .find()
        && (!languages.isSource(file) || languageOf(file).main() != null || uses(user, file));
  }

  private Language languageOf(String source) {
    return requireNonNull(languages.of(source));
  }

  private byte[] bytes(String file) {
    return requireNonNull(sources.own().getOrDefault(file, sources.nearby().get(file)));
  }

  private String text(String file) {
    return code.computeIfAbsent(file, unused -> new String(Text.unmarked(bytes(file)), UTF_8));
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
