package jury.contest.roster;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jury.intake.handin.ContestantInfo;
import jury.intake.scan.Submitter;
import jury.result.Account;
import jury.result.ColumnRecord;
import jury.result.RosterStatus;
import jury.text.FileNames;
import jury.text.Matching;
import jury.text.Spelling;
import jury.verdict.Lazy;

/**
 * Those who are meant to take part.
 *
 * @param columns the headings other than the id's
 */
record Roster(String idHeading, List<String> columns, List<RosterEntry> people) {
  /** The column in which the organizer says what somebody's hand-in is called. */
  static final String HAND_IN = "hand-in";

  /** One row. */
  record RosterEntry(String id, Map<String, String> columns) {
    String name() {
      return columns.getOrDefault(ColumnRecord.NAME, "");
    }

    String label() {
      return name().isEmpty() ? id : name() + " (" + id + ")";
    }
  }

  /**
   * Matches submitters to the roster. Returns everybody on it, named by their id, and the unlisted
   * submitters, sorted by name.
   */
  List<Submitter> enrol(List<Submitter> found, Consumer<String> warnings) {
    Matching<Submitter, RosterEntry> matching =
        new Matching<>(found, people)
            .by(
                Roster::folded,
                person -> Stream.of(FileNames.fold(person.columns().getOrDefault(HAND_IN, ""))))
            .by(submitter -> Stream.of(submitter.name()), person -> Stream.of(person.id()))
            .by(Roster::folded, Roster::idAndAddresses)
            .by(Roster::accountKeys, Roster::accountKeys)
            .by(
                Roster::loosely,
                person -> Stream.of(person.id(), person.name()).map(Matching::loosely))
            .by(Roster::loosely, Roster::inAnyOrder);
    List<RosterEntry> absent = matching.unpairedRight();
    Lazy<Directory> directory = new Lazy<>(() -> directory(absent));
    List<Submitter> all = new ArrayList<>();
    absent.forEach(
        person ->
            all.add(
                Submitter.withNoFiles(
                    ContestantInfo.of(person.id(), person.columns(), RosterStatus.ABSENT, null))));
    for (Submitter submitter : found) {
      ContestantInfo own = submitter.info();
      RosterEntry person = matching.partnerOf(submitter);
      Map<String, String> known = new LinkedHashMap<>(own.columns());
      if (person == null) {
        warnings.accept(
            own.name()
                + " is not on the roster, and is graded all the same"
                + directory
                    .get()
                    .nearest(own.name())
                    .map(near -> "; the nearest there is " + near.label())
                    .orElse(""));
      } else {
        known.putAll(person.columns());
      }
      all.add(
          submitter.as(
              ContestantInfo.of(
                  person == null ? own.name() : person.id(),
                  known,
                  person == null ? RosterStatus.UNLISTED : null,
                  own.account())));
    }
    if (!absent.isEmpty() && all.size() > people.size()) {
      warnings.accept(
          "hand-ins are matched with the roster's column \""
              + idHeading
              + "\". If one is called otherwise, put its name in a column \""
              + HAND_IN
              + "\"");
    }
    all.sort(comparing(Submitter::name));
    return all;
  }

  private static Stream<String> folded(Submitter submitter) {
    return Stream.of(FileNames.fold(submitter.name()));
  }

  private static Stream<String> loosely(Submitter submitter) {
    return Stream.of(Matching.loosely(submitter.name()));
  }

  private static Stream<String> inAnyOrder(RosterEntry person) {
    return Stream.of(person.id(), person.name()).flatMap(Matching::inAnyOrder);
  }

  private static Stream<String> idAndAddresses(RosterEntry person) {
    return Stream.concat(
            Stream.of(person.id()),
            person.columns().values().stream().filter(cell -> cell.contains("@")))
        .map(FileNames::fold);
  }

  /**
   * A school's own numbers may look like those of Canvas or Moodle, so a name on the roster must
   * agree too.
   */
  private static Stream<String> accountKeys(RosterEntry person) {
    return person.name().isEmpty()
        ? Stream.of(person.id())
        : Matching.inAnyOrder(person.name()).map(name -> person.id() + " " + name);
  }

  /** Moodle's numbers are new for each assignment, so one of those alone says nothing. */
  private static Stream<String> accountKeys(Submitter submitter) {
    return Stream.ofNullable(submitter.info().account())
        .flatMap(
            account ->
                Stream.of(
                    account.number() + " " + Matching.loosely(account.name()),
                    account.system().equals(Account.CANVAS) ? account.number() : ""));
  }

  /** Of equally near names, that of somebody who seems absent is the likelier. */
  private Directory directory(List<RosterEntry> absent) {
    Map<String, RosterEntry> byName = new LinkedHashMap<>();
    Stream.concat(absent.stream(), people.stream())
        .forEach(person -> inAnyOrder(person).forEach(key -> byName.putIfAbsent(key, person)));
    return new Directory(byName, new Spelling(byName.keySet()));
  }

  /** The people by their ids and by each order of their names. */
  private record Directory(Map<String, RosterEntry> byName, Spelling spelling) {
    /**
     * The entry whose name is within a typo of this one, or is one word of it, as in hw1-annlee.
     */
    Optional<RosterEntry> nearest(String name) {
      return spelling
          .nearest(Matching.loosely(name))
          .or(
              () ->
                  Matching.words(name).stream()
                      .filter(word -> word.length() > 2)
                      .map(Matching::loosely)
                      .filter(byName::containsKey)
                      .findFirst())
          .map(byName::get);
    }
  }
}
