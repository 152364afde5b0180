package jury.bench.tuning;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareRunsTest {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({"120, 2, 1, SLOWER", "120, 19, 0, unclear"})
  void aSlowdownFails(double score, String error, int exit, String verdict) throws Exception {
    Path chart = folder.resolve("chart.svg");
    assertThat(
            compare(
                result("old", 100, "2", "ms/op"),
                result("new", score, error, "ms/op"),
                "--chart",
                chart.toString()))
        .isEqualTo(exit);
    assertThat(printed.toString(UTF_8)).contains("Some.work size=1", verdict);
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(chart.toFile())
                .getDocumentElement()
                .getTextContent())
        .contains(verdict);
  }

  @Test
  void refusesRunsThatCannotBeCompared() throws IOException {
    String old = result("old", 100, "2", "ms/op");
    assertThat(compare(old, result("throughput", 100, "2", "ops/s"))).isEqualTo(2);
    assertThat(compare(old, Files.writeString(folder.resolve("cut"), "[{").toString()))
        .isEqualTo(2);
  }

  private int compare(String... args) {
    return Tuning.run(
        new PrintStream(printed, true, UTF_8),
        Stream.concat(Stream.of("compare"), Stream.of(args)).toArray(String[]::new));
  }

  private String result(String file, double score, String error, String unit) throws IOException {
    return Files.writeString(
            folder.resolve(file),
            """
        [{"benchmark": "jury.bench.Some.work", "params": {"size": "1"},
          "primaryMetric": {"score": %s, "scoreError": %s, "scoreUnit": "%s"}}]
        """
                .formatted(score, error, unit))
        .toString();
  }
}
