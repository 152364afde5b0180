package jury.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jury.text.UsageException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JmhJsonTest {
  private static final String RESULT =
      """
      {"benchmark": "A.b", "primaryMetric": {"score": 1.5, "scoreError": 0.1, "scoreUnit": "ms/op"}}""";

  private final Path file;

  JmhJsonTest(@TempDir Path folder) {
    file = folder.resolve("run.json");
  }

  @Test
  void whatIsWrittenIsReadBackAndHasWhatViewersNeed() throws IOException {
    List<Measurement> written =
        List.of(
            Measurement.ofRuns("sum.fast", Map.of("case", "1"), List.of(1.0, 2.0, 3.0), 0.95),
            Measurement.ofRuns("sum.once", Map.of(), List.of(7.0), 0.95));
    JmhJson.write(written, file);
    assertThat(JmhJson.read(file)).isEqualTo(written);

    JsonNode first = new ObjectMapper().readTree(file.toFile()).get(0);
    assertThat(first.fieldNames())
        .toIterable()
        .contains("mode", "threads", "forks", "measurementIterations", "secondaryMetrics");
    assertThat(first.at("/primaryMetric/rawData").toString()).isEqualTo("[[1.0,2.0,3.0]]");
    // Student's t for two degrees of freedom is 4.303 at 95%, and the deviation is 1.
    assertThat(first.at("/primaryMetric/scoreError").asDouble())
        .isCloseTo(4.303 / Math.sqrt(3), within(0.001));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[RESULT | is cut off",
        "[RESULT][RESULT] | is not JSON",
        "'' | holds no results",
        "[] | holds no results",
        "[RESULT, 1] | entry 2 lacks",
        "[RESULT, RESULT] | has A.b twice"
      })
  void refusesAFileThatIsNotOneRun(String text, String fault) throws IOException {
    assertRefused(text.replace("RESULT", RESULT), fault);
  }

  @Test
  void refusesAScoreWhoseMeaningIsUnknown() throws IOException {
    assertRefused("[" + RESULT.replace("1.5", "\"1,5\"") + "]", "not a number");
    assertRefused("[" + RESULT.replace("1.5", "-1") + "]", "not a number");
    assertRefused("[" + RESULT.replace("ms/op", "MB") + "]", "the unit \"MB\"");
  }

  private void assertRefused(String text, String fault) throws IOException {
    Files.writeString(file, text);
    assertThatThrownBy(() -> JmhJson.read(file))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(fault);
  }
}
