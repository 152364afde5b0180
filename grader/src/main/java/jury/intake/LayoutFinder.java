package jury.intake;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import jury.model.Names;
import org.jspecify.annotations.Nullable;

/**
 * Decides which files and folders are contestants. Only entries that hold work decide the layout,
 * so notes, statements and empty folders change nothing. A folder is read, in this order, as:
 *
 * <ol>
 *   <li>a wrapper, if one entry holds all the work and has several contestants in it;
 *   <li>one contestant's files, if all the work lies loose or in structural folders;
 *   <li>contestants, each an entry of it or of one of its problems' folders.
 * </ol>
 */
final class LayoutFinder {
  private static final int MOST_CHILDREN = 500_000;
  private static final int MOST_WRAPPERS = 8;
  private static final String SINGLE = "one contestant's files";
  private static final String MOODLE = "Moodle's download";

  private final CaseIndex cases;
  private final Clues clues;
  private final ZipOpener zips;

  /**
   * A folder being read.
   *
   * @param problem the name of the problem's folder that it is, or lies in; empty if none
   * @param wrappers how many of the folders above it may be either a wrapper or a sole team
   */
  private record Place(String name, String prefix, List<String> problem, int wrappers) {
    Place inWrapper(Entry wrapper) {
      return new Place(Clues.title(wrapper), path(wrapper) + "/", problem, wrappers + 1);
    }

    Place inProblem(Entry folder, String id) {
      return new Place(Clues.title(folder), path(folder) + "/", List.of(id), wrappers);
    }

    String path(Entry child) {
      return prefix + child.name();
    }
  }

  LayoutFinder(CaseIndex cases, ZipOpener zips) {
    this.cases = cases;
    this.clues = new Clues(cases);
    this.zips = zips;
  }

  Layout find(Entry.Folder root, String name) throws IOException {
    return read(childrenOf(root), new Place(name, "", List.of(), 0));
  }

  private Layout read(List<Entry> children, Place place) {
    if (children.stream()
            .filter(child -> child.name().equals("problem.yaml") || child.name().equals("data"))
            .count()
        == 2) {
      return single(children, place);
    }
    List<Entry> teams =
        firstWithWork(children, place, child -> !clues.isStructural(Clues.title(child)));
    List<Entry> structure =
        firstWithWork(children, place, child -> clues.isStructural(Clues.title(child)));
    List<Entry> programs = contestantsPrograms(children, place);
    boolean moodle = children.stream().anyMatch(child -> Moodle.parse(child.name()) != null);
    if (teams.size() + structure.size() == 1 && programs.size() < 2 && !moodle) {
      Layout wrapped = asWrapper((teams.isEmpty() ? structure : teams).get(0), children, place);
      if (wrapped != null) {
        return wrapped;
      }
    }
    Map<Entry, Layout> problemFolders = problemFolders(children, place, teams.size());
    boolean ownWork = !structure.isEmpty() || children.stream().anyMatch(clues::isOwnWork);
    return ownWork && teams.isEmpty() && programs.isEmpty() && problemFolders.isEmpty() && !moodle
        ? single(children, place)
        : byContestant(children, place, problemFolders, !programs.isEmpty());
  }

  /**
   * Two are enough to tell none, one and several apart. A zip beside its unpacked folder is not a
   * second.
   */
  private List<Entry> firstWithWork(List<Entry> children, Place place, Predicate<Entry> wanted) {
    Set<String> titles = new HashSet<>();
    return children.stream()
        .filter(
            child ->
                Clues.isHolder(child)
                    && wanted.test(child)
                    && clues.holdsWork(child, !place.problem().isEmpty())
                    && titles.add(Clues.title(child)))
        .limit(2)
        .toList();
  }

  /** The files such as {@code team-07.cpp} that are contestants by themselves. */
  private List<Entry> contestantsPrograms(List<Entry> children, Place place) {
    List<Entry> sources = children.stream().filter(clues::isSource).toList();
    long named = sources.stream().filter(source -> !clues.isOwnWork(source)).count();
    boolean ownWork = children.stream().anyMatch(clues::isOwnWork);
    boolean oneProgram =
        sources.stream()
                .anyMatch(
                    source ->
                        source.name().equals("Main.java") || source.name().equals("__main__.py"))
            && sources.stream().map(source -> Names.extension(source.name())).distinct().count()
                == 1;
    // In what may be a sole team's folder it takes more to believe in several contestants.
    boolean enough =
        place.wrappers() == 0
            ? named >= (ownWork ? 2 : 1)
            : !ownWork && named >= (place.problem().isEmpty() ? 2 : 3);
    boolean problemKnown = !place.problem().isEmpty() || cases.problems().size() == 1;
    return enough && problemKnown && !oneProgram ? sources : List.of();
  }

