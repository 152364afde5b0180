package jury.intake.detect;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.intake.files.ZipOpener;
import jury.intake.layout.Layout;
import jury.intake.layout.LayoutReader;
import jury.intake.layout.LayoutResult;
import jury.intake.layout.WildcardSegment;
import jury.intake.scan.QuickScan;
import jury.intake.scan.Submitter;
import jury.intake.scan.WorkMeasure;
import jury.text.AmbiguityException;
import jury.text.FileNames;
import jury.text.Text;

/**
 * Finds the contestants' folders that may have people in them. Their files look just like one
 * person's versions, so only the organizer or the roster can tell.
 */
record Rooms(LayoutReader reader, Reading.Scanner scanner, RosterLookup roster) {
  /** These names only ever cause a question. */
  private static final Pattern ROOM_NAME =
      Pattern.compile(
          "(room|class|section|lab|site|hall)([-_ ]\\w{1,3}|\\d\\w{0,2}|\\w?)|late|extra|others?|resits?"
              + "|submissions|handins|teams|students|contestants|outputs|programs|source");

  /** A contestant's folder or zip, read as if it were the submissions. */
  private record Room(Submitter.SubmittedEntry folder, Reading inside) {}

  /**
   * Returns this reading, or the one with rooms if the roster lists people in each of them.
   *
   * @throws AmbiguityException if there may be a room, and the roster does not tell
   */
  Reading settle(Reading reading) {
    Layout layout = reading.result().layout();
    if (layout == Layout.ONE_CONTESTANT) {
      return reading;
    }
    Set<String> listed = roster.listedAmong(reading.people());
    List<Room> rooms = new ArrayList<>();
    int crowded = 0;
    for (Submitter person : reading.people()) {
      WorkMeasure own = reading.workers().getOrDefault(person, WorkMeasure.NOTHING);
      boolean named = ROOM_NAME.matcher(FileNames.fold(person.name())).matches();
      if (listed.contains(person.name())
          || (own.lost() == 0 && !named && roster == RosterLookup.NONE)) {
        continue;
      }
      List<Room> its = roomsOf(person);
      WorkMeasure inside =
          its.stream()
              .map(room -> room.inside().work())
              .reduce(WorkMeasure.NOTHING, WorkMeasure::plus);
      boolean losesLess = !its.isEmpty() && inside.lost() < own.lost();
      // Programs side by side are a conflict of one contestant's, unless that is the field's way.
      if ((losesLess && own.apart() > 0)
          || (named && inside.graded() >= own.graded())
          || its.stream().anyMatch(this::hasListedPeople)) {
        rooms.addAll(its);
        crowded++;
      } else if (losesLess) {
        crowded++;
      }
    }

    LayoutResult withRooms;
    List<List<Room>> everybodys =
        listed.isEmpty() && 2 * crowded >= Math.max(2, reading.workers().size())
            ? reading.people().stream().map(this::roomsOf).toList()
            : List.of();
    if (everybodys.size() > 1 && everybodys.stream().noneMatch(List::isEmpty)) {
      rooms = everybodys.stream().flatMap(List::stream).toList();
      withRooms = allInRooms(reading, rooms);
    } else if (rooms.isEmpty()) {
      return reading;
    } else {
      Stream<String> patterns = rooms.stream().flatMap(room -> below(pathOf(room), room));
      withRooms = read(Stream.concat(layout.texts().stream(), patterns));
    }
    // Among people of the roster, a stranger's 1.c is no proof of the person whose id is 1.
    boolean byChance =
        !listed.isEmpty() && rooms.stream().anyMatch(room -> room.inside().hasBareFiles());
    if (byChance || !rooms.stream().allMatch(this::hasListedPeople)) {
      throw LayoutDetector.question(
          reading.result(), withRooms, new Versions(reader, scanner).asAttempts(reading));
    }
    return scanner.scan(withRooms);
  }

  private boolean hasListedPeople(Room room) {
    return !roster.listedAmong(room.inside().people()).isEmpty();
  }

  /** Each of a submitter's folders in which a layout finds somebody, with the best such layout. */
  private List<Room> roomsOf(Submitter submitter) {
    Reading.Scanner inTurn = new Reading.Scanner(scanner.cases(), scanner.zipEncoding(), 1);
    List<Room> rooms = new ArrayList<>();
    for (Submitter.SubmittedEntry part : submitter.parts()) {
      try (ZipOpener zips = ZipOpener.forContestant(scanner.zipEncoding())) {
        LayoutReader inside = new LayoutReader(part.entry(), part.problem(), scanner.cases(), zips);
        new Candidates(inside, scanner.cases())
            .list().stream()
                .map(candidate -> inTurn.scan(candidate.result()))
                .reduce((best, next) -> next.work().graded() > best.work().graded() ? next : best)
                .filter(best -> best.work().graded() > 0)
                .ifPresent(best -> rooms.add(new Room(part, best)));
      } catch (IOException | UncheckedIOException damaged) {
        // It is no room, and its contestant's results will give the cause.
      }
    }
    return rooms;
  }

  /** Folders that each have other work are days, on which the same people come back. */
  private LayoutResult allInRooms(Reading outer, List<Room> rooms) {
    String segment =
        QuickScan.haveOverlappingWork(outer.people(), scanner.cases()) ? "{group}" : "*";
    String path = outer.result().layout().texts().get(0).replace(Candidates.EACH, segment);
    return read(rooms.stream().flatMap(room -> below(path, room)));
  }

  private String pathOf(Room room) {
    return Text.split(room.folder().path(), '/').stream()
        .map(
            name ->
                scanner.cases().problemOfFolder(FileNames.fold(name)) == null
                    ? WildcardSegment.escaped(name)
                    : "{problem}")
        .collect(joining("/"));
  }

  /** The patterns that find a room's people, given the one that leads to the room. */
  private static Stream<String> below(String path, Room room) {
    return room.inside().result().layout().texts().stream()
        .map(inner -> path.contains("{problem}") ? inner.replace("{problem}", "*") : inner)
        .map(inner -> path + "/" + inner);
  }

  private LayoutResult read(Stream<String> patterns) {
    return reader.read(Layout.parse(patterns.distinct().toList()));
  }
}
