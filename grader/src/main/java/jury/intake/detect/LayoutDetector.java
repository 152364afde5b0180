package jury.intake.detect;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import jury.intake.files.ZipOpener;
import jury.intake.layout.Layout;
import jury.intake.layout.LayoutReader;
import jury.intake.layout.LayoutResult;
import jury.intake.layout.WildcardSegment;
import jury.intake.scan.PathIndex;
import jury.intake.scan.QuickScan;
import jury.intake.scan.Submitter;
import jury.intake.scan.WorkScan;
import jury.text.AmbiguityException;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Finds the layout that is plainly meant, or asks. Only entries that hold work have a say, so
 * notes, statements and empty folders change nothing.
 */
public final class LayoutDetector {
  /** If this many submitters in a row have work that is plainly their own, they are not rooms. */
  private static final int PLAINLY_CONTESTANTS = 4;

  /** Two folders in a contestant's are mostly two attempts. */
  private static final int FEWEST_IN_A_ROOM = 3;

  private final LayoutReader reader;
  private final PathIndex cases;

  public LayoutDetector(LayoutReader reader, PathIndex cases) {
    this.reader = reader;
    this.cases = cases;
  }

  /**
   * Returns the one reading that fits.
   *
   * @throws AmbiguityException if two do
   */
  public LayoutResult find() {
    LayoutPatternSearch.LayoutCandidate found =
        reader.root().isContainer() ? new LayoutPatternSearch(reader, cases).inSubmissions() : null;
    if (found == null) {
      return reader.read(Layout.ONE_CONTESTANT);
    }
    LayoutResult rival = found.rival();
    if (rival == null && !found.reading().layout().isDownload()) {
      rival = asRooms(found);
      rival =
          rival == null && mayBeOneContestant(found) ? reader.read(Layout.ONE_CONTESTANT) : rival;
    }
    if (rival != null) {
      throw twoReadings(found.reading(), rival);
    }
    return found.reading();
  }

  /**
   * Looks into one submitter of the reading that was found, since a sample can miss a single room.
   *
   * @throws AmbiguityException if it seems to be one
   */
  public void requireNoRoom(WorkScan held, LayoutResult reading) {
    boolean settled = reading.layout() == Layout.ONE_CONTESTANT || reading.layout().isDownload();
    Submitter submitter = held.submitter();
    if (settled || !(held.hasWorkInSeveralFolders() || NameKind.isRoom(submitter.name()))) {
      return;
    }
    NestedContestants inside = lookInside(submitter);
    if (inside != null && isRoomAmongContestants(submitter, inside)) {
      throw twoReadings(reading, besideRooms(reading, submitter));
    }
  }

  private static boolean isRoomAmongContestants(Submitter submitter, NestedContestants inside) {
    int people = inside.loose() ? 0 : inside.names().size();
    return NameKind.isRoom(submitter.name())
        || (NameKind.isCollection(submitter.name()) && people > 1)
        || (people >= FEWEST_IN_A_ROOM && inside.rivals());
  }

  /** The reading in which some submitters are rooms, this one among them, and the rest stay. */
  private LayoutResult besideRooms(LayoutResult outer, Submitter knownRoom) {
    List<String> patterns = new ArrayList<>(outer.layout().texts());
    for (Submitter submitter : outer.submitters()) {
      NestedContestants inside = lookInside(submitter);
      if (inside != null
          && (submitter.equals(knownRoom) || isRoomAmongContestants(submitter, inside))) {
        for (Submitter.SubmittedEntry part : submitter.parts()) {
          patterns.addAll(below(folderOf(part, outer.layout()), inside));
        }
      }
    }
    return reader.read(Layout.parse(patterns.stream().distinct().toList()));
  }

  /** The first pattern, with a part's own name in place of the contestant's. */
  private static String folderOf(Submitter.SubmittedEntry part, Layout layout) {
    String pattern = layout.texts().get(0);
    return pattern.substring(0, pattern.lastIndexOf('/') + 1)
        + WildcardSegment.escaped(part.entry().name());
  }

  private static AmbiguityException twoReadings(LayoutResult one, LayoutResult other) {
    return new AmbiguityException(
        "the submissions can be read in two ways, which give different scores:",
        one.asChoice(),
        other.asChoice());
  }

  /** Folders such as group1 and group2 that hold different cases may be parts of one hand-in. */
  private boolean mayBeOneContestant(LayoutPatternSearch.LayoutCandidate found) {
    return found.people().size() > 1
        && found.people().stream()
            .noneMatch(each -> NameKind.of(each.name(), cases) == NameKind.PERSON)
        && !QuickScan.haveOverlappingWork(found.people(), cases);
  }

