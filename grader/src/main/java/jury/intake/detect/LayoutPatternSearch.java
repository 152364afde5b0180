package jury.intake.detect;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jury.intake.files.FileNode;
import jury.intake.layout.CanvasName;
import jury.intake.layout.Layout;
import jury.intake.layout.LayoutReader;
import jury.intake.layout.LayoutResult;
import jury.intake.layout.LayoutSegment;
import jury.intake.layout.WildcardSegment;
import jury.intake.scan.PathIndex;
import jury.intake.scan.QuickScan;
import jury.intake.scan.Submitter;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Tries the usual patterns on one folder, and on the wrappers in it. A pattern fits if most of
 * those that it makes contestants are named like people, and it leaves less work out than it takes.
 */
final class LayoutPatternSearch {
  /** This many submitters with work stand for all, so that a search costs little in any contest. */
  static final int SAMPLE = 12;

  private static final int MAX_WRAPPERS = 8;
  private static final String EACH = "{contestant}";
  private static final String CLASSROOM = "-submissions";

  private static final List<String> FLAT_PATTERNS =
      List.of(
          "{contestant}_{problem}.*",
          "{contestant}-{problem}.*",
          "{problem}_{contestant}.*",
          "{problem}-{contestant}.*");

  /** For the work that a fitting pattern leaves, such as {@code ann_pots_v2.c} or a late folder. */
  private static final List<String> FOR_STRAYS =
      Stream.concat(
              FLAT_PATTERNS.stream(),
              Stream.of("{contestant}_{problem}*.*", "{contestant}-{problem}*.*", EACH))
          .toList();

  /** The first that fits is taken. */
  private static final List<String> PATTERNS =
      Stream.of(List.of("moodle", "canvas", "{problem}/{contestant}"), FLAT_PATTERNS, List.of(EACH))
          .flatMap(List::stream)
          .toList();

  private final LayoutReader reader;
  private final PathIndex cases;

  /**
   * A reading that fits.
   *
   * @param people a sample of its submitters that hold work and are named like people
   * @param rival another reading that fits as well, if any
   */
  record LayoutCandidate(
      LayoutResult reading, List<Submitter> people, @Nullable LayoutResult rival) {}

  /** What a folder is taken for, which says how much it takes to believe in contestants there. */
  private enum FolderRole {
    SUBMISSIONS(1),
    /** It may be a wrapper around the contestants, or the folder of the only one. */
    WRAPPER(2),
    CONTESTANT(1);

    private final int leastPeople;

    FolderRole(int leastPeople) {
      this.leastPeople = leastPeople;
    }

    boolean takesForAPerson(NameKind kind) {
      return switch (kind) {
        case PERSON -> true;
        case CASE_FOLDER -> this != WRAPPER;
        case VERSION -> this == SUBMISSIONS;
        case PART -> false;
      };
    }
  }

  /** A folder that may hold the contestants, and the segments that lead to it. */
  private record Level(FileNode folder, List<LayoutSegment> prefix, FolderRole place) {}

  LayoutPatternSearch(LayoutReader reader, PathIndex cases) {
    this.reader = reader;
    this.cases = cases;
  }

  /** Looks for contestants where the organizer says that they are; null if it is all one's work. */
  @Nullable LayoutCandidate inSubmissions() {
    return search(new Level(reader.root(), List.of(), FolderRole.SUBMISSIONS));
  }

  /** Looks for people in what is taken for one contestant's folder. */
  @Nullable LayoutCandidate inContestant() {
    return search(new Level(reader.root(), List.of(), FolderRole.CONTESTANT));
  }

  private @Nullable LayoutCandidate search(Level level) {
    LayoutCandidate here = firstFitting(level);
    boolean settled =
        here != null && (here.people().size() > 1 || here.reading().layout().isDownload());
    FileNode wrapper =
        settled || level.prefix().size() == MAX_WRAPPERS ? null : soleHolderOfWork(level);
    if (wrapper == null) {
      return here;
    }

    boolean noTeam =
        NameKind.isCollection(wrapper.baseName()) || kindOf(wrapper.baseName()) == NameKind.PART;
    LayoutCandidate inside =
        search(
            new Level(
                wrapper,
                Stream.concat(
                        level.prefix().stream(),
                        Stream.of(LayoutSegment.parse(WildcardSegment.escaped(wrapper.name()))))
                    .toList(),
                noTeam && !holdsLooseWork(level) ? level.place() : FolderRole.WRAPPER));
    if (inside == null) {
      return here;
    }
    return here == null || noTeam || isPlainlyAWrapper(wrapper, level, inside)
        ? inside
        : new LayoutCandidate(here.reading(), here.people(), inside.reading());
  }

