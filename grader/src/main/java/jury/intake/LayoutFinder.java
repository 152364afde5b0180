package jury.intake;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import jury.model.Names;
import jury.model.Text;
import org.jspecify.annotations.Nullable;

/**
 * Decides which files and folders are contestants. A folder is one unless its name is structural:
 * that of a problem, of a folder of cases, or a word such as "outputs". Only when nothing else
 * holds work do structural folders make up a single contestant, or one folder for each problem.
 */
final class LayoutFinder {
  private static final int MOST_CHILDREN = 500_000;
  private static final int MOST_LEVELS = 8;
  private static final String SINGLE = "one contestant's files";
  private static final String MOODLE = "Moodle's download";
  private static final Set<String> STRUCTURAL_WORDS =
      Set.of(
          "out",
          "output",
          "outputs",
          "answers",
          "results",
          "data",
          "sample",
          "samples",
          "secret",
          "tests",
          "in",
          "input",
          "inputs",
          "src",
          "source",
          "code",
          "solution",
          "solutions",
          "bin",
          "build",
          "docs",
          "notes");

  private final CaseIndex cases;
  private final ZipOpener zips;

  /** A folder being read: its path in the submissions, and the problem's folder above it if any. */
  private record Place(String name, String prefix, List<String> problem, int level) {
    Place inside(Entry child, List<String> problem) {
      return new Place(title(child), prefix + child.name() + "/", problem, level + 1);
    }
  }

  LayoutFinder(CaseIndex cases, ZipOpener zips) {
    this.cases = cases;
    this.zips = zips;
  }

  Layout find(Entry.Folder root, String name) throws IOException {
    return read(childrenOf(root), new Place(name, "", List.of(), 0));
  }

  private Layout read(List<Entry> children, Place place) throws IOException {
    if (children.stream().anyMatch(child -> child.name().equals("problem.yaml"))
        && children.stream().anyMatch(child -> child.name().equals("data"))) {
      return single(children, place);
    }
    List<Entry> holders = children.stream().filter(LayoutFinder::isHolder).toList();
    boolean looseWork = children.stream().anyMatch(child -> isOwnWork(child));
    boolean filesAreContestants =
        children.stream()
            .anyMatch(
                child ->
                    Moodle.parse(child.name()) != null
                        || (!looseWork && isContestantsProgram(child, place)));
    if (holders.size() == 1 && !looseWork && !filesAreContestants && place.level() < MOST_LEVELS) {
      Layout wrapped = asWrapper(holders.get(0), children, place);
      if (wrapped != null) {
        return wrapped;
      }
    }
    if (!filesAreContestants
        && holders.stream()
            .noneMatch(holder -> !isStructural(title(holder)) && holdsWork(holder, 0))) {
      Layout byProblem = place.problem().isEmpty() ? asFoldersOfProblems(children, place) : null;
      if (byProblem != null) {
        return byProblem;
      }
      if (looseWork
          || holders.stream().allMatch(holder -> isStructural(title(holder)))
          || holders.stream().anyMatch(holder -> holdsWork(holder, 0))) {
        return single(children, place);
      }
    }
    return byContestant(children, place);
  }

  private @Nullable Layout asWrapper(Entry holder, List<Entry> siblings, Place place)
      throws IOException {
    if (cases.isProblemName(Names.fold(title(holder))) || Moodle.parse(holder.name()) != null) {
      return null;
    }
    Place inside = place.inside(holder, place.problem());
    List<Entry> children = childrenIfReadable(holder);
    Layout inner = read(children, inside);
    long named = inner.entrants().stream().filter(entrant -> !isStructural(entrant.name())).count();
    boolean wraps =
        inner.description().startsWith(MOODLE)
            || (named >= 2 && children.stream().noneMatch(child -> isOwnWork(child)))
            || (isStructural(title(holder))
                && !inner.description().equals(SINGLE)
                && children.stream().noneMatch(this::isSource));
    if (!wraps) {
      return null;
    }
    Layout.Builder layout = new Layout.Builder();
    layout.addAll(inner);
    siblings.stream()
        .filter(sibling -> !sibling.equals(holder))
        .forEach(sibling -> layout.ignore(sibling, place.prefix() + sibling.name()));
    return layout.build(inner.description() + ", inside " + holder.name());
  }