  /**
   * The reading in which the submitters are rooms, if more people seem to be inside them than there
   * are submitters with work of their own; otherwise null.
   */
  private @Nullable LayoutResult asRooms(LayoutPatternSearch.LayoutCandidate found) {
    if (found.people().stream()
        .limit(PLAINLY_CONTESTANTS)
        .allMatch(each -> lookInside(each) == null)) {
      return null;
    }
    List<NestedContestants> insides =
        found.people().stream().map(this::lookInside).filter(Objects::nonNull).toList();
    Map<String, Long> nameCounts =
        insides.stream()
            .flatMap(inside -> inside.names().stream())
            .collect(groupingBy(name -> name, Collectors.counting()));
    Predicate<String> isStructure =
        name -> nameCounts.getOrDefault(name, 0L) > 1 || cases.isCaseFolder(name);
    List<NestedContestants> crowds =
        insides.stream()
            .filter(
                inside ->
                    inside.names().size() > 1
                        && (inside.rivals()
                            || (!inside.byProblem()
                                && inside.names().stream().noneMatch(isStructure))))
            .toList();
    // Of loose programs, one would be the contestant's own anyway.
    int crowded =
        crowds.stream().mapToInt(crowd -> crowd.names().size() - (crowd.loose() ? 1 : 0)).sum();
    if (crowded <= found.people().size() - insides.size() || 4 * crowded < found.people().size()) {
      return null;
    }
    NestedContestants room = crowds.get(0);
    long likeIt = insides.stream().filter(inside -> inside.loose() == room.loose()).count();
    if (crowds.size() == 1 && 2 * likeIt <= found.people().size()) {
      return besideRooms(found.reading(), room.owner());
    }
    // The same people in folders that hold different work are there on different days.
    boolean days =
        nameCounts.values().stream().anyMatch(count -> count > 1)
            && !QuickScan.haveOverlappingWork(found.people(), cases);
    return inRooms(found.reading().layout(), days ? "*" : "{group}", room);
  }

  /** The reading in which what the outer layout takes for a contestant is a room like this one. */
  private LayoutResult inRooms(Layout outer, String roomSegment, NestedContestants room) {
    Layout layout =
        Layout.parse(below(outer.texts().get(0).replace("{contestant}", roomSegment), room));
    LayoutResult reading = reader.read(layout);
    return reading.leftOver().stream().anyMatch(part -> QuickScan.holdsWork(part, cases))
        ? reader.read(layout.orElse(outer))
        : reading;
  }

  /** The patterns that find a room's people, after the one that leads to the room. */
  private static List<String> below(String rooms, NestedContestants room) {
    return room.layout().texts().stream()
        .map(
            inner ->
                rooms
                    + "/"
                    + (rooms.contains("{problem}") ? inner.replace("{problem}", "*") : inner))
        .toList();
  }

  /**
   * Those who seem to be in one submitter's folder.
   *
   * @param names folded
   * @param rivals whether two of them solve the same thing
   */
  private record NestedContestants(
      Submitter owner, Layout layout, List<String> names, boolean rivals, boolean loose) {
    boolean byProblem() {
      return layout.texts().get(0).contains("{problem}");
    }
  }

  /** Returns null if the work in it is plainly the submitter's own. */
  private @Nullable NestedContestants lookInside(Submitter submitter) {
    Submitter.SubmittedEntry part = submitter.parts().get(0);
    if (!part.entry().canBeOpened()) {
      return null;
    }
    try (ZipOpener zips = ZipOpener.forContestant(null)) {
      LayoutPatternSearch.LayoutCandidate found =
          new LayoutPatternSearch(
                  new LayoutReader(part.entry(), part.problem(), cases, zips), cases)
              .inContestant();
      if (found == null) {
        return null;
      }
      List<Submitter> people = found.people();
      boolean loose = people.stream().allMatch(SingleFileHeuristics::isLoose);
      if (loose && SingleFileHeuristics.hasFileNamedMainOrForAProblem(found.reading(), cases)) {
        return null;
      }
      return new NestedContestants(
          submitter,
          found.reading().layout(),
          people.stream().map(each -> FileNames.fold(each.name())).toList(),
          people.size() > 1 && QuickScan.haveOverlappingWork(people, cases),
          loose);
    } catch (IOException | UncheckedIOException damaged) {
      return null;
    }
  }
}
