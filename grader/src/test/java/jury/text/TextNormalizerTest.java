package jury.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TextNormalizerTest {
  @Test
  void lineEndsAreMendedAsAPlainReplacementWould() {
    Random random = new Random(11);
    for (int round = 0; round < 3000; round++) {
      char[] symbols =
          new char[round % 100 == 0 ? 65_530 + random.nextInt(20) : random.nextInt(40)];
      for (int at = 0; at < symbols.length; at++) {
        symbols[at] = "\n\f\u000e\u008d\u0001\u0080x".charAt(random.nextInt(7));
      }
      for (int rare = symbols.length == 0 ? 0 : random.nextInt(3); rare > 0; rare--) {
        symbols[symbols.length - 1 - random.nextInt(Math.min(40, symbols.length))] =
            random.nextInt(4) == 0 ? '\0' : '\r';
      }
      String text = new String(symbols);
      assertThat(TextNormalizer.withUnixLines(Content.of(text.getBytes(ISO_8859_1))).bytes())
          .isEqualTo(
              (text.contains("\0") ? text : text.replace("\r\n", "\n")).getBytes(ISO_8859_1));
    }
  }
}
