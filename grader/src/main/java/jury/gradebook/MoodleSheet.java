package jury.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jury.result.Account;
import jury.settings.CsvFile;

/** Moodle's offline grading worksheet. Its headings are in the teacher's language. */
final class MoodleSheet {
  private static final Pattern IDENTIFIER = Pattern.compile("\\D+(\\d+)");
  private static final Pattern MAXIMUM = Pattern.compile("\\d+[.,]\\d+");

  private MoodleSheet() {}

  /** Its rows begin with a word and a number, as in "Participant 17". */
  static boolean recognises(CsvFile csv) {
    return csv.body().stream().anyMatch(row -> IDENTIFIER.matcher(row.cell(0)).matches());
  }

  static Sheet read(CsvFile csv) {
    CsvFile.Row header = csv.header();
    for (CsvFile.Row row : csv.body()) {
      if (!IDENTIFIER.matcher(row.cell(0)).matches()) {
        throw csv.fault(
            row,
            "in Moodle's worksheet, each row under the headings begins as \"Participant 17\" does; use the file as it was downloaded");
      }
    }
    int maximum = maximumColumn(csv);
    boolean english = header.indexOf("Identifier") == 0;
    List<Sheet.Student> students = new ArrayList<>();
    for (CsvFile.Row row : csv.body()) {
      List<String> others = new ArrayList<>(Sheet.cellsUnder(header, row, "ID number", "Username"));
      row.cells().stream().filter(cell -> cell.matches("\\S+@\\S+")).forEach(others::add);
      String name =
          english
              ? String.join(
                  " ", Sheet.cellsUnder(header, row, "Full name", "First name", "Last name"))
              : row.cell(1);
      students.add(
          new Sheet.Student(
              row,
              IDENTIFIER.matcher(row.cell(0)).replaceFirst("$1"),
              name,
              others,
              Sheet.cellUnder(header, row, "Group"),
              Sheet.cellUnder(header, row, "Grade can be changed").equalsIgnoreCase("No")
                  ? "Moodle says that it cannot be changed"
                  : null));
    }
    return new Sheet(Account.MOODLE, maximum - 1, csv.body().get(0).cell(maximum), false, students);
  }

  /**
   * It follows the grade. In another language, it is the last column with the same decimal number
   * in every row.
   */
  private static int maximumColumn(CsvFile csv) {
    CsvFile.Row header = csv.header();
    if (header.indexOf("Grade") >= 0
        && header.indexOf("Maximum Grade") == header.indexOf("Grade") + 1) {
      return header.indexOf("Maximum Grade");
    }
    List<CsvFile.Row> body = csv.body();
    return IntStream.range(2, header.indexOf("Grade") >= 0 ? 0 : header.cells().size())
        .filter(
            column ->
                MAXIMUM.matcher(body.get(0).cell(column)).matches()
                    && body.stream()
                        .allMatch(row -> row.cell(column).equals(body.get(0).cell(column))))
        .filter(column -> body.stream().allMatch(row -> row.cell(column - 1).matches("[\\d.,]*")))
        .max()
        .orElseThrow(
            () ->
                csv.fault(
                    header,
                    "there is no Maximum Grade after the Grade; in Moodle, the assignment must be graded in points, not on a scale"));
  }
}
