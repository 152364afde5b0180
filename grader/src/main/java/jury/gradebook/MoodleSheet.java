package jury.gradebook;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.result.Account;
import jury.settings.CsvFile;
import jury.text.FileNames;
import jury.text.Matching;
import jury.text.Text;

/** Moodle's offline grading worksheet, in any language. */
final class MoodleSheet implements Sheet {
  private static final Pattern IDENTIFIER = Pattern.compile("(\\D+)(\\d+)");

  /**
   * The one status with brackets, in English "Draft (not submitted)", and so in its translations.
   */
  private static final Pattern DRAFT = Pattern.compile("[^(（]+[(（].+[)）]");

  private static final Set<String> NO =
      Set.of(
          "no", "non", "nein", "nee", "nej", "nei", "não", "ne", "nie", "nem", "nu", "ei", "ez",
          "hayır", "tidak", "không", "όχι", "нет", "ні", "не", "לא", "لا", "否", "いいえ", "아니오");

  /** In place of a word of a name, in the keys of a download that has no names. */
  private static final String NAMELESS = "?";

  private final CsvFile csv;
  private final MoodleColumns columns;
  private final GradeScale scale;
  private final List<Student> students;

  /** Whether all the hand-ins have one name, as they do under anonymous marking. */
  private final boolean namelessDownload;

  /** Its rows begin with a word and a number, as in "Participant 17". */
  static boolean recognises(CsvFile csv) {
    return csv.body().stream().anyMatch(row -> IDENTIFIER.matcher(row.cell(0)).matches());
  }

  MoodleSheet(CsvFile csv, List<ContestantTotal> contestants) {
    for (CsvFile.Row row : csv.body()) {
      if (!IDENTIFIER.matcher(row.cell(0)).matches()) {
        throw csv.fault(
            row,
            "in Moodle's worksheet, each row under the headings begins as \"Participant 17\" does; use the file as it was downloaded");
      }
    }
    this.csv = csv;
    columns =
        MoodleColumns.of(
            csv,
            contestants.stream().map(each -> Matching.loosely(each.handInName())).collect(toSet()));
    scale = maximum(csv, columns.maximum());
    students = students(csv, columns);
    List<String> downloaded =
        contestants.stream()
            .flatMap(each -> each.accountIn(Account.MOODLE))
            .map(Account::name)
            .toList();
    namelessDownload = downloaded.size() > 1 && Set.copyOf(downloaded).size() == 1;
  }

  @Override
  public String system() {
    return Account.MOODLE;
  }

  @Override
  public List<Student> students() {
    return students;
  }

  /** Moodle refuses a grade above the maximum. */
  @Override
  public String grade(double score, double fullMarks) {
    return scale.grade(Math.min(score, fullMarks), fullMarks);
  }

  /**
   * Moodle numbers groups and students apart, so a word of the name must agree too. Under anonymous
   * marking, that is its word for a participant.
   */
  @Override
  public Stream<String> keys(Student student) {
    String participant = IDENTIFIER.matcher(student.row().cell(0)).replaceFirst("$1");
    return Stream.concat(
            Matching.words(student.name() + " " + student.row().cell(1)).stream(),
            Stream.of(Matching.loosely(participant), NAMELESS))
        .map(word -> student.number() + " " + word);
  }

  @Override
  public Stream<String> keys(Account account) {
    Stream<String> words =
        namelessDownload ? Stream.of(NAMELESS) : Matching.words(account.name()).stream();
    return words.map(word -> account.number() + " " + word);
  }

  /** The worksheet says who is in which group. */
  @Override
  public boolean hidesGroup(Student student, Account account) {
    return false;
  }

  @Override
  public List<List<String>> filled(Map<Student, String> grades, Map<Student, String> comments) {
    List<List<String>> rows = new ArrayList<>(List.of(csv.header().cells()));
    for (Student student : students) {
      List<String> cells = new ArrayList<>(student.row().cells());
      String grade = grades.get(student);
      if (grade != null) {
        put(cells, columns.grade(), grade);
      }
      String comment = comments.get(student);
      if (comment != null && columns.feedback() >= 0) {
        String earlier = student.row().cell(columns.feedback());
        put(cells, columns.feedback(), MoodleComment.addTo(earlier, comment));
      }
      rows.add(cells);
    }
    return rows;
  }

  @Override
  public String advice() {
    return "Moodle skips a row whose grade is newer than the worksheet, so after a regrade, download the worksheet again."
        + (columns.feedback() < 0
            ? " It has no column for feedback. To give reasons, turn on the assignment's feedback comments."
            : "");
  }

  private static void put(List<String> cells, int column, String text) {
    cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), ""));
    cells.set(column, text);
  }

  private static GradeScale maximum(CsvFile csv, int column) {
    CsvFile.Row first = csv.body().get(0);
    String written = first.cell(column);
    char mark = written.replaceAll("\\d", "").concat(".").charAt(0);
    return new GradeScale(Text.decimal(written.replaceFirst("[,٫]", ".")), mark)
        .requireUsable(csv, first, written);
  }

  private static List<Student> students(CsvFile csv, MoodleColumns columns) {
    List<Integer> nameColumns = Sheet.columns(csv, "Full name", "First name", "Last name");
    if (nameColumns.isEmpty() && columns.status() != 1 && columns.grade() != 1) {
      nameColumns = List.of(1);
    }
    List<Integer> identity = columns.identity();
    List<Student> students = new ArrayList<>();
    for (CsvFile.Row row : csv.body()) {
      // Whether it can be changed follows the maximum, or else the workflow state does.
      boolean locked =
          Stream.of(1, 2)
              .map(after -> FileNames.fold(row.cell(columns.maximum() + after)))
              .anyMatch(NO::contains);
      students.add(
          new Student(
              row,
              IDENTIFIER.matcher(row.cell(0)).replaceFirst("$2"),
              String.join(" ", Sheet.cells(row, nameColumns)),
              Sheet.cells(row, identity),
              columns.group() < 0 ? "" : row.cell(columns.group()),
              row.cell(columns.grade()),
              locked ? "Moodle says that it cannot be changed" : null,
              columns.status() >= 0
                  && DRAFT.matcher(MoodleColumns.firstPart(row.cell(columns.status()))).matches()));
    }
    return students;
  }
}
