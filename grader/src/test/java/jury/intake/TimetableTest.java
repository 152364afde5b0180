package jury.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.Stamp;
import jury.intake.handin.Timetable;
import jury.result.Account;
import jury.result.Adjustment;
import jury.result.Adjustments;
import jury.result.AttemptRulesRecord.LateStep;
import jury.text.WrittenTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimetableTest {
  private static final List<LateStep> STEPS =
      List.of(new LateStep(86_400, 0.1), new LateStep(3 * 86_400, 0.5));
  private static final ContestantInfo ANN = ContestantInfo.of("ann", Map.of(), null, null);
  private static final WrittenTime NOON = WrittenTime.parse("2026-03-01 12:00");

  /** Stockholm's clocks go forward on 29 March 2026, and back on 25 October. */
  @ParameterizedTest
  @CsvSource({
    ",                 2026-03-01 14:00, 2026-03-01 14:00,",
    ",                 2026-03-01 14:00, 2026-03-01 14:00:00.001, 0.1",
    ",                 2026-03-01 14:00, 2026-03-02 14:00,        0.1",
    ",                 2026-03-01 14:00, 2026-03-02 14:00:01,     0.5",
    ",                 2026-03-01 14:00, 2026-03-04 14:00,        0.5",
    ",                 2026-03-01 14:00, 2026-03-04 14:00:01,     1",
    ",                 2026-03-01 14:00, 120,",
    ",                 2026-03-01 14:00, 121,                     0.1",
    ",                 120,              2026-03-01 14:00,",
    ",                 120,              2026-03-01 14:01,        0.1",
    "Europe/Stockholm, 2026-03-01 14:00, 2026-03-01 13:00Z,",
    "Europe/Stockholm, 2026-03-01 14:00, 2026-03-01 13:01Z,       0.1",
    "Europe/Stockholm, 2026-07-01 14:00, 2026-07-01 12:01Z,       0.1",
    "Europe/Stockholm, 2026-03-01 14:00, 2026-03-01 08:00-05:00,",
    "Europe/Stockholm, 2026-03-28 14:00, 2026-03-29 15:00,        0.1",
    "Europe/Stockholm, 2026-03-28 14:00, 2026-03-29 15:01,        0.5",
    "Europe/Stockholm, 2026-10-24 14:00, 2026-10-25 13:00,        0.1",
    "Europe/Stockholm, 2026-10-24 14:00, 2026-10-25 13:01,        0.5",
  })
  void eachStepIncludesItsEnd(ZoneId zone, String deadline, String time, Double penalty) {
    Timetable timetable = new Timetable(NOON, WrittenTime.parse(deadline), STEPS, zone);
    assertThat(timetable.penalty(at(time), ANN, "sum")).isEqualTo(penalty);
  }

  @Test
  void anExtensionForAProblemGoesBeforeOneForAll() {
    ContestantInfo ann =
        ANN.with(
            new Adjustments(
                List.of(
                    extension("sum", "2026-03-02 12:00"), extension(null, "2026-03-03 12:00"))));
    Timetable timetable = new Timetable(null, NOON, STEPS, null);
    assertThat(timetable.penalty(at("2026-03-03 12:00"), ann, "sum")).isEqualTo(0.1);
    assertThat(timetable.penalty(at("2026-03-03 12:00"), ann, "paths")).isNull();
  }

  @Test
  void onlyCanvasNeedsNoTime() {
    ContestantInfo student =
        ContestantInfo.of("ann", Map.of(), null, new Account(Account.CANVAS, "1", "ann"));
    Stamp marked = new Stamp("", null, null, true);
    Timetable timetable = new Timetable(null, NOON, STEPS, null);
    assertThat(timetable.lacksTime(Stamp.NONE, ANN, "sum")).isTrue();
    assertThat(timetable.lacksTime(Stamp.NONE, student, "sum")).isFalse();
    assertThat(timetable.lacksTime(marked, student, "sum")).isFalse();
    assertThat(timetable.penalty(Stamp.NONE, student, "sum")).isNull();
    assertThat(timetable.penalty(marked, student, "sum")).isEqualTo(0.1);
    assertThat(new Timetable(null, null, STEPS, null).penalty(marked, student, "sum"))
        .isEqualTo(0.1);
    assertThat(new Timetable(null, NOON, List.of(), null).penalty(marked, student, "sum"))
        .isEqualTo(1);
    assertThat(Timetable.NONE.penalty(marked, student, "sum")).isNull();

    Adjustments extended = new Adjustments(List.of(extension(null, "2026-03-03 12:00")));
    assertThat(timetable.lacksTime(marked, student.with(extended), "sum")).isTrue();
  }

  @Test
  void theStartItselfIsNotBeforeTheStart() {
    Timetable timetable = new Timetable(NOON, null, List.of(), null);
    assertThat(timetable.isBeforeStart(at("2026-03-01 12:00"))).isFalse();
    assertThat(timetable.isBeforeStart(at("2026-03-01 11:59:59"))).isTrue();
  }

  private static Adjustment extension(String problem, String deadline) {
    return new Adjustment(null, problem, null, null, null, deadline, null, "Was ill");
  }

  private static Stamp at(String time) {
    return Stamp.NONE.withTime(WrittenTime.parse(time));
  }
}
