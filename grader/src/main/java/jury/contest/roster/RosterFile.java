package jury.contest.roster;

import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.result.ColumnRecord;
import jury.settings.CsvFile;
import jury.text.FileNames;
import jury.text.UsageException;
import jury.text.WrittenTime;
import org.jspecify.annotations.Nullable;

/** Reads a roster, under the headings that schools' own lists have. */
final class RosterFile {
  private static final Pattern ID = Pattern.compile("(?i).*[ _]id|id number|user ?name|login");
  private static final Pattern NAME = Pattern.compile("(?i)(full )?name");
  private static final Pattern FIRST_NAME = Pattern.compile("(?i)(first|given)[ _]?name");
  private static final Pattern LAST_NAME = Pattern.compile("(?i)(last|family|sur)[ _]?name");
  private static final Pattern LOGIN = Pattern.compile("(?i)user ?name|login");
  private static final Pattern HAND_IN = Pattern.compile("(?i)hand[-_ ]?ins?");
  private static final Pattern SUBMITTED = Pattern.compile("(?i)submitted");
  private static final Pattern BETWEEN_HAND_INS = Pattern.compile(";|\\R");

  /** GitHub Classroom's headings. Its github_id is no student's id. */
  private static final Pattern IDENTIFIER = Pattern.compile("(?i)identifier");

  private static final Pattern GITHUB = Pattern.compile("(?i)github[ _]?user ?name");

  private final CsvFile csv;
  private final CsvFile.Row header;

  /** The columns whose cells make up a name; none if the roster has no names. */
  private final List<Integer> nameColumns;

  /** The same for an id. */
  private final List<Integer> idColumns;

  /** These have one column each, or none. */
  private final List<Integer> loginColumn;

  private final List<Integer> githubColumn;
  private final List<Integer> submittedColumn;

  private RosterFile(CsvFile csv) {
    this.csv = csv;
    header = csv.header();
    List<Integer> parts = Stream.concat(first(FIRST_NAME), first(LAST_NAME)).toList();
    nameColumns = first(NAME).findAny().map(List::of).orElse(parts.size() == 2 ? parts : List.of());
    loginColumn = first(LOGIN).toList();
    githubColumn = first(GITHUB).toList();
    submittedColumn = first(SUBMITTED).toList();
    Stream<Integer> schoolsId =
        githubColumn.isEmpty() ? first(ID) : Stream.concat(classroomsId(), first(ID));
    idColumns =
        Stream.concat(first(Pattern.compile("(?i)id")), schoolsId)
            .findFirst()
            .map(List::of)
            .orElse(nameColumns.isEmpty() ? List.of(0) : nameColumns);
  }

  /** Ids are published, so the user names stand in for identifiers that are email addresses. */
  private Stream<Integer> classroomsId() {
    return first(IDENTIFIER)
        .map(
            column ->
                csv.body().stream().anyMatch(row -> row.cell(column).contains("@"))
                    ? githubColumn.get(0)
                    : column);
  }

  static Roster read(Path file, Charset encoding) {
    return new RosterFile(
            CsvFile.read(
                file,
                encoding,
                "save it as CSV UTF-8, or name its encoding in the contest file, as in roster_encoding: 1252"))
        .roster();
  }

