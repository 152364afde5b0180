package jury.language;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.problem.Sources;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/** Works out which programs some source files are. */
public final class ProgramFinder {
  /**
   * With more files than this that have a main routine, all count as programs, whether or not they
   * use each other.
   */
  private static final int MAX_WEIGHED = 20;

  private static final Pattern UNIT_TEST =
      Pattern.compile("test_.+\\.py|.+_test\\.\\w+|.+Test\\.java");

  /** In a file's name or folders, these mark what a contestant keeps beside their program. */
  private static final Set<String> SIDE_WORDS =
      Set.of(
          "gen",
          "generator",
          "brute",
          "naive",
          "stress",
          "checker",
          "test",
          "tests",
          "old",
          "backup");

  private final Languages languages;
  private final Sources sources;
  private final SourceFiles files;

  /**
   * Where a program starts.
   *
   * @param entries several, if they are in conflict
   * @param passedOver other versions, which their author may have meant instead
   */
  public record EntryPointSelection(List<String> entries, List<String> passedOver) {}

  public ProgramFinder(Languages languages, Sources sources) {
    this.languages = languages;
    this.sources = sources;
    this.files = new SourceFiles(languages, sources);
  }

  /**
   * The files that can start a program: each has a main routine, and no other file uses it. Unit
   * tests count only if there is nothing else.
   */
  public List<String> entries() {
    List<String> candidates = candidates();
    List<String> mains = mains(candidates);
    return mains.size() > MAX_WEIGHED
        ? mains
        : narrowed(
            mains,
            file ->
                isNamedMain(file)
                    || candidates.stream().noneMatch(other -> files.uses(other, file)));
  }

  /**
   * Where a contestant's program starts: in the file that has the problem's name, else in the one
   * named main, else in one with the problem's name among others, else in the only one. Several are
   * a conflict; identical copies count once, and drafts and tools only if there is nothing else.
   *
   * @param problemNames folded
   */
  public EntryPointSelection choose(List<String> problemNames) {
    List<String> entries = entries();
    List<String> named =
        mains(candidates()).stream()
            .filter(file -> problemNames.contains(foldedStem(file)))
            .filter(
                file ->
                    entries.stream().noneMatch(main -> isNamedMain(main) && files.uses(main, file)))
            .toList();
    List<String> possible = Stream.concat(named.stream(), entries.stream()).distinct().toList();
    int shared = possible.isEmpty() ? 0 : commonFolder(possible).length();
    List<String> serious =
        narrowed(possible, file -> !isSideWork(file.substring(shared), problemNames));
    Predicate<String> namesTheProblem =
        file -> !Collections.disjoint(FileNames.words(foldedStem(file)), problemNames);
    List<String> chosen =
        !Collections.disjoint(named, serious)
            ? narrowed(serious, named::contains)
            : narrowed(narrowed(serious, ProgramFinder::isNamedMain), namesTheProblem);
    Set<List<Object>> seen = new HashSet<>();
    Predicate<String> isNew =
        file -> seen.add(List.of(files.languageOf(file).id(), ByteBuffer.wrap(files.bytes(file))));
    return new EntryPointSelection(
        chosen.stream().filter(isNew).toList(),
        serious.stream()
            .filter(namesTheProblem.or(ProgramFinder::isNamedMain))
            .filter(isNew)
            .toList());
  }

  private static boolean isSideWork(String path, List<String> problemNames) {
    return FileNames.words(FileNames.fold(path)).stream()
        .anyMatch(word -> SIDE_WORDS.contains(word) && !problemNames.contains(word));
  }

  /** Whether a file has one of the names that mark where a program starts. */
  public static boolean isNamedMain(String file) {
    return Set.of("main", "__main__").contains(foldedStem(file));
  }

  /** For an organizer's folder, which is one program by definition: main, else the first. */
  public static String likeliest(List<String> entries) {
    return narrowed(entries, ProgramFinder::isNamedMain).get(0);
  }

  public boolean uses(String user, String file) {
    return files.uses(user, file);
  }

  public boolean hasMain(String source) {
    return files.hasMain(source);
  }

  /** A contestant's program: a file and what it uses, with no draft that lies beside it. */
  public Program programFrom(String entry) {
    Language language = files.languageOf(entry);
    List<String> needed = withWhatTheyUse(List.of(entry));
    List<String> all = withWhatTheyUse(withLinkable(needed, language));
    return program(
        needed, language.linksSources() && all.size() > needed.size() ? program(all, null) : null);
  }

