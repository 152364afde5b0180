package jury.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jury.report.StoredReport;
import jury.result.Account;
import jury.result.ColumnRecord;
import jury.result.Contestant;
import jury.result.RosterMark;
import jury.settings.CsvFile;
import jury.text.Matching;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.Verdict;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/**
 * An export with the contest's scores in it, scaled to its maximum. Every other cell is as it was.
 */
public final class Gradebook {
  public static final String FILE = "gradebook.csv";

  private final CsvFile csv;
  private final Sheet sheet;
  private final Map<Long, String> gradesByRow = new HashMap<>();
  private final List<String> remarks = new ArrayList<>();

  /** As much of a contestant as a grade needs. */
  private record Graded(
      String name,
      List<String> otherNames,
      @Nullable Account account,
      double score,
      boolean judgeFailed,
      boolean absent) {
    static Graded of(Contestant contestant) {
      List<String> others =
          requireNonNullElse(contestant.columns(), Map.<String, String>of()).entrySet().stream()
              .filter(
                  column ->
                      column.getKey().equals(ColumnRecord.NAME) || column.getValue().contains("@"))
              .map(Map.Entry::getValue)
              .toList();
      boolean unsettled =
          !contestant.adjusting().disqualify()
              && contestant.problems().stream()
                  .anyMatch(problem -> problem.verdict() == Verdict.JE);
      return new Graded(
          contestant.name(),
          others,
          contestant.account(),
          contestant.score(),
          unsettled,
          contestant.roster() == RosterMark.ABSENT && contestant.adjusting().all().isEmpty());
    }
  }

  /**
   * Reads an export of Moodle or Canvas, and works out the grades.
   *
   * @param assignment which of Canvas's; null if there is only one
   */
  public Gradebook(Path export, @Nullable String assignment, StoredReport report)
      throws IOException {
    csv = CsvFile.read(export, UTF_8, "download it again, and do not save it from a spreadsheet");
    if (CanvasSheet.recognises(csv)) {
      sheet = CanvasSheet.read(csv, assignment);
    } else if (MoodleSheet.recognises(csv)) {
      sheet = MoodleSheet.read(csv);
    } else {
      throw new UsageException(
          csv.name()
              + " is neither Moodle's offline grading worksheet nor Canvas's gradebook export");
    }
    List<Graded> contestants = new ArrayList<>();
    report.forEach(contestant -> contestants.add(Graded.of(contestant)));
    fill(contestants, maximum() / fullMarks(report));
  }

  public int filled() {
    return gradesByRow.size();
  }

  /**
   * A sentence for each student who gets no grade, and each contestant who is not in the export.
   */
  public List<String> remarks() {
    return remarks;
  }

  public String text() throws IOException {
    StringBuilder text = new StringBuilder(csv.marked() ? CsvFile.BYTE_ORDER_MARK : "");
    try (CSVPrinter printer =
        new CSVPrinter(text, CSVFormat.RFC4180.builder().setDelimiter(csv.separator()).get())) {
      for (CsvFile.Row row : csv.rows()) {
        List<String> cells = new ArrayList<>(row.cells());
        String grade = gradesByRow.get(row.number());
        if (grade != null) {
          cells.addAll(
              Collections.nCopies(Math.max(0, sheet.gradeColumn() + 1 - cells.size()), ""));
          cells.set(sheet.gradeColumn(), grade);
        }
        printer.printRecord(cells.equals(List.of("")) ? List.of() : cells);
      }
    }
    return text.toString();
  }

  private void fill(List<Graded> contestants, double scale) {
    Map<Sheet.Student, Graded> partners = partners(contestants);
    Set<Graded> matched = new HashSet<>(partners.values());
    List<Graded> unmatched = contestants.stream().filter(each -> !matched.contains(each)).toList();
    boolean strayWork = unmatched.stream().anyMatch(each -> !each.absent());
    Set<String> unmatchedNames =
        unmatched.stream().flatMap(this::namesOf).filter(name -> !name.isEmpty()).collect(toSet());
    for (Sheet.Student student : sheet.students()) {
      Graded graded = partners.get(student);
      String obstacle =
          graded != null
              ? obstacle(student, graded, strayWork)
              : loosely(student.name(), student.otherNames()).anyMatch(unmatchedNames::contains)
                  ? "the name fits more than one person; a roster with their email addresses tells them apart"
                  : "no contestant matches";
      if (graded == null || obstacle != null) {
        remarks.add(student.label() + " gets no grade, since " + obstacle);
      } else {
        double grade =
            Math.max(
                0,
                sheet.allowsMore()
                    ? scale * graded.score()
                    : Math.min(maximum(), scale * graded.score()));
        String written =
            BigDecimal.valueOf(grade).setScale(2, RoundingMode.HALF_UP).toPlainString();
        gradesByRow.put(
            student.row().number(),
            sheet.maximum().contains(",") ? written.replace('.', ',') : written);
      }
    }
    unmatched.forEach(
        each ->
            remarks.add(
                "the contestant "
                    + each.name()
                    + ", with "
                    + Text.number(each.score())
                    + " points, matches no single row"));
  }

