package jury.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import jury.sandbox.Execution;
import org.junit.jupiter.api.Test;

class TranscriptsTest {
  @Test
  void aLongLastLineLeavesRoomForTheLinesBeforeIt() {
    assertThat(Transcripts.of(List.of("<1\n>1\n".repeat(900) + "<last\n>" + "x".repeat(5000))))
        .contains("\n…\n")
        .endsWith(">1\n<last\n>" + "x".repeat(199) + "…\n");
  }

  @Test
  void theHalvesThatTheSandboxKeptAreNotJoinedIntoOneLine() {
    String start = "<1\n>" + "x".repeat(8188);
    String end = "y".repeat(8188) + "\n<2\n";
    Execution.Exchange kept = new Execution.Exchange((start + end).getBytes(UTF_8), false, false);
    assertThat(Transcripts.of(List.of(Transcripts.ofExchange(kept))))
        .isEqualTo("<1\n>" + "x".repeat(199) + "…\n…\n<2\n");
  }
}