  private @Nullable Layout asFoldersOfProblems(List<Entry> children, Place place)
      throws IOException {
    Layout.Builder layout = new Layout.Builder();
    boolean found = false;
    for (Entry child : children) {
      String name = Names.fold(title(child));
      Layout inner =
          isHolder(child) && cases.isProblemName(name)
              ? read(childrenIfReadable(child), place.inside(child, List.of(name)))
              : null;
      if (inner == null || inner.description().equals(SINGLE)) {
        layout.ignore(child, place.prefix() + child.name());
      } else {
        layout.addAll(inner);
        found = true;
      }
    }
    return found ? layout.build("a folder for each problem, with the contestants inside") : null;
  }

  private Layout byContestant(List<Entry> children, Place place) {
    Layout.Builder layout = new Layout.Builder();
    Set<String> sharedNames = Moodle.sharedNames(children);
    String description = "a folder or zip for each contestant";
    for (Entry child : children) {
      String path = place.prefix() + child.name();
      Moodle moodle = Moodle.parse(child.name());
      if (moodle != null) {
        layout.add(
            moodle.contestant(sharedNames),
            new Entrant.Part(child, path, place.problem(), moodle.file()));
        description = MOODLE;
      } else if (isHolder(child)) {
        layout.add(title(child), new Entrant.Part(child, path, place.problem(), ""));
      } else if (!isOwnWork(child) && isContestantsProgram(child, place)) {
        List<String> problem =
            place.problem().isEmpty()
                ? List.of(Names.fold(cases.problems().get(0).id()))
                : place.problem();
        layout.add(title(child), new Entrant.Part(child, path, problem, child.name()));
        description = "a program or folder for each contestant";
      } else {
        layout.ignore(child, path);
      }
    }
    return layout.build(description);
  }

  private static Layout single(List<Entry> children, Place place) {
    Layout.Builder layout = new Layout.Builder();
    for (Entry child : children) {
      layout.add(
          place.name(),
          new Entrant.Part(child, place.prefix() + child.name(), place.problem(), child.name()));
    }
    return layout.build(SINGLE);
  }

  /** Whether a file is work of the folder's own contestant. */
  private boolean isOwnWork(Entry entry) {
    return entry instanceof Entry.File
        && (cases.isOutputName(entry.name()) || cases.isProgramName(entry.name()));
  }

  /** Whether a file such as {@code team-07.cpp} can be a contestant: its problem must be known. */
  private boolean isContestantsProgram(Entry entry, Place place) {
    return isSource(entry)
        && (place.problem().isEmpty() ? cases.problems().size() == 1 : place.level() == 1);
  }

  private boolean isSource(Entry entry) {
    return entry instanceof Entry.File && cases.sourceNames().isSource(entry.name());
  }

  /** Zips, and folders that cannot be read, are taken to hold work. */
  private boolean holdsWork(Entry entry, int level) {
    if (!(entry instanceof Entry.Folder folder)) {
      return isHolder(entry) || isOwnWork(entry) || isSource(entry);
    }
    try {
      return level > MOST_LEVELS
          || folder.children(HandIn.MOST_FILES).stream()
              .anyMatch(child -> holdsWork(child, level + 1));
    } catch (IOException e) {
      return true;
    }
  }

  private boolean isStructural(String name) {
    String folded = Names.fold(name);
    if (cases.isProblemName(folded) || cases.isCaseFolder(folded)) {
      return true;
    }
    List<String> words = Text.split(folded.replace('_', '-').replace(' ', '-'), '-');
    return !words.isEmpty()
        && words.stream()
            .allMatch(word -> STRUCTURAL_WORDS.contains(word) || cases.isProblemName(word));
  }

  /** A holder that cannot be read has no layout of its own; its contestant's results say why. */
  private List<Entry> childrenIfReadable(Entry holder) {
    try {
      return childrenOf(holder instanceof Entry.File zip ? zips.open(zip) : (Entry.Folder) holder);
    } catch (IOException e) {
      return List.of();
    }
  }

  private static List<Entry> childrenOf(Entry.Folder folder) throws IOException {
    List<Entry> children = folder.children(MOST_CHILDREN);
    if (children.size() > MOST_CHILDREN) {
      throw new IOException(
          "more than " + MOST_CHILDREN + " entries in one folder; split the contest");
    }
    return children;
  }

  private static boolean isHolder(Entry entry) {
    return entry instanceof Entry.Folder || (entry instanceof Entry.File file && file.isZip());
  }

  private static String title(Entry entry) {
    return entry instanceof Entry.File ? Names.stem(entry.name()) : entry.name();
  }
}
