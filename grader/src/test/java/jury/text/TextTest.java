package jury.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "山田\u3000太郎",
        "Jean\u00A0Roy",
        "Équipe\u202F!",
        "علی\u200Cرضا",
        "דנה\u200F (2)",
        "สม\u200Bชาย",
        "ᠨᠠᠷ\u180Eᠠ",
        "👩\u200D💻",
        "🏴\uDB40\uDC67\uDB40\uDC62\uDB40\uDC77\uDB40\uDC6C\uDB40\uDC73\uDB40\uDC7F"
      })
  void aNameKeepsTheCharactersThatItIsWrittenWith(String name) {
    assertThat(Text.escapeKeepingNameMarks(name)).isEqualTo(name);
  }

  @Test
  void whatCouldDisguiseANameOrDriveATerminalIsSpelledOut() {
    assertThat(
            Text.escapeKeepingNameMarks("an\u200Bn é\u202E \033\u2028 é\u200D\u200D a\uDB40\uDC67"))
        .isEqualTo("an\\u{200B}n é\\u{202E} \\x1B\\u{2028} é\u200D\\u{200D} a\\u{E0067}");
  }

  @Test
  void aQuotationShowsItsOddSpaces() {
    assertThat(Text.visible("1 2\u30003")).isEqualTo("1 2\\u{3000}3");
  }
}
