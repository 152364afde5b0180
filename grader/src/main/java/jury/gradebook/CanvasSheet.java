package jury.gradebook;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.result.Account;
import jury.settings.CsvFile;
import org.jspecify.annotations.Nullable;

/** Canvas's export of a gradebook: a column for each assignment, and a row with their points. */
final class CanvasSheet {
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(.*?)\\s*\\((\\d+)\\)");

  private CanvasSheet() {}

  static boolean recognises(CsvFile csv) {
    return pointsRow(csv).isPresent();
  }

  /** The assignment is its title or its number; null if there is only one. */
  static Sheet read(CsvFile csv, @Nullable String assignment) {
    CsvFile.Row header = csv.header();
    CsvFile.Row points = pointsRow(csv).orElseThrow();
    int column = column(csv, assignment);
    if (header.indexOf("ID") < 0) {
      throw csv.fault(header, "there is no column ID");
    }
    List<Sheet.Student> students = new ArrayList<>();
    for (CsvFile.Row row : csv.body()) {
      if (row.number() > points.number()) {
        String name =
            String.join(", ", Sheet.cellsUnder(header, row, "Student", "LastName", "FirstName"));
        List<String> others =
            new ArrayList<>(Sheet.cellsUnder(header, row, "ID", "SIS User ID", "SIS Login ID"));
        others.add(name.replaceFirst("(.*), (.*)", "$2 $1"));
        String locked =
            switch (row.cell(column)) {
              case "EX" -> "they are excused";
              case "N/A" -> "the assignment is not theirs";
              default -> null;
            };
        students.add(
            new Sheet.Student(row, Sheet.cellUnder(header, row, "ID"), name, others, "", locked));
      }
    }
    return new Sheet(Account.CANVAS, column, points.cell(column), true, students);
  }

  private static Optional<CsvFile.Row> pointsRow(CsvFile csv) {
    return csv.body().stream()
        .limit(2)
        .filter(row -> row.cell(0).equalsIgnoreCase("Points Possible"))
        .findFirst();
  }

  private static int column(CsvFile csv, @Nullable String assignment) {
    CsvFile.Row header = csv.header();
    List<Integer> all =
        IntStream.range(0, header.cells().size())
            .filter(column -> ASSIGNMENT.matcher(header.cell(column)).matches())
            .boxed()
            .toList();
    List<Integer> meant =
        all.stream()
            .filter(
                column ->
                    assignment == null
                        || Stream.of("$0", "$1", "$2")
                            .map(part -> ASSIGNMENT.matcher(header.cell(column)).replaceFirst(part))
                            .anyMatch(assignment::equalsIgnoreCase))
            .toList();
    if (meant.size() != 1) {
      throw csv.fault(
          header,
          all.isEmpty()
              ? "there is no assignment; make one in Canvas, and export again"
              : "say which assignment is meant, with --assignment and its title or number: "
                  + all.stream().map(header::cell).collect(joining(", ")));
    }
    return meant.get(0);
  }
}