  /** An organizer's program: all its files, but for other programs among them. */
  public Program wholeProgramFrom(String entry) {
    List<String> members = withLinkable(List.of(entry), files.languageOf(entry));
    sources.own().keySet().stream().filter(file -> !languages.isSource(file)).forEach(members::add);
    return program(withWhatTheyUse(members), null);
  }

  /** Those of a program's files that the compiler is given. */
  public List<String> compiled(String entry, List<String> members) {
    Language language = files.languageOf(entry);
    boolean pastes = language.uses() != null && language.uses().contains("{file}");
    return members.stream()
        .filter(
            file ->
                file.equals(entry)
                    || (language.equals(languages.of(file))
                        && !(pastes && members.stream().anyMatch(user -> files.uses(user, file)))))
        .toList();
  }

  private List<String> candidates() {
    return narrowed(
        sources.own().keySet().stream().filter(languages::isSource).toList(),
        file -> !UNIT_TEST.matcher(FileNames.fileName(file)).matches());
  }

  private List<String> mains(List<String> candidates) {
    return narrowed(narrowed(candidates, file -> !files.isBlank(file)), files::hasMain);
  }

  /** The members, and the own files in their language that are no programs by themselves. */
  private List<String> withLinkable(List<String> members, Language language) {
    List<String> all = new ArrayList<>(members);
    for (String file : sources.own().keySet()) {
      if (language.equals(languages.of(file))
          && (language.main() == null || !files.hasMain(file))
          && !all.contains(file)
          && !isCopy(file, all)) {
        all.add(file);
      }
    }
    return all;
  }

  /** The first member is the entry. */
  private List<String> withWhatTheyUse(List<String> start) {
    Language language = files.languageOf(start.get(0));
    List<String> members = new ArrayList<>(start);
    List<String> waiting = new ArrayList<>(sources.own().keySet());
    waiting.addAll(sources.nearby().keySet());
    waiting.removeAll(members);
    for (int at = 0; at < members.size(); at++) {
      String user = members.get(at);
      for (String file : List.copyOf(waiting)) {
        if (needs(user, file, language) && !isCopy(file, members)) {
          waiting.remove(file);
          members.add(file);
        }
      }
    }
    return members;
  }

  private boolean needs(String user, String file, Language language) {
    if (files.uses(user, file)) {
      return true;
    }
    if (!language.equals(languages.of(file))) {
      return false;
    }
    // A file that is loaded on demand does no harm by lying there, so a hint of its use is enough.
    return language.linksSources()
        ? languages.isHeader(user)
            && FileNames.stem(file).equals(FileNames.stem(user))
            && !files.hasMain(file)
        : sources.own().containsKey(file) && files.mentions(user, file);
  }

  private boolean isCopy(String file, List<String> members) {
    Language language = languages.of(file);
    return language != null
        && language.linksSources()
        && members.stream()
            .anyMatch(
                member ->
                    languages.isSource(member)
                        && Arrays.equals(files.bytes(member), files.bytes(file)));
  }

  private Program program(List<String> members, @Nullable Program fallbackWithAllFiles) {
    String entry = members.get(0);
    String folder = commonFolder(members);
    SortedMap<String, byte[]> contents = new TreeMap<>();
    members.forEach(file -> contents.put(file.substring(folder.length()), files.bytes(file)));
    return new Program(
        files.languageOf(entry),
        folder,
        contents,
        entry.substring(folder.length()),
        compiled(entry, members).stream().map(file -> file.substring(folder.length())).toList(),
        fallbackWithAllFiles);
  }

  /** The files that pass a test; all of them if none does. */
  private static List<String> narrowed(List<String> files, Predicate<String> test) {
    List<String> passed = files.size() == 1 ? files : files.stream().filter(test).toList();
    return passed.isEmpty() ? files : passed;
  }

  private static String foldedStem(String file) {
    return FileNames.fold(FileNames.stem(FileNames.fileName(file)));
  }

  private static String commonFolder(List<String> paths) {
    String folder = FileNames.folder(paths.get(0));
    for (String path : paths) {
      while (!path.startsWith(folder)) {
        folder = FileNames.folder(FileNames.withoutSlash(folder));
      }
    }
    return folder;
  }
}
