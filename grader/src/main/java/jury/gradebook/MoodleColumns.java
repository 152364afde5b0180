package jury.gradebook;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.toCollection;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jury.settings.CsvFile;
import jury.text.Matching;

/**
 * Where the columns of Moodle's worksheet lie. Their headings are translated, so they are known by
 * their order and by what they hold. Those in brackets may be absent:
 *
 * <pre>
 * identifier, [name, identity fields], status, [three dates], [group], [marker],
 * grade, maximum, [workflow state], can be changed, [time submitted, text], time graded, [feedback]
 * </pre>
 *
 * @param status -1 if there is none, and the group and the feedback likewise
 */
record MoodleColumns(int status, int group, int grade, int maximum, int feedback) {
  /** With the course's number of decimals, which may be none, and no mark between thousands. */
  private static final Pattern NUMBER = Pattern.compile("\\d+([.,٫]\\d+)?");

  /** A date, or the dash that stands for none. */
  private static final Pattern TIME = Pattern.compile("'?-|\\P{Nd}*+\\p{Nd}.*");

  /** Moodle puts this between the parts of a status, such as "Submitted for grading - Graded". */
  private static final String STATUS_SEPARATOR = " - ";

  /**
   * Finds the columns.
   *
   * @param handIns their names, as {@link Matching#loosely} has them; a column of groups is told
   *     from one of markers by having some
   */
  static MoodleColumns of(CsvFile csv, Set<String> handIns) {
    int maximum = maximum(csv);
    int grade = maximum - 1;
    int status = statusWithWorkflow(csv, maximum);
    // Only an assignment with a workflow has markers.
    int firstForGroup = Math.max(2, status < 0 ? grade - 1 : Math.max(status + 1, grade - 2));
    int group =
        IntStream.range(firstForGroup, grade)
            .filter(column -> handInsNamed(csv, column, handIns) > 0)
            .boxed()
            .max(comparingLong(column -> handInsNamed(csv, column, handIns)))
            .orElse(-1);
    if (status < 0) {
      status = lastWithWords(csv, group < 0 ? grade : group);
    }
    return new MoodleColumns(status, group, grade, maximum, feedback(csv, maximum));
  }

  /** The last column, if it follows a time and is not itself the time of grading. */
  private static int feedback(CsvFile csv, int maximum) {
    int headed = csv.header().indexOf("Feedback comments");
    if (headed > maximum) {
      return headed;
    }
    int last = csv.header().cells().size() - 1;
    boolean followsTime = last > maximum + 2 && all(csv, last - 1, TIME.asMatchPredicate());
    boolean isTime =
        all(csv, last, cell -> TIME.matcher(cell).matches() && !MoodleComment.isIn(cell));
    return followsTime && !isTime ? last : -1;
  }

  /**
   * The columns that may say who a student is, such as their name, address and login. The status is
   * among them, since in a sheet that has lost it the last of these is taken for it.
   */
  List<Integer> identity() {
    return IntStream.range(1, status < 0 ? grade : status + 1).boxed().toList();
  }

  /** The last number that is the same in every row, after grades and just before the times. */
  private static int maximum(CsvFile csv) {
    int headed = csv.header().indexOf("Maximum Grade");
    if (headed >= 2) {
      if (csv.header().indexOf("Grade") != headed - 1) {
        throw csv.fault(
            csv.header(),
            "Grade is not just before Maximum Grade; use the file as it was downloaded");
      }
      return headed;
    }
    CsvFile.Row first = csv.body().get(0);
    return IntStream.range(2, csv.header().cells().size())
        .filter(column -> NUMBER.matcher(first.cell(column)).matches())
        .filter(column -> all(csv, column, first.cell(column)::equals))
        .filter(
            column ->
                all(csv, column - 1, cell -> cell.isEmpty() || NUMBER.matcher(cell).matches()))
        .filter(
            column ->
                IntStream.rangeClosed(column + 1, column + 3)
                    .anyMatch(later -> isTimeOrEnd(csv, later)))
        .max()
        .orElseThrow(
            () ->
                csv.fault(
                    csv.header(),
                    "there is no Maximum Grade after the Grade; in Moodle, the assignment must be graded in points, not on a scale"));
  }

  /** Under a marking workflow, the status repeats the state that follows the maximum; else -1. */
  private static int statusWithWorkflow(CsvFile csv, int maximum) {
    return IntStream.range(1, maximum - 1)
        .filter(
            column ->
                csv.body().stream()
                    .allMatch(row -> repeatsState(row.cell(column), row.cell(maximum + 1))))
        .findFirst()
        .orElse(-1);
  }

  private static boolean repeatsState(String status, String state) {
    return !state.isEmpty() && status.contains(STATUS_SEPARATOR + state);
  }

  /** The last column before this one that begins with words, and no date, in every row; or -1. */
  private static int lastWithWords(CsvFile csv, int end) {
    return IntStream.range(1, end)
        .filter(
            column ->
                all(
                    csv,
                    column,
                    cell -> !cell.isEmpty() && !TIME.matcher(firstPart(cell)).matches()))
        .max()
        .orElse(-1);
  }

  /** Of a status, the part that tells of the submission itself. */
  static String firstPart(String status) {
    int end = status.indexOf(STATUS_SEPARATOR);
    return end < 0 ? status : status.substring(0, end);
  }

  /** A student's name does not count, since a student may be a marker. */
  private static long handInsNamed(CsvFile csv, int column, Set<String> handIns) {
    Set<String> named = names(csv, column);
    named.retainAll(handIns);
    named.removeAll(names(csv, 1));
    return named.size();
  }

  private static Set<String> names(CsvFile csv, int column) {
    return csv.body().stream()
        .map(row -> row.cell(column))
        .distinct()
        .map(Matching::loosely)
        .filter(name -> !name.isEmpty())
        .collect(toCollection(HashSet::new));
  }

  private static boolean isTimeOrEnd(CsvFile csv, int column) {
    return column >= csv.header().cells().size() || all(csv, column, TIME.asMatchPredicate());
  }

  private static boolean all(CsvFile csv, int column, Predicate<String> test) {
    return csv.body().stream().map(row -> row.cell(column)).allMatch(test);
  }
}