  private @Nullable LayoutCandidate firstFitting(Level level) {
    for (String pattern : patternsFor(level)) {
      LayoutResult reading = reader.read(Layout.of(level.prefix(), pattern));
      LayoutCandidate found = reading.submitters().isEmpty() ? null : fitting(reading, level);
      if (found != null
          && pattern.equals("canvas")
          && CanvasName.mayBeCoincidence(reading, cases)) {
        return new LayoutCandidate(
            found.reading(), found.people(), reader.read(Layout.of(level.prefix(), EACH)));
      }
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** GitHub Classroom clones {@code hw1-ann} and the others into {@code hw1-submissions}. */
  private static List<String> patternsFor(Level level) {
    String name = level.folder().baseName();
    List<String> patterns = new ArrayList<>(PATTERNS);
    if (name.endsWith(CLASSROOM)) {
      patterns.add(
          0,
          WildcardSegment.escaped(name.substring(0, name.length() - CLASSROOM.length()))
              + "-"
              + EACH);
    }
    return patterns;
  }

  private @Nullable LayoutCandidate fitting(LayoutResult reading, Level level) {
    List<Submitter> workers =
        reading.submitters().stream()
            .filter(each -> QuickScan.holdsWork(each, cases))
            .limit(SAMPLE)
            .toList();
    List<Submitter> people =
        reading.layout().isDownload()
            ? reading.submitters().stream().limit(SAMPLE).toList()
            : workers.stream()
                .filter(each -> level.place().takesForAPerson(kindOf(each.name())))
                .toList();
    int parts = Math.max(0, workers.size() - people.size());
    boolean loose = workers.stream().allMatch(SingleFileHeuristics::isLoose);
    if (people.size() < (reading.layout().isDownload() ? 1 : level.place().leastPeople)
        || people.size() < parts + (loose ? 1 : 0)) {
      return null;
    }
    boolean last = reading.layout().texts().equals(Layout.of(level.prefix(), EACH).texts());
    long strays = strays(reading, level, last);
    if (loose && !last && strays > 0 && !reading.layout().isDownload()) {
      // People name their files in each of the flat ways.
      strays = strays(widened(reading, level, FLAT_PATTERNS), level, false);
    }
    if (strays > people.size() || (loose && last && strays == people.size())) {
      return null;
    }
    if (loose
        && level.place() != FolderRole.SUBMISSIONS
        && SingleFileHeuristics.lieApart(workers)) {
      return null;
    }
    if (loose
        && !reading.layout().isDownload()
        && SingleFileHeuristics.areOneProgram(workers, cases)) {
      // Files that are all named like people may still be contestants, one of whom wrote no main.
      return level.prefix().isEmpty() && parts == 0 && level.place() == FolderRole.SUBMISSIONS
          ? new LayoutCandidate(reading, people, reader.read(Layout.ONE_CONTESTANT))
          : null;
    }
    return new LayoutCandidate(last ? reading : widened(reading, level, FOR_STRAYS), people, null);
  }

  /** A reading with those of some patterns that give work that it leaves out to somebody. */
  private LayoutResult widened(LayoutResult first, Level level, List<String> patterns) {
    LayoutResult reading = first;
    for (String pattern : patterns) {
      if (strays(reading, level, false) > 0) {
        LayoutResult wider =
            reader.read(reading.layout().orElse(Layout.of(level.prefix(), pattern)));
        reading = wider.leftOver().size() < reading.leftOver().size() ? wider : reading;
      }
    }
    return reading;
  }

  /** How many entries of the level hold work that a reading gives to nobody. */
  private long strays(LayoutResult reading, Level level, boolean anyFile) {
    return reading.leftOver().stream()
        .filter(part -> Text.split(part.path(), '/').size() == level.prefix().size() + 1)
        .filter(
            part ->
                part.entry().isContainer() || cases.languages().isSource(part.label()) || !anyFile)
        .filter(part -> part.entry().isContainer() || !cases.isOutputName(part.label()))
        .filter(part -> QuickScan.holdsWork(part, cases))
        .limit(SAMPLE)
        .count();
  }

  /** A zip beside its unpacked folder is not a second holder. */
  private @Nullable FileNode soleHolderOfWork(Level level) {
    Set<String> titles = new HashSet<>();
    List<FileNode> holders =
        reader.children(level.folder()).stream()
            .filter(
                child ->
                    child.isContainer()
                        && !titles.contains(child.baseName())
                        && holdsWork(child)
                        && titles.add(child.baseName()))
            .limit(2)
            .toList();
    return holders.size() == 1
            && cases.problemOfFolder(FileNames.fold(holders.get(0).baseName())) == null
            && isReadable(holders.get(0))
        ? holders.get(0)
        : null;
  }

  /** Its contestants are rivals, and nobody who would be lost lies beside it. */
  private boolean isPlainlyAWrapper(FileNode wrapper, Level level, LayoutCandidate inside) {
    return inside.reading().layout().isDownload()
        || (QuickScan.haveOverlappingWork(inside.people(), cases)
            && !SingleFileHeuristics.hasFileNamedMainOrForAProblem(inside.reading(), cases)
            && reader.children(level.folder()).stream()
                .noneMatch(
                    sibling ->
                        sibling.isContainer()
                            && !sibling.baseName().equals(wrapper.baseName())
                            && !sibling.name().startsWith(".")
                            && kindOf(sibling.baseName()) == NameKind.PERSON));
  }

  private boolean holdsLooseWork(Level level) {
    return reader.children(level.folder()).stream()
        .anyMatch(child -> !child.isContainer() && holdsWork(child));
  }

  private boolean holdsWork(FileNode entry) {
    return QuickScan.holdsWork(
        new Submitter.SubmittedEntry(entry, entry.name(), null, entry.name()), cases);
  }

  private boolean isReadable(FileNode holder) {
    try {
      return !reader.children(holder).isEmpty();
    } catch (UncheckedIOException damaged) {
      return false;
    }
  }

  private NameKind kindOf(String name) {
    return NameKind.of(name, cases);
  }
}