  private @Nullable Layout asWrapper(Entry holder, List<Entry> siblings, Place place) {
    if (clues.isProblemFolder(holder) || place.wrappers() == MOST_WRAPPERS) {
      return null;
    }
    Layout inner = read(childrenIfReadable(holder), place.inWrapper(holder));
    long named =
        inner.description().equals(SINGLE)
            ? 0
            : inner.entrants().stream()
                .filter(entrant -> !clues.isPartOfATeam(entrant.name()))
                .count();
    boolean mayWrapOne =
        clues.isStructural(Clues.title(holder)) && siblings.stream().noneMatch(clues::isOwnWork);
    if (!inner.description().startsWith(MOODLE)
        && (named < (mayWrapOne ? 1 : 2) || !place.problem().isEmpty())) {
      return null;
    }
    Layout.Builder layout = new Layout.Builder();
    layout.addAll(inner);
    siblings.stream()
        .filter(sibling -> !sibling.equals(holder))
        .forEach(sibling -> ignore(layout, sibling, place));
    return layout.build(inner.description() + ", inside " + holder.name());
  }

  /** The folders that are named for problems and have contestants in them. */
  private Map<Entry, Layout> problemFolders(List<Entry> children, Place place, int teamsBeside) {
    Map<Entry, Layout> folders = new HashMap<>();
    for (Entry child : children) {
      if (place.problem().isEmpty()
          && clues.isProblemFolder(child)
          && clues.holdsWork(child, true)) {
        Layout inner =
            read(
                childrenIfReadable(child),
                place.inProblem(
                    child, requireNonNull(cases.problemOfFolder(Names.fold(Clues.title(child))))));
        // Among other teams, one that has a problem's name is still a team.
        if (!inner.description().equals(SINGLE)
            && inner.entrants().size() >= Math.max(1, teamsBeside)) {
          folders.put(child, inner);
        }
      }
    }
    return folders;
  }

  private Layout byContestant(
      List<Entry> children, Place place, Map<Entry, Layout> problemFolders, boolean programs) {
    Layout.Builder layout = new Layout.Builder();
    Set<String> sharedNames = Moodle.sharedNames(children);
    String description =
        !problemFolders.isEmpty()
            ? "a folder for each problem, with the contestants inside"
            : programs
                ? "a program or folder for each contestant"
                : "a folder or zip for each contestant";
    for (Entry child : children) {
      Moodle moodle = Moodle.parse(child.name());
      Layout ofProblem = problemFolders.get(child);
      if (moodle != null) {
        layout.add(
            moodle.contestant(sharedNames),
            new Entrant.Part(child, place.path(child), place.problem(), moodle.file()));
        description = MOODLE;
      } else if (ofProblem != null) {
        layout.addAll(ofProblem);
      } else if (Clues.isHolder(child)
          && (problemFolders.isEmpty() || isTeamBesideProblems(child))) {
        layout.add(
            Clues.title(child), new Entrant.Part(child, place.path(child), place.problem(), ""));
      } else if (programs && clues.isSource(child)) {
        List<String> problem =
            place.problem().isEmpty()
                ? List.of(Names.fold(cases.problems().get(0).id()))
                : place.problem();
        layout.add(
            Clues.title(child), new Entrant.Part(child, place.path(child), problem, child.name()));
      } else {
        ignore(layout, child, place);
      }
    }
    return layout.build(description);
  }

  private boolean isTeamBesideProblems(Entry holder) {
    return !clues.isProblemFolder(holder)
        && ((holder instanceof Entry.File file && file.isOtherArchive())
            || clues.holdsWork(holder, false));
  }

  private static Layout single(List<Entry> children, Place place) {
    Layout.Builder layout = new Layout.Builder();
    for (Entry child : children) {
      layout.add(
          place.name(), new Entrant.Part(child, place.path(child), place.problem(), child.name()));
    }
    return layout.build(SINGLE);
  }

  private void ignore(Layout.Builder layout, Entry entry, Place place) {
    if (!HandIn.isInput(entry.name())) {
      boolean unassigned =
          clues.isSource(entry) && !clues.isOwnWork(entry) && cases.problems().size() > 1;
      layout.ignore(
          place.path(entry),
          entry instanceof Entry.Unusable unusable
              ? unusable.why()
              : unassigned
                  ? "is a program for no known problem; say which with --problem"
                  : "lies outside every contestant's folder");
    }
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
}
