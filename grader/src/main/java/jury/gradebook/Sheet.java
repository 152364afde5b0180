package jury.gradebook;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.result.Account;
import jury.settings.CsvFile;
import org.jspecify.annotations.Nullable;

/** The part of a course system's export that holds one assignment's grades. */
sealed interface Sheet permits CanvasSheet, MoodleSheet {

  /**
   * One row.
   *
   * @param number the system's own for them
   * @param name empty under anonymous marking
   * @param otherNames all else that they may be called, such as their login
   * @param group empty if they are in none, or if the export does not say
   * @param grade the one that they have now, as it is written
   * @param locked why their grade must stay as it is; null if it need not
   * @param draft whether they have uploaded files, but not submitted them
   */
  record Student(
      CsvFile.Row row,
      String number,
      String name,
      List<String> otherNames,
      String group,
      String grade,
      @Nullable String locked,
      boolean draft) {
    String label() {
      return (name.isEmpty() ? row.cell(0) : name) + " (row " + row.number() + ")";
    }
  }

  /** As in an {@link Account}. */
  String system();

  List<Student> students();

  /** The grade for a score out of the contest's full marks, as the system reads it. */
  String grade(double score, double fullMarks);

  /** A hand-in from this system is the student's if they have one of its {@link #keys(Account)}. */
  Stream<String> keys(Student student);

  Stream<String> keys(Account account);

  /** Whether the hand-in that has this student's number may be that of others too. */
  boolean hidesGroup(Student student, Account account);

  /**
   * The rows of the file to import, with these grades.
   *
   * @param comments lines of HTML, which are left out if the export has no place for them
   */
  List<List<String>> filled(Map<Student, String> grades, Map<Student, String> comments);

  /** What the teacher must know before importing that file again later. */
  String advice();

  /** The places of those of these headings that the export has. */
  static List<Integer> columns(CsvFile csv, String... headings) {
    return Stream.of(headings).map(csv.header()::indexOf).filter(column -> column >= 0).toList();
  }

  /** The cells of a row in these columns. */
  static List<String> cells(CsvFile.Row row, List<Integer> columns) {
    return columns.stream().map(row::cell).toList();
  }
}
