package jury.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.testing.Report;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reports that a release wrote must open, whole, in every later one. */
class StoredReportTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "version-1.json",
        "version-1-scoring.json",
        "version-1-checksum.json",
        "version-1-shard.json",
        "version-1-redacted.json",
        "version-1-equal-ids.json"
      })
  void readsEveryFieldOfAStoredReport(String name) throws IOException {
    Path file = Workspace.PROJECT.resolve("grader/src/test/resources/reports/" + name);
    StoredReport stored = new StoredReport(file);
    ByteArrayOutputStream again = new ByteArrayOutputStream();
    ReportWriter writer = new ReportWriter(again, stored.metadata());
    stored.forEach(writer::add);
    writer.finish(stored.metadata());
    assertThat(content(again.toString(UTF_8))).isEqualTo(content(Files.readString(file)));
  }

  private static JsonNode content(String report) {
    return ((ObjectNode) Report.parse(report).json()).without("checksum");
  }

  /**
   * Opening it counts it again. It was graded when requiring the subtask called sample also
   * required the samples.
   */
  @Test
  void aStoredScoreStillFollowsFromItsResults() throws IOException {
    StoredReport stored =
        new StoredReport(
            Workspace.PROJECT.resolve(
                "grader/src/test/resources/reports/version-1-equal-ids.json"));
    List<Double> scores = new ArrayList<>();
    stored.forEach(contestant -> scores.add(contestant.score()));
    assertThat(scores).containsExactly(30.0, 30.0);
  }
}
