package jury.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProgressTest {
  @Test
  void aBarAppearsOnATerminalOnceWorkHasTakenAWhileAndIsThenErased() throws InterruptedException {
    ByteArrayOutputStream drawn = new ByteArrayOutputStream();
    PrintStream err = new PrintStream(drawn, true, UTF_8);
    try (Progress progress =
        new Progress(
            new Terminal(InputStream.nullInputStream(), err, err, false, true, Map.of()),
            "Grading",
            4)) {
      progress.step();
      for (int wait = 0; wait < 500 && drawn.size() == 0; wait++) {
        Thread.sleep(20);
      }
    }
    assertThat(drawn.toString(UTF_8)).contains("Grading", "1/4").endsWith(" \r");
  }
}
