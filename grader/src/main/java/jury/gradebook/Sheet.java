package jury.gradebook;

import java.util.List;
import java.util.stream.Stream;
import jury.result.Account;
import jury.settings.CsvFile;
import org.jspecify.annotations.Nullable;

/**
 * The part of an export that holds one assignment's grades.
 *
 * @param system as in an {@link Account}
 * @param maximum as it is written, with a decimal point or comma
 * @param allowsMore whether the system takes a grade above the maximum
 */
record Sheet(
    String system, int gradeColumn, String maximum, boolean allowsMore, List<Student> students) {

  /**
   * One row.
   *
   * @param number the system's own for them
   * @param name empty under blind marking
   * @param otherNames all else that they may be called, such as their login
   * @param group empty if they are in none
   * @param locked why their grade must stay as it is; null if it need not
   */
  record Student(
      CsvFile.Row row,
      String number,
      String name,
      List<String> otherNames,
      String group,
      @Nullable String locked) {
    String label() {
      return (name.isEmpty() ? number : name) + " (row " + row.number() + ")";
    }
  }

  /** The cells of a row under those of these headings that the export has. */
  static List<String> cellsUnder(CsvFile.Row header, CsvFile.Row row, String... headings) {
    return Stream.of(headings)
        .map(header::indexOf)
        .filter(column -> column >= 0)
        .map(row::cell)
        .toList();
  }

  /** The same for one heading; empty if there is no such column. */
  static String cellUnder(CsvFile.Row header, CsvFile.Row row, String heading) {
    return String.join("", cellsUnder(header, row, heading));
  }
}
