package jury.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.result.Account;
import jury.settings.CsvFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every mixture of the worksheet's optional columns, under headings that say nothing. */
class MoodleSheetTest {
  private enum Feature {
    NAMES,
    NUMBERS_AS_IDENTITY,
    OVERRIDES,
    GROUPS,
    WORKFLOW,
    MARKERS,
    ONLINE_TEXT,
    FEEDBACK,
    ANONYMOUS_DOWNLOAD
  }

  record Language(
      String participant,
      String submitted,
      String draft,
      String state,
      String yes,
      String no,
      String date,
      String maximum,
      String half) {}

  static Stream<Language> languages() {
    return Stream.of(
        new Language(
            "Participant ",
            "Submitted for grading",
            "Draft (not submitted)",
            "Not marked",
            "Yes",
            "No",
            "Friday, 5 September 2025, 10:52 AM",
            "10.000",
            "5.00"),
        new Language(
            "Teilnehmer/in",
            "Zur Bewertung abgegeben",
            "Entwurf (nicht abgegeben)",
            "Unbewertet",
            "Ja",
            "Nein",
            "Freitag, 5. September 2025, 10:52",
            "10,00",
            "5,00"),
        new Language(
            "參與者", "已繳交", "草稿（尚未繳交）", "未評分", "是", "否", "2025年 09月 5日(五) 10:52", "10", "5.00"));
  }

  @ParameterizedTest
  @MethodSource("languages")
  void everyWorksheetIsReadByThePlacesOfItsColumns(Language language) {
    for (int bits = 0; bits < 1 << Feature.values().length; bits++) {
      Set<Feature> features = EnumSet.noneOf(Feature.class);
      BitSet.valueOf(new long[] {bits}).stream()
          .mapToObj(place -> Feature.values()[place])
          .forEach(features::add);
      check(language, features);
    }
  }

  /** The first student has a draft, the second is locked, and the third has handed in nothing. */
  private static void check(Language language, Set<Feature> features) {
    List<ContestantTotal> handIns =
        List.of(handIn(language, features, 1), handIn(language, features, 2));
    List<CsvFile.Row> rows = new ArrayList<>();
    int width = row(language, features, 1, "").size();
    rows.add(
        new CsvFile.Row(1, IntStream.range(0, width).mapToObj(column -> "h" + column).toList()));
    for (int student = 1; student <= 3; student++) {
      rows.add(new CsvFile.Row(student + 1, row(language, features, student, "")));
    }
    Sheet sheet = new MoodleSheet(new CsvFile("sheet.csv", rows, ',', false), handIns);
    StudentMatcher pairing = new StudentMatcher(sheet, handIns);
    List<Sheet.Student> students = sheet.students();

    assertThat(students.stream().map(pairing::partnerOf))
        .as("%s", features)
        .containsExactly(handIns.get(0), handIns.get(1), null);
    assertThat(students.stream().map(Sheet.Student::draft))
        .as("%s", features)
        .containsExactly(true, false, false);
    assertThat(students.stream().map(each -> each.locked() != null))
        .as("%s", features)
        .containsExactly(false, true, false);
    assertThat(students.get(0).name())
        .as("%s", features)
        .isEqualTo(features.contains(Feature.NAMES) ? name(1) : "");
    assertThat(sheet.filled(Map.of(students.get(0), sheet.grade(50, 100)), Map.of()).get(1))
        .as("%s", features)
        .isEqualTo(row(language, features, 1, language.half()));
    List<String> commented = row(language, features, 1, "");
    if (features.contains(Feature.FEEDBACK)) {
      commented.set(commented.size() - 1, "1 [Jury: new]");
    }
    assertThat(sheet.filled(Map.of(), Map.of(students.get(0), "new")).get(1))
        .as("%s", features)
        .isEqualTo(commented);
  }

  /** Each group has the number of a student who is not in it. */
  private static ContestantTotal handIn(Language language, Set<Feature> features, int student) {
    Account account = new Account(Account.MOODLE, "" + student, name(student));
    if (features.contains(Feature.GROUPS)) {
      account = new Account(Account.MOODLE, "" + (student + 1), group(student));
    } else if (features.contains(Feature.ANONYMOUS_DOWNLOAD) || !features.contains(Feature.NAMES)) {
      account =
          new Account(
              Account.MOODLE, "" + student, language.participant().replace("/", "").strip());
    }
    return new ContestantTotal(
        "contestant " + student, List.of(), "", account, student, List.of(), false, false);
  }

  private static List<String> row(
      Language language, Set<Feature> features, int student, String grade) {
    boolean workflow = features.contains(Feature.WORKFLOW);
    List<String> cells = new ArrayList<>(List.of(language.participant() + student));
    if (features.contains(Feature.NAMES)) {
      cells.addAll(List.of(name(student), student + "@example.org", "Physics (BSc)"));
      if (features.contains(Feature.NUMBERS_AS_IDENTITY)) {
        cells.addAll(List.of("", "2025"));
      }
    }
    cells.add(
        (student == 1 ? language.draft() : language.submitted())
            + (student == 2 ? " - 2 h" : "")
            + (workflow ? " - " + language.state() : ""));
    if (features.contains(Feature.OVERRIDES)) {
      cells.addAll(List.of(language.date(), language.date(), student == 1 ? language.date() : ""));
    }
    if (features.contains(Feature.GROUPS)) {
      cells.add(group(student));
    }
    if (workflow && features.contains(Feature.MARKERS)) {
      cells.add(features.contains(Feature.NAMES) ? name(2) : "A Tutor");
    }
    cells.addAll(List.of(grade, language.maximum()));
    if (workflow) {
      cells.add(language.state());
    }
    cells.addAll(
        List.of(
            student == 2 ? language.no() : language.yes(), student == 3 ? "-" : language.date()));
    if (features.contains(Feature.ONLINE_TEXT)) {
      cells.add("42");
    }
    cells.add("-");
    if (features.contains(Feature.FEEDBACK)) {
      cells.add(student == 1 ? "1 [Jury: old]" : "1");
    }
    return cells;
  }

  private static String name(int student) {
    return List.of("Ann Lee", "Bob (Robert)", "Cy Dee").get(student - 1);
  }

  private static String group(int student) {
    return List.of("Red", "Blue (late)", "Green").get(student - 1);
  }
}
