package jury.gradebook;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.result.Account;
import jury.settings.CsvFile;
import jury.text.Matching;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/** Canvas's export of a gradebook: a column for each assignment, and a row with their points. */
final class CanvasSheet implements Sheet {
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(.*)\\((\\d+)\\)");

  /** Digits with one or two decimals, perhaps parted into thousands; or digits alone. */
  private static final Pattern POINTS =
      Pattern.compile("(\\d++(?:[.,'’\\p{Zs}]\\d{2,3}(?=\\D)){0,5})(?:([.,])(\\d{1,2}))?");

  private final CsvFile csv;
  private final CsvFile.Row pointsRow;
  private final int gradeColumn;
  private final GradeScale scale;
  private final List<Student> students;

  static boolean recognises(CsvFile csv) {
    return pointsRow(csv).isPresent();
  }

  /** The assignment is its title or its number; null if there is only one. */
  CanvasSheet(CsvFile csv, @Nullable String assignment) {
    this.csv = csv;
    pointsRow = pointsRow(csv).orElseThrow();
    gradeColumn = gradeColumn(csv, pointsRow, assignment);
    scale = maximum(csv, pointsRow, pointsRow.cell(gradeColumn));
    students = students(csv, pointsRow, gradeColumn);
  }

  @Override
  public String system() {
    return Account.CANVAS;
  }

  @Override
  public List<Student> students() {
    return students;
  }

  @Override
  public String grade(double score, double fullMarks) {
    return scale.grade(score, fullMarks);
  }

  @Override
  public Stream<String> keys(Student student) {
    return Stream.of(student.number());
  }

  @Override
  public Stream<String> keys(Account account) {
    return Stream.of(account.number());
  }

  /** A group's file has one member's number and the group's name. No export lists the others. */
  @Override
  public boolean hidesGroup(Student student, Account account) {
    return Stream.concat(
            Stream.of(Matching.loosely(student.name())), Matching.inAnyOrder(student.name()))
        .noneMatch(Matching.loosely(account.name())::equals);
  }

  /**
   * Canvas imports every cell that differs from the present grade, however old the export is, and a
   * blank too. So the file has no grade but the new ones.
   */
  @Override
  public List<List<String>> filled(Map<Student, String> grades, Map<Student, String> comments) {
    List<Integer> identity =
        Sheet.columns(
                csv,
                "Student",
                "LastName",
                "FirstName",
                "ID",
                "SIS User ID",
                "SIS Login ID",
                "Integration ID",
                "Root Account",
                "Section")
            .stream()
            .sorted()
            .toList();
    List<List<String>> rows = new ArrayList<>();
    for (CsvFile.Row row : List.of(csv.header(), pointsRow)) {
      rows.add(line(row, identity, row.written(gradeColumn)));
    }
    for (Student student : students) {
      String grade = grades.get(student);
      if (grade != null) {
        rows.add(line(student.row(), identity, grade));
      }
    }
    return rows;
  }

  @Override
  public String advice() {
    return "It holds only the new grades, so that Canvas changes no other.";
  }

  private static List<String> line(CsvFile.Row row, List<Integer> identity, String grade) {
    return Stream.concat(identity.stream().map(row::written), Stream.of(grade)).toList();
  }

  private static Optional<CsvFile.Row> pointsRow(CsvFile csv) {
    return csv.body().stream()
        .limit(2)
        .filter(row -> row.cell(0).equalsIgnoreCase("Points Possible"))
        .findFirst();
  }

  private static List<Student> students(CsvFile csv, CsvFile.Row pointsRow, int gradeColumn) {
    int id = csv.header().indexOf("ID");
    if (id < 0) {
      throw csv.fault(csv.header(), "there is no column ID");
    }
    List<Integer> nameColumns = Sheet.columns(csv, "Student", "LastName", "FirstName");
    List<Integer> loginColumns = Sheet.columns(csv, "ID", "SIS User ID", "SIS Login ID");
    List<Student> students = new ArrayList<>();
    for (CsvFile.Row row : csv.body()) {
      if (row.number() > pointsRow.number()) {
        String name = String.join(", ", Sheet.cells(row, nameColumns));
        List<String> others = new ArrayList<>(Sheet.cells(row, loginColumns));
        others.add(name.replaceFirst("^(.*), (.*)", "$2 $1"));
        String grade = row.cell(gradeColumn);
        String locked =
            switch (grade) {
              case "EX" -> "they are excused";
              case "N/A" -> "the assignment is not theirs, or is still anonymous";
              default -> null;
            };
        students.add(new Student(row, row.cell(id), name, others, "", grade, locked, false));
      }
    }
    return students;
  }

  /**
   * Reads the maximum, which is written as 1,000.00, 1.000,00 or 1 000,00, by the teacher's
   * language.
   */
  private static GradeScale maximum(CsvFile csv, CsvFile.Row pointsRow, String written) {
    Matcher number = POINTS.matcher(written);
    if (!number.matches()) {
      throw csv.fault(
          pointsRow,
          "it is not clear how many points \""
              + written
              + "\" is; use the file as it was downloaded");
    }
    String whole = number.group(1).replaceAll("\\D", "");
    GradeScale scale =
        number.group(2) == null
            ? new GradeScale(Text.decimal(whole), '.')
            : new GradeScale(
                Text.decimal(whole + "." + number.group(3)), number.group(2).charAt(0));
    return scale.requireUsable(csv, pointsRow, written);
  }

  /** A total such as "Final Score (2025)" is headed like an assignment, but has no points. */
  private static int gradeColumn(CsvFile csv, CsvFile.Row pointsRow, @Nullable String assignment) {
    CsvFile.Row header = csv.header();
    List<Integer> all =
        IntStream.range(0, header.cells().size())
            .filter(column -> ASSIGNMENT.matcher(header.cell(column)).matches())
            .filter(column -> pointsRow.cell(column).chars().anyMatch(Character::isDigit))
            .boxed()
            .toList();
    if (all.isEmpty()) {
      throw csv.fault(
          header, "there is no assignment with points; make one in Canvas, and export again");
    }
    List<Integer> meant =
        all.stream()
            .filter(column -> assignment == null || isCalled(header.cell(column), assignment))
            .toList();
    if (meant.size() != 1) {
      throw csv.fault(
          header,
          "say which assignment is meant, with --assignment and its title or number: "
              + all.stream().map(header::cell).collect(joining(", ")));
    }
    return meant.get(0);
  }

  /** Whether this is a heading's title, its number, or the whole of it. */
  private static boolean isCalled(String heading, String assignment) {
    return Stream.of("$0", "$1", "$2")
        .map(part -> ASSIGNMENT.matcher(heading).replaceFirst(part).strip())
        .anyMatch(assignment::equalsIgnoreCase);
  }
}
