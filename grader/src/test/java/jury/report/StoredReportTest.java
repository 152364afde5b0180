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
import java.util.function.UnaryOperator;
import jury.testing.Report;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reports that a release wrote must open, whole, in every later one. */
class StoredReportTest {
  @TempDir Path folder;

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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    interactive                      | true
    interactive, through named pipes | true
    interactive with talk.cpp        | true
    interactive.in and sum.out       |
    """)
  void theWordsOfAnOlderReportSayWhetherItIsInteractive(String io, Boolean interactive)
      throws IOException {
    StoredReport stored =
        edited("version-1-scoring.json", text -> text.replace("stdio, or sum.in and sum.out", io));
    assertThat(stored.metadata().problems().get(0).rules().interactive()).isEqualTo(interactive);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "\"rules\":{\"takes\":\"outputs\",\"outputMiB\":8,\"io\":\"stdio\",\"checker\":\"tokens\"},"
      })
  void aValidatorsMessageInAReportWithoutInputsIsNotForTheTeam(String rules) throws IOException {
    List<String> withheld = new ArrayList<>();
    edited(
            "version-1.json",
            text ->
                text.replace("\"kind\":\"pots\",", rules).replaceAll(",\"input\":\"[^\"]*\"", ""))
        .forEach(
            contestant ->
                contestant.problems().stream()
                    .flatMap(problem -> problem.results().stream())
                    .filter(result -> "".equals(result.teamMessage()))
                    .forEach(result -> withheld.add(result.caseId() + " " + result.verdict())));
    assertThat(withheld)
        .contains("sample/pots-000 WA")
        .allMatch(each -> each.startsWith("sample/pots"));
  }

  private StoredReport edited(String name, UnaryOperator<String> edit) throws IOException {
    String text =
        Files.readString(Workspace.PROJECT.resolve("grader/src/test/resources/reports/" + name));
    return new StoredReport(Files.writeString(folder.resolve(name), edit.apply(text)));
  }
}
