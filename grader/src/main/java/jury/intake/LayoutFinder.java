package jury.intake;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import jury.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * Finds the layout that is plainly meant, or asks. Only entries that hold work have a say, so
 * notes, statements and empty folders change nothing.
 */
final class LayoutFinder {
  /** If this many entrants in a row have work that is plainly their own, they are not rooms. */
  private static final int PLAINLY_CONTESTANTS = 4;

  /** Two folders in a contestant's are mostly two attempts. */
  private static final int FEWEST_IN_A_ROOM = 3;

  private final LayoutReader reader;
  private final CaseIndex cases;

  LayoutFinder(LayoutReader reader, CaseIndex cases) {
    this.reader = reader;
    this.cases = cases;
  }

  /**
   * Returns the one reading that fits.
   *
   * @throws AmbiguityException if two do
   */
  Reading find() {
    LayoutSearch.Found found =
        reader.root().isHolder() ? new LayoutSearch(reader, cases).inSubmissions() : null;
    if (found == null) {
      return reader.read(Layout.ONE_CONTESTANT);
    }
    Reading rival = found.rival();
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
   * Looks into one entrant of the reading that was found, since a sample can miss a single room.
   *
   * @throws AmbiguityException if several people seem to be inside
   */
  void requireNoRoom(Entrant entrant, Reading reading) {
    boolean settled = reading.layout() == Layout.ONE_CONTESTANT || reading.layout().isDownload();
    Inside inside = settled ? null : lookInside(entrant);
    if (inside == null || inside.loose()) {
      return;
    }
    boolean crowded =
        NameKind.isRoom(entrant.name())
            ? inside.names().size() > 1
            : inside.names().size() >= FEWEST_IN_A_ROOM && inside.rivals();
    if (crowded) {
      throw twoReadings(reading, inRooms(reading.layout(), "{group}", inside));
    }
  }

  private static AmbiguityException twoReadings(Reading one, Reading other) {
    return new AmbiguityException(
        "the submissions can be read in two ways, which give different scores:",
        List.of(one.asChoice(), other.asChoice()));
  }

  /** Folders such as group1 and group2 that hold different cases may be parts of one hand-in. */
  private boolean mayBeOneContestant(LayoutSearch.Found found) {
    return found.people().size() > 1
        && found.people().stream()
            .noneMatch(each -> NameKind.of(each.name(), cases) == NameKind.PERSON)
        && !Glimpse.clash(found.people(), cases);
  }

  /**
   * The reading in which the entrants are rooms, if more people seem to be inside them than there
   * are entrants with work of their own; otherwise null.
   */
  private @Nullable Reading asRooms(LayoutSearch.Found found) {
    if (found.people().stream()
        .limit(PLAINLY_CONTESTANTS)
        .allMatch(each -> lookInside(each) == null)) {
      return null;
    }
    List<Inside> insides =
        found.people().stream().map(this::lookInside).filter(Objects::nonNull).toList();
    Map<String, Long> nameCounts =
        insides.stream()
            .flatMap(inside -> inside.names().stream())
            .collect(groupingBy(name -> name, Collectors.counting()));
    Predicate<String> isStructure =
        name -> nameCounts.getOrDefault(name, 0L) > 1 || cases.isCaseFolder(name);
    List<Inside> crowds =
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
    // The same people in folders that hold different work are there on different days.
    boolean days =
        nameCounts.values().stream().anyMatch(count -> count > 1)
            && !Glimpse.clash(found.people(), cases);
    return inRooms(found.reading().layout(), days ? "*" : "{group}", crowds.get(0));
  }

  /** The reading in which what the outer layout takes for a contestant is a room like this one. */
  private Reading inRooms(Layout outer, String roomSegment, Inside room) {
    List<String> inner = room.layout().texts();
    String rooms = outer.texts().get(0).replace("{contestant}", roomSegment);
    Layout layout =
        Layout.parse(
            inner.stream().map(text -> rooms + "/" + withoutProblem(text, rooms)).toList());
    Reading reading = reader.read(layout);
    return reading.leftOver().stream().anyMatch(part -> Glimpse.holdsWork(part, cases))
        ? reader.read(layout.orElse(outer))
        : reading;
  }

  private static String withoutProblem(String inner, String outer) {
    return outer.contains("{problem}") ? inner.replace("{problem}", "*") : inner;
  }

  /**
   * Those who seem to be in one entrant's folder.
   *
   * @param names folded
   * @param rivals whether two of them solve the same thing
   */
  private record Inside(Layout layout, List<String> names, boolean rivals, boolean loose) {
    boolean byProblem() {
      return layout.texts().get(0).contains("{problem}");
    }
  }

  /** Returns null if the work in it is plainly the entrant's own. */
  private @Nullable Inside lookInside(Entrant entrant) {
    Entrant.Part part = entrant.parts().get(0);
    if (!part.entry().canBeOpened()) {
      return null;
    }
    try (ZipOpener zips = ZipOpener.forContestant(null)) {
      LayoutSearch.Found found =
          new LayoutSearch(new LayoutReader(part.entry(), cases, zips), cases).inContestant();
      if (found == null) {
        return null;
      }
      List<Entrant> people = found.people();
      boolean loose = people.stream().allMatch(LooseSources::isLoose);
      if (loose && namesItsProgram(found.reading())) {
        return null;
      }
      return new Inside(
          found.reading().layout(),
          people.stream().map(each -> Names.fold(each.name())).toList(),
          people.size() > 1 && Glimpse.clash(people, cases),
          loose);
    } catch (IOException | UncheckedIOException damaged) {
      return null;
    }
  }

  /** Beside a file with the problem's name, or main, other programs are drafts. */
  private boolean namesItsProgram(Reading reading) {
    return LooseSources.nameTheProgram(reading.entrants(), cases)
        || reading.leftOver().stream().anyMatch(part -> cases.isProgramName(part.label()));
  }
}