  /**
   * Why a student's grade is left as it is; null if it is filled in. An absentee's 0 is given only
   * where it is sure.
   */
  private @Nullable String obstacle(Sheet.Student student, Graded graded, boolean strayWork) {
    if (graded.judgeFailed()) {
      return "the judge failed on their hand-in";
    }
    if (graded.absent() && strayWork) {
      return "they seem absent, but a hand-in that matches no row may be theirs";
    }
    return graded.absent()
            && student.locked() == null
            && !student.row().cell(sheet.gradeColumn()).matches("[0.,]*")
        ? "they are absent, and have a grade already"
        : student.locked();
  }

  /**
   * A group's hand-in is each member's. Otherwise the system's own number decides, where the
   * hand-ins were downloaded from it, and else an email address or a name that fits nobody else.
   */
  private Map<Sheet.Student, Graded> partners(List<Graded> contestants) {
    Map<String, List<Graded>> byName =
        contestants.stream()
            .collect(
                groupingBy(
                    each ->
                        Matching.loosely(
                            each.account() == null ? each.name() : each.account().name())));
    Map<Sheet.Student, Graded> partners = new HashMap<>();
    for (Sheet.Student student : sheet.students()) {
      List<Graded> ofGroup = byName.getOrDefault(Matching.loosely(student.group()), List.of());
      if (!student.group().isEmpty() && ofGroup.size() == 1) {
        partners.put(student, ofGroup.get(0));
      }
    }
    Set<Graded> groups = new HashSet<>(partners.values());
    List<Sheet.Student> others =
        sheet.students().stream().filter(student -> !partners.containsKey(student)).toList();
    Matching<Sheet.Student, Graded> matching =
        new Matching<>(others, contestants.stream().filter(each -> !groups.contains(each)).toList())
            .by(
                student -> keys(student.number(), student.name()),
                each ->
                    ownAccount(each)
                        .flatMap(
                            account ->
                                Stream.concat(
                                    keys(account.number(), account.name()),
                                    keys(account.number(), ""))))
            .by(
                student ->
                    student.otherNames().stream()
                        .filter(name -> name.contains("@"))
                        .map(Matching::loosely),
                this::namesOf)
            .by(student -> loosely(student.name(), student.otherNames()), this::namesOf);
    others.forEach(
        student ->
            Optional.ofNullable(matching.partnerOf(student))
                .ifPresent(partner -> partners.put(student, partner)));
    return partners;
  }

  /**
   * Moodle numbers groups and students apart, so there a word of the name must agree too, if the
   * export has one.
   */
  private Stream<String> keys(String number, String name) {
    return sheet.system().equals(Account.MOODLE) && !name.isEmpty()
        ? Matching.words(name).stream().map(word -> number + " " + word)
        : Stream.of(number);
  }

  /** One whose hand-in came from this system goes by its number alone. */
  private Stream<String> namesOf(Graded contestant) {
    return ownAccount(contestant).findAny().isPresent()
        ? Stream.empty()
        : loosely(contestant.name(), contestant.otherNames());
  }

  private Stream<Account> ownAccount(Graded contestant) {
    return Stream.ofNullable(contestant.account())
        .filter(account -> account.system().equals(sheet.system()));
  }

  private static Stream<String> loosely(String name, List<String> others) {
    return Stream.concat(Stream.of(name), others.stream()).map(Matching::loosely);
  }

  private double maximum() {
    double maximum = Text.decimal(sheet.maximum().replace(',', '.'));
    if (!(maximum > 0)) {
      throw new UsageException(
          csv.name()
              + " gives the assignment \""
              + sheet.maximum()
              + "\" points, so scores cannot be scaled to it");
    }
    return maximum;
  }

  private static double fullMarks(StoredReport report) {
    double sum =
        report.metadata().problems().stream()
            .mapToDouble(problem -> requireNonNullElse(problem.maxScore(), Double.NaN))
            .sum();
    if (!(sum > 0)) {
      throw new UsageException(
          "a problem of this contest has no full marks, so scores cannot be scaled to a gradebook");
    }
    return sum;
  }
}
