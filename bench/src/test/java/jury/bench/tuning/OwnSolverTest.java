package jury.bench.tuning;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import jury.bench.TtwoAlgorithm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnSolverTest {
  private static final Path EXAMPLES = Path.of("../examples/solvers");

  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      MyPots | return Math.min(right, left); | return right; | 1 2 2~It gives 4, where 1 is right.
      MyPots | return best[step]; | return rightwards[step]; | 1 2 2~Its 1 operations leave 1 and 0 litres.
      MyPots | new Operation[400] | new Operation[3] | It throws java.lang.ArrayIndexOutOfBoundsException
      MyTtwo | if (farmer == keptFarmer && cows == keptCows) | if (minute > 1000) | It gives 0, where
      """)
  void aWrongSolverGetsItsSmallestFailingInputAndNoTime(
      String example, String right, String wrong, String words) throws IOException {
    Path source =
        Files.writeString(
            folder.resolve(example + ".java"),
            Files.readString(EXAMPLES.resolve(example + ".java")).replace(right, wrong));
    assertThat(run(source)).isEqualTo(1);
    assertThat(printed.toString(UTF_8))
        .contains("is wrong, so it is not timed", words.replace('~', '\n'));
    assertThat(folder.resolve("out.json")).doesNotExist();
  }

  @Test
  void oneThatDoesNotEndIsNamedWithItsInput() throws InterruptedException {
    CountDownLatch released = new CountDownLatch(1);
    TtwoAlgorithm stuck =
        grid -> {
          try {
            released.await();
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
          return 0;
        };
    assertThat(SolverCheck.fault(stuck, Duration.ofMillis(100)).orElseThrow())
        .contains("F", "does not end within 0.1 s");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nonsense",
        "class Mine {}",
        "class Mine implements jury.bench.TtwoAlgorithm { Mine(int x) {} public long firstMeeting(jury.bench.BorderedGrid g) { return 0; } }"
      })
  void whatIsNoSolverIsRefused(String text) throws IOException {
    assertThat(run(Files.writeString(folder.resolve("Mine.java"), text))).isEqualTo(2);
  }

  private int run(Path source) {
    return Tuning.run(
        new PrintStream(printed, true, UTF_8),
        "run",
        "--solver",
        source.toString(),
        "--out",
        folder.resolve("out.json").toString());
  }
}
