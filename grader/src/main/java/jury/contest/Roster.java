package jury.contest;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jury.intake.Entrant;
import jury.intake.Identity;
import jury.result.Account;
import jury.result.ColumnRecord;
import jury.result.RosterMark;
import jury.text.Matching;
import jury.text.Names;
import jury.text.Spelling;
import jury.verdict.Lazy;

/**
 * Those who are meant to take part.
 *
 * @param columns the headings other than the id's
 */
record Roster(String idHeading, List<String> columns, List<Person> people) {
  /** The column in which the organizer says what somebody's hand-in is called. */
  static final String HAND_IN = "hand-in";

  /** One row. */
  record Person(String id, Map<String, String> columns) {
    String name() {
      return columns.getOrDefault(ColumnRecord.NAME, "");
    }

    String label() {
      return name().isEmpty() ? id : name() + " (" + id + ")";
    }
  }

  /** Everybody on it under their id, and all the others who handed something in, by name. */
  List<Entrant> enrol(List<Entrant> found, Consumer<String> warnings) {
    Matching<Entrant, Person> matching =
        new Matching<>(found, people)
            .by(
                Roster::folded,
                person -> Stream.of(Names.fold(person.columns().getOrDefault(HAND_IN, ""))))
            .by(entrant -> Stream.of(entrant.name()), person -> Stream.of(person.id()))
            .by(Roster::folded, Roster::idAndAddresses)
            .by(Roster::accountKeys, Roster::accountKeys)
            .by(
                Roster::loosely,
                person -> Stream.of(person.id(), person.name()).map(Matching::loosely))
            .by(Roster::loosely, Roster::inAnyOrder);
    List<Person> absent = matching.unpairedRight();
    Lazy<Map<String, Person>> byName = new Lazy<>(() -> byName(absent));
    List<Entrant> all = new ArrayList<>();
    absent.forEach(
        person ->
            all.add(
                Entrant.withNoFiles(
                    Identity.of(person.id(), person.columns(), RosterMark.ABSENT, null))));
    for (Entrant entrant : found) {
      Identity own = entrant.identity();
      Person person = matching.partnerOf(entrant);
      Map<String, String> known = new LinkedHashMap<>(own.columns());
      if (person == null) {
        warnings.accept(
            own.name()
                + " is not on the roster, and is graded all the same; the nearest there is "
                + nearest(own.name(), byName.get()).label());
      } else {
        known.putAll(person.columns());
      }
      all.add(
          entrant.as(
              Identity.of(
                  person == null ? own.name() : person.id(),
                  known,
                  person == null ? RosterMark.UNLISTED : null,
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
    all.sort(comparing(Entrant::name));
    return all;
  }

  private static Stream<String> folded(Entrant entrant) {
    return Stream.of(Names.fold(entrant.name()));
  }

  private static Stream<String> loosely(Entrant entrant) {
    return Stream.of(Matching.loosely(entrant.name()));
  }

  private static Stream<String> inAnyOrder(Person person) {
    return Stream.of(person.id(), person.name()).flatMap(Matching::inAnyOrder);
  }

  private static Stream<String> idAndAddresses(Person person) {
    return Stream.concat(
            Stream.of(person.id()),
            person.columns().values().stream().filter(cell -> cell.contains("@")))
        .map(Names::fold);
  }

  /**
   * A school's own numbers may look like those of Canvas or Moodle, so a name on the roster must
   * agree too.
   */
  private static Stream<String> accountKeys(Person person) {
    return person.name().isEmpty()
        ? Stream.of(person.id())
        : Matching.inAnyOrder(person.name()).map(name -> person.id() + " " + name);
  }

  /** Moodle's numbers are new for each assignment, so one of those alone says nothing. */
  private static Stream<String> accountKeys(Entrant entrant) {
    return Stream.ofNullable(entrant.identity().account())
        .flatMap(
            account ->
                Stream.of(
                    account.number() + " " + Matching.loosely(account.name()),
                    account.system().equals(Account.CANVAS) ? account.number() : ""));
  }

  /** Of equally near names, that of somebody who seems absent is the likelier. */
  private Map<String, Person> byName(List<Person> absent) {
    Map<String, Person> byName = new LinkedHashMap<>();
    Stream.concat(absent.stream(), people.stream())
        .forEach(person -> inAnyOrder(person).forEach(key -> byName.putIfAbsent(key, person)));
    return byName;
  }

  private Person nearest(String name, Map<String, Person> byName) {
    return Spelling.nearest(Matching.loosely(name), byName.keySet())
        .map(byName::get)
        .orElse(people.get(0));
  }
}
