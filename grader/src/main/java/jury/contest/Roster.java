package jury.contest;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jury.intake.Entrant;
import jury.intake.Identity;
import jury.result.Account;
import jury.result.ColumnRecord;
import jury.result.RosterMark;
import jury.settings.CsvFile;
import jury.text.Matching;
import jury.text.Names;
import jury.text.Spelling;

/**
 * Those who are meant to take part.
 *
 * @param columns the headings other than the id's
 */
record Roster(List<String> columns, List<Person> people) {

  /** One row. */
  record Person(String id, Map<String, String> columns) {}

  /** The id is in the column {@code id}, else in {@code name}, else in the first. */
  static Roster read(Path file, Charset encoding) {
    CsvFile csv =
        CsvFile.read(
            file,
            encoding,
            "save it as CSV UTF-8, or name its encoding in the contest file, as in roster_encoding: 1252");
    CsvFile.Row header = csv.header();
    int idColumn =
        header.indexOf("id") >= 0
            ? header.indexOf("id")
            : Math.max(0, header.indexOf(ColumnRecord.NAME));
    Map<String, Integer> columns = columnsOf(csv, idColumn);
    Map<String, Person> people = new LinkedHashMap<>();
    for (CsvFile.Row row : csv.body()) {
      for (int column = 0; column < row.cells().size(); column++) {
        if (header.cell(column).isEmpty() && !row.cell(column).isEmpty()) {
          throw csv.fault(
              row,
              "column "
                  + (column + 1)
                  + " has no heading. The first row must name every column, with no title above it");
        }
      }
      String id = row.cell(idColumn);
      if (id.isEmpty()) {
        throw csv.fault(row, "its " + header.cell(idColumn) + " is empty");
      }
      Map<String, String> values = new LinkedHashMap<>();
      columns.forEach((heading, column) -> values.put(heading, row.cell(column)));
      values.values().removeIf(String::isEmpty);
      if (people.put(Names.fold(id), new Person(id, values)) != null) {
        throw csv.fault(row, id + " is listed twice; give everybody an id of their own");
      }
    }
    if (people.isEmpty()) {
      throw csv.fault(header, "this is the heading, and nobody is listed below it");
    }
    return new Roster(List.copyOf(columns.keySet()), List.copyOf(people.values()));
  }

  private static Map<String, Integer> columnsOf(CsvFile csv, int idColumn) {
    CsvFile.Row header = csv.header();
    Map<String, Integer> columns = new LinkedHashMap<>();
    for (int column = 0; column < header.cells().size(); column++) {
      String heading = header.cell(column);
      if (!heading.isEmpty() && header.indexOf(heading) != column) {
        throw csv.fault(header, "two columns are called " + heading);
      }
      if (!heading.isEmpty() && column != idColumn) {
        columns.put(
            heading.equalsIgnoreCase(ColumnRecord.NAME) ? ColumnRecord.NAME : heading, column);
      }
    }
    return columns;
  }

  /** Everybody on it under their id, and all the others who handed something in, by name. */
  List<Entrant> enrol(List<Entrant> found, Consumer<String> warnings) {
    Matching<Entrant, Person> matching =
        new Matching<>(found, people)
            .by(entrant -> Stream.of(entrant.name()), person -> Stream.of(person.id()))
            .by(
                entrant -> Stream.of(Names.fold(entrant.name())),
                person -> Stream.of(Names.fold(person.id())))
            .by(Roster::canvasNumber, person -> Stream.of(person.id()))
            .by(entrant -> Stream.of(Matching.loosely(entrant.name())), Roster::looseNames);
    List<Person> absent = matching.unpairedRight();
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
                + nearest(own.name(), absent));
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
    all.sort(comparing(Entrant::name));
    return all;
  }

  /** Moodle's numbers are new for each assignment, so no roster has those. */
  private static Stream<String> canvasNumber(Entrant entrant) {
    return Stream.ofNullable(entrant.identity().account())
        .filter(account -> account.system().equals(Account.CANVAS))
        .map(Account::number);
  }

  private static Stream<String> looseNames(Person person) {
    return Stream.of(person.id(), person.columns().getOrDefault(ColumnRecord.NAME, ""))
        .map(Matching::loosely);
  }

  /** Of equally near names, that of somebody who seems absent is the likelier. */
  private String nearest(String name, List<Person> absent) {
    Map<String, String> ids = new LinkedHashMap<>();
    for (Person person : Stream.concat(absent.stream(), people.stream()).toList()) {
      ids.put(person.id(), person.id());
      Optional.ofNullable(person.columns().get(ColumnRecord.NAME))
          .ifPresent(full -> ids.putIfAbsent(full, full + " (" + person.id() + ")"));
    }
    return requireNonNull(ids.get(Spelling.nearest(name, ids.keySet()).orElseThrow()));
  }
}
