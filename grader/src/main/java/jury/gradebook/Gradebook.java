package jury.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.report.StoredReport;
import jury.settings.CsvFile;
import jury.text.Text;
import jury.text.UsageException;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * An export of Moodle or Canvas with the contest's scores in it, scaled to its maximum.
 *
 * @param text makes the file to import, from a comment in HTML for each contestant's name
 * @param filled how many grades it gives
 * @param advice what to know of how the course system imports it
 * @param remarks a sentence for each student who gets no grade or is graded on a draft, and for
 *     each contestant who is not in the export
 * @param latePenalties a line for each student whose grade is after one
 */
public record Gradebook(
    IOFunction<Map<String, String>, String> text,
    int filled,
    String advice,
    List<String> remarks,
    List<String> latePenalties) {

  /**
   * Reads an export, and works out the grades.
   *
   * @param assignment which of Canvas's; null if there is only one
   */
  public static Gradebook of(Path export, @Nullable String assignment, StoredReport report)
      throws IOException {
    CsvFile csv =
        CsvFile.read(export, UTF_8, "download it again, and do not save it from a spreadsheet");
    List<ContestantTotal> contestants = new ArrayList<>();
    report.forEach(contestant -> contestants.add(ContestantTotal.of(contestant)));
    Sheet sheet = sheet(csv, assignment, contestants);
    List<String> remarks = new ArrayList<>();
    StudentMatcher matcher = new StudentMatcher(sheet, contestants);
    Map<Sheet.Student, String> grades = grades(sheet, matcher, fullMarks(report), remarks);
    IOFunction<Map<String, String>, String> text =
        byContestant -> {
          Map<Sheet.Student, String> comments = new HashMap<>();
          for (Sheet.Student student : grades.keySet()) {
            String contestant = requireNonNull(matcher.partnerOf(student)).name();
            comments.put(student, requireNonNull(byContestant.get(contestant)));
          }
          return CsvFile.text(sheet.filled(grades, comments), csv.separator(), csv.marked());
        };
    return new Gradebook(
        text, grades.size(), sheet.advice(), remarks, latePenalties(sheet, matcher, grades));
  }

  private static List<String> latePenalties(
      Sheet sheet, StudentMatcher matcher, Map<Sheet.Student, String> grades) {
    List<String> lines = new ArrayList<>();
    for (Sheet.Student student : sheet.students()) {
      ContestantTotal contestant = matcher.partnerOf(student);
      String grade = grades.get(student);
      if (contestant != null && grade != null && !contestant.latePenalties().isEmpty()) {
        lines.add(
            student.label()
                + " gets "
                + grade
                + ", after "
                + String.join(", ", contestant.latePenalties()));
      }
    }
    return lines;
  }

  private static Sheet sheet(
      CsvFile csv, @Nullable String assignment, List<ContestantTotal> contestants) {
    if (CanvasSheet.recognises(csv)) {
      return new CanvasSheet(csv, assignment);
    }
    if (!MoodleSheet.recognises(csv)) {
      throw new UsageException(
          csv.name()
              + " is neither Moodle's offline grading worksheet nor Canvas's gradebook export");
    }
    if (assignment != null) {
      throw new UsageException(
          "--assignment chooses a column of Canvas's export, but "
              + csv.name()
              + " is Moodle's worksheet, which is for one assignment; leave the option out");
    }
    return new MoodleSheet(csv, contestants);
  }

  private static Map<Sheet.Student, String> grades(
      Sheet sheet, StudentMatcher matcher, double fullMarks, List<String> remarks) {
    Map<Sheet.Student, String> grades = new HashMap<>();
    String doubt = doubtOfAbsence(matcher);
    for (Sheet.Student student : sheet.students()) {
      ContestantTotal contestant = matcher.partnerOf(student);
      String obstacle =
          contestant == null ? whyUnpaired(student, matcher) : obstacle(student, contestant, doubt);
      if (contestant == null || obstacle != null) {
        remarks.add(student.label() + " gets no grade, since " + obstacle);
        continue;
      }
      grades.put(student, sheet.grade(contestant.score(), fullMarks));
      if (student.draft()) {
        remarks.add(
            student.label() + " gets a grade, but has only a draft, which was not submitted");
      }
    }
    for (ContestantTotal each : matcher.unpaired()) {
      remarks.add(
          "the contestant "
              + each.name()
              + ", with "
              + Text.number(each.score())
              + " points, matches no single row");
    }
    return grades;
  }

  /**
   * Why somebody who seems absent may have handed something in after all; null if nobody can have.
   */
  private static @Nullable String doubtOfAbsence(StudentMatcher matcher) {
    if (matcher.unpaired().stream().anyMatch(each -> !each.absent())) {
      return "a hand-in that matches no row may be theirs";
    }
    return matcher.anyHiddenGroup()
        ? "they may be in a group, whose hand-in has only one member's number; name the groups in a roster's column group"
        : null;
  }

  private static String whyUnpaired(Sheet.Student student, StudentMatcher matcher) {
    return matcher.hasUnpairedNamesake(student)
        ? "the name fits more than one person; a roster with their email addresses tells them apart"
        : "no contestant matches";
  }

  /**
   * Why a student's grade is left as it is; null if it is filled in. An absentee's 0 is given only
   * where it is sure.
   */
  private static @Nullable String obstacle(
      Sheet.Student student, ContestantTotal contestant, @Nullable String doubtOfAbsence) {
    if (contestant.judgeFailed()) {
      return "the judge failed on their hand-in";
    }
    if (student.locked() != null || !contestant.absent()) {
      return student.locked();
    }
    if (doubtOfAbsence != null) {
      return "they seem absent, but " + doubtOfAbsence;
    }
    return student.grade().matches("[0.,٫]*") ? null : "they are absent, and have a grade already";
  }

  private static double fullMarks(StoredReport report) {
    double sum =
        report.metadata().problems().stream()
            .mapToDouble(problem -> requireNonNullElse(problem.maxScore(), Double.NaN))
            .sum();
    if (!(sum > 0 && Double.isFinite(sum))) {
      throw new UsageException(
          "a problem of this contest has no full marks, so scores cannot be scaled to a gradebook");
    }
    return sum;
  }
}
