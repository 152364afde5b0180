package jury.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrittenTimeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2026-03-01 14:00                        | 2026-03-01 14:00
          2026-03-01T14:00:05                     | 2026-03-01 14:00:05
          2026-03-01-14-00-05                     | 2026-03-01 14:00:05
          2026_03_01_14_00                        | 2026-03-01 14:00
          2026/3/1 9:05                           | 2026-03-01 09:05
          2026-03-01_14h30                        | 2026-03-01 14:30
          20260301-1400                           | 2026-03-01 14:00
          202603011400                            | 2026-03-01 14:00
          20260301140005                          | 2026-03-01 14:00:05
          20260301T140005Z                        | 2026-03-01 14:00:05Z
          2026-03-01 at 2.00.05\u202fPM           | 2026-03-01 14:00:05
          2026-03-01 14:00-05:00                  | 2026-03-01 14:00-05:00
          2026-03-01 14:00 UTC+1                  | 2026-03-01 14:00+01:00
          2026-03-01 14:00:05 +0530               | 2026-03-01 14:00:05+05:30
          2026-03-01 14:00:05.250000000 -08:00    | 2026-03-01 14:00:05.250-08:00
          Sep 24, 2025 926 PM                     | 2025-09-24 21:26
          Sep 24, 2025 1205 AM                    | 2025-09-24 00:05
          May 4, 2025 12:05 pm                    | 2025-05-04 12:05
          Sunday, 1 March 2026, 2:00 PM           | 2026-03-01 14:00
          24.09.2025 21:26                        | 2025-09-24 21:26
          9/24/2025 21:26:03                      | 2025-09-24 21:26:03
          03-03-2026 10:00                        | 2026-03-03 10:00
          1772373600                              | 2026-03-01 14:00Z
          1772373600250                           | 2026-03-01 14:00:00.250Z
          045                                     | 45 min
          0                                       | 0 min
          """)
  void readsTheFormsThatPeopleWrite(String written, String meant) {
    WrittenTime time = WrittenTime.parse(written);

    assertThat(time).hasToString(meant).isEqualTo(WrittenTime.parse(meant));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          03-04-2026 10:00       | could have the day or the month first
          26-03-01 10:00         | does not show which number is the year
          2026-03-01             | has no time of day
          20260301               | has no time of day
          2026-02-30 10:00       | does not exist
          2026-03-01 24:30       | does not exist
          2026-03-01 14:00 PM    | does not exist
          2026-03-01 14:00 CST   | cannot be read
          14:00                  | cannot be read
          140005                 | cannot be read
          2603011400             | cannot be read
          -5                     | cannot be read
          final                  | cannot be read
          """)
  void refusesWhatIsNoTimeOrCouldBeTwo(String written, String why) {
    assertThatThrownBy(() -> WrittenTime.parse(written))
        .isInstanceOf(UsageException.class)
        .hasMessageContainingAll(written, why, "like 2026-03-01 14:00");
  }

  @Test
  void aLocalTimeIsOneMomentExceptWhenTheClocksChange() {
    assertThat(inStockholm("2026-07-01 14:00")).isEqualTo("2026-07-01T12:00:00Z");
    assertThatThrownBy(() -> inStockholm("2026-03-29 02:30"))
        .hasMessageContaining("does not exist in Europe/Stockholm");
    assertThatThrownBy(() -> inStockholm("2026-10-25 02:30"))
        .hasMessageContainingAll("occurs twice", "2026-10-25 02:30+02:00");
  }

  private static Instant inStockholm(String text) {
    return ((WrittenTime.Local) WrittenTime.parse(text)).instantIn(ZoneId.of("Europe/Stockholm"));
  }
}