  private Roster roster() {
    Map<String, List<Integer>> columns = columns();
    String idHeading = cells(header, idColumns);
    Map<String, RosterEntry> people = new LinkedHashMap<>();
    Map<String, CsvFile.Row> rowsByHandIn = new HashMap<>();
    for (CsvFile.Row row : csv.body()) {
      requireHeadings(row);
      String id = cells(row, idColumns);
      if (id.isEmpty() && idColumns.equals(githubColumn)) {
        id = "no account, row " + row.number();
      }
      if (id.isEmpty()) {
        throw csv.fault(row, "its " + idHeading + " is empty");
      }
      if (id.contains("@") && !idHeading.equalsIgnoreCase("id")) {
        throw csv.fault(
            row,
            "contestants would be published under their "
                + idHeading
                + ", which is an email address; add a column id, or name");
      }
      Map<String, String> values = new LinkedHashMap<>();
      columns.forEach((heading, own) -> values.put(heading, cells(row, own)));
      values.values().removeIf(String::isEmpty);
      if (!githubColumn.isEmpty() && cells(row, nameColumns).contains("@")) {
        // The name is published, and in GitHub's profiles some write their address for it.
        values.remove(ColumnRecord.NAME);
      }
      RosterEntry person = entry(row, id, values);
      if (people.put(FileNames.fold(id), person) != null) {
        throw csv.fault(
            row,
            id
                + " is listed twice under "
                + idHeading
                + "; give everybody an id of their own, in a column called id");
      }
      for (String handIn : person.handIns()) {
        CsvFile.Row earlier = rowsByHandIn.put(handIn, row);
        if (earlier != null) {
          throw csv.fault(
              row,
              "row "
                  + earlier.number()
                  + " has the hand-in "
                  + handIn
                  + " too, but a hand-in is one contestant's; list a team in one row");
        }
      }
    }
    if (people.isEmpty()) {
      throw csv.fault(header, "this is the heading, and nobody is listed below it");
    }
    return new Roster(idHeading, List.copyOf(columns.keySet()), List.copyOf(people.values()));
  }

  private RosterEntry entry(CsvFile.Row row, String id, Map<String, String> values) {
    // A hand-in's own name may have a semicolon, so the whole cell is a name too.
    String handIns = values.getOrDefault(Roster.HAND_IN, "");
    Stream<String> addresses = values.values().stream().filter(cell -> cell.contains("@"));
    return new RosterEntry(
        id,
        values,
        folded(Stream.concat(BETWEEN_HAND_INS.splitAsStream(handIns), Stream.of(handIns))),
        folded(Stream.concat(Stream.of(cells(row, loginColumn)), addresses)),
        FileNames.fold(cells(row, githubColumn)),
        submitted(row));
  }

  private static List<String> folded(Stream<String> names) {
    return names
        .map(name -> FileNames.fold(name.strip()))
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  private @Nullable WrittenTime submitted(CsvFile.Row row) {
    String cell = cells(row, submittedColumn);
    try {
      return cell.isEmpty() || cell.equals("-") ? null : WrittenTime.parse(cell);
    } catch (UsageException e) {
      throw csv.fault(row, "under " + cells(header, submittedColumn) + ", " + e.getMessage());
    }
  }

  /** All but the id, by their headings. */
  private Map<String, List<Integer>> columns() {
    Map<String, List<Integer>> columns = new LinkedHashMap<>();
    Set<String> headings = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (int column = 0; column < header.cells().size(); column++) {
      String heading = header.cell(column);
      if (HAND_IN.matcher(heading).matches()) {
        heading = Roster.HAND_IN;
      }
      if (!heading.isEmpty() && !headings.add(heading)) {
        throw csv.fault(header, "two columns are called " + heading);
      }
      if (!heading.isEmpty() && !idColumns.contains(column)) {
        if (nameColumns.contains(column)) {
          columns.put(ColumnRecord.NAME, nameColumns);
        } else {
          columns.put(heading, List.of(column));
        }
      }
    }
    return columns;
  }

  private void requireHeadings(CsvFile.Row row) {
    for (int column = 0; column < row.cells().size(); column++) {
      if (header.cell(column).isEmpty() && !row.cell(column).isEmpty()) {
        throw csv.fault(
            row,
            "column "
                + (column + 1)
                + " has no heading. The first row must name every column, with no title above it");
      }
    }
  }

  private Stream<Integer> first(Pattern heading) {
    return IntStream.range(0, header.cells().size())
        .filter(column -> heading.matcher(header.cell(column)).matches())
        .limit(1)
        .boxed();
  }

  private static String cells(CsvFile.Row row, List<Integer> columns) {
    return columns.stream().map(row::cell).collect(joining(" ")).strip();
  }
}
