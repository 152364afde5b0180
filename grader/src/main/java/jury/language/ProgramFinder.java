package jury.language;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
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

  private final Languages languages;
  private final Sources sources;
  private final SourceFiles files;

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
   * Where a contestant's program starts: in one of the entries, or in a file with the problem's
   * name unless a file named main uses it.
   *
   * @param problemNames folded
   */
  public EntryChoice choose(List<String> problemNames, Function<String, EntryChoice.Clue> clues) {
    List<String> entries = entries();
    Stream<String> named =
        mains(candidates()).stream()
            .filter(file -> problemNames.contains(foldedStem(file)))
            .filter(
                file ->
                    entries.stream()
                        .noneMatch(main -> isNamedMain(main) && files.uses(main, file)));
    List<EntryChoice.Candidate> possible =
        Stream.concat(named, entries.stream())
            .distinct()
            .map(file -> new EntryChoice.Candidate(file, clues.apply(file)))
            .toList();
    if (possible.isEmpty()) {
      return new EntryChoice(List.of());
    }
    return EntryChoice.among(
        possible,
        problemNames,
        file -> List.of(files.languageOf(file).id(), ByteBuffer.wrap(files.bytes(file))));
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
    List<String> linkable = withLinkable(needed, language);
    linkable.removeIf(
        file ->
            !needed.contains(file)
                && (files.isShadowed(entry, file) || files.isOuterCopy(entry, file)));
    List<String> all = withWhatTheyUse(linkable);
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
    waiting.removeIf(file -> files.isOuterCopy(start.get(0), file));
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
  static <T> List<T> narrowed(List<T> files, Predicate<T> test) {
    List<T> passed = files.size() == 1 ? files : files.stream().filter(test).toList();
    return passed.isEmpty() ? files : passed;
  }

  static String foldedStem(String file) {
    return FileNames.fold(FileNames.stem(FileNames.fileName(file)));
  }

  /** The innermost folder that holds all the paths, of which there is at least one. */
  static String commonFolder(List<String> paths) {
    String folder = FileNames.folder(paths.get(0));
    for (String path : paths) {
      while (!path.startsWith(folder)) {
        folder = FileNames.folder(FileNames.withoutSlash(folder));
      }
    }
    return folder;
  }
}
