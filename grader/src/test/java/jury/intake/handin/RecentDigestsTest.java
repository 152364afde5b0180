package jury.intake.handin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.Random;
import jury.text.Digest;
import org.junit.jupiter.api.Test;

class RecentDigestsTest {
  @Test
  void aRememberedDigestIsThatOfTheBytes() {
    Random random = new Random(1);
    RecentDigests digests = new RecentDigests();
    for (int round = 0; round < 2000; round++) {
      byte[] bytes = new byte[1 + 2500 * random.nextInt(3)];
      bytes[bytes.length - 1] = (byte) random.nextInt(3);
      assertThat(digests.sha256(random.nextInt(3) + ".out", bytes))
          .isEqualTo(HexFormat.of().formatHex(Digest.sha256().digest(bytes)));
    }
  }
}
