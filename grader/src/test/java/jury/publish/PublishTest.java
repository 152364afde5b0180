package jury.publish;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import jury.testing.Published;
import jury.testing.Report;
import jury.testing.Workspace;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class PublishTest {
  private final Workspace work;

  PublishTest(@TempDir Path root) {
    work = Published.contest(root);
  }

  @Test
  void reportsThatDifferOnlyInSecretsPublishTheSameBytes() {
    for (String secret : List.of("one", "another")) {
      JsonNode report = ((ObjectNode) work.report().json()).without("checksum");
      for (JsonNode problem : report.get("problems")) {
        ((ObjectNode) problem).put("seed", secret);
        secretOnes(problem.get("cases"), "id")
            .forEach(
                each -> each.put("input", secret).put("answer", secret).put("description", secret));
      }
      for (JsonNode problem : report.findParents("results")) {
        ((ObjectNode) problem)
            .putObject("program")
            .put("path", secret)
            .put("language", "c")
            .put("compilerMessage", secret);
        problem
            .get("results")
            .forEach(
                result ->
                    ((ObjectNode) result).put("stderr", secret).put("fieldOfTheFuture", secret));

        secretOnes(problem.get("results"), "case")
            .forEach(
                result ->
                    result
                        .put("message", secret)
                        .put("output", secret)
                        .put("transcript", secret)
                        .put("teamMessage", secret)
                        .put("line", secret.length())
                        .put("judgeStopped", secret.equals("one"))
                        .putObject("difference")
                        .<ObjectNode>set("output", linesOf(result, secret))
                        .set("answer", linesOf(result, secret)));
      }
      report
          .get("contestants")
          .forEach(
              contestant ->
                  ((ObjectNode) contestant)
                      .withArray("ignored")
                      .addObject()
                      .put("path", secret)
                      .put("why", secret));
      work.write(secret + ".json", report.toString());
      work.jury("publish", "@" + secret + ".json", "--out", "@" + secret).exited(0);
      work.jury("publish", "@" + secret + ".json", "--out", "@revealed-" + secret, "--reveal")
          .exited(0);
    }
    assertThat(work.files("one")).containsOnlyKeys(Site.FILES).isEqualTo(work.files("another"));
    assertThat(work.files("revealed-one")).isNotEqualTo(work.files("revealed-another"));
  }

  private static ObjectNode linesOf(ObjectNode result, String secret) {
    return result
        .objectNode()
        .put("line", secret.length())
        .put("column", secret.length())
        .put("before", secret)
        .put("marked", secret)
        .put("after", secret)
        .put("ends", true);
  }

  @Test
  void thePublicReportKeepsVerdictsAndIsMarked() {
    publish();
    Report published = Report.parse(work.read("site/public-report.json"));
    assertThat(published.json().get("redacted").asBoolean()).isTrue();
    assertThat(published.verdict("bob", "pots-001")).isEqualTo("WA not_shortest");
    assertThat(work.files("site").toString())
        .doesNotContain("86 94 77", "160000", "private-notes", "meet at minute 49");
    work.jury("compare", "@report.json", "@site/public-report.json").exited(0);
    work.jury("publish", "@site/public-report.json", "--out", "@site", "--reveal")
        .refused("redacted");
    publish("--reveal");
    JsonNode revealed = Report.parse(work.read("site/public-report.json")).json();
    JsonNode full = work.report().json();
    full.findParents("attempts").forEach(problem -> ((ObjectNode) problem).remove("attempts"));
    ((ObjectNode) full).set("checksum", revealed.get("checksum"));
    assertThat(revealed).isEqualTo(full);
  }

  @Test
  void aSecretAnswerHandedInForTheSampleIsNotPublished() {
    work.write("subs/ann/pots-000.out", "2 DROP(2) DROP(1)");
    work.grade().exited(0);
    publish();
    assertThat(
            Report.parse(work.read("site/public-report.json"))
                .result("ann", "pots-000")
                .fieldNames())
        .toIterable()
        .containsExactly("case", "verdict", "reason");
  }

  @Test
  void anAppealShowsOneContestantAndOnlyTheCasesTheyFailed() {
    publish("--reveal", "--contestant", "队伍一");
    assertThat(work.files("site").toString())
        .contains("86 94 77", "cannot be measured")
        .doesNotContain("bob", "160000", "*...*.....");
    assertThat(work.read("site/scores.csv")).contains("2,队伍一,150");
    work.jury("publish", "@report.json", "--out", "@site", "--contestant", "nobody")
        .refused("no contestant \"nobody\"");
  }

  @Test
  void junitXmlIsWellFormedAndItsCountsAreRight() throws Exception {
    publish("--reveal");
    Document xml = junit();
    Element root = xml.getDocumentElement();
    assertThat(Stream.of("tests", "failures", "errors", "skipped").map(root::getAttribute))
        .containsExactly("20", "5", "0", "8");
    assertThat(
            Stream.of("testcase", "failure", "skipped", "script")
                .map(tag -> xml.getElementsByTagName(tag).getLength()))
        .containsExactly(20, 5, 8, 0);
    assertThat(root.getTextContent()).contains("</script><script>window.ran=1</script>\\x00");
  }

  @Test
  void namesStayTextInASpreadsheetAndInMarkdown() throws IOException {
    work.write("subs/a;@SUM(1) www.x.org/ttwo-001.out", "1");
    work.grade().exited(0);
    publish();
    String csv = work.read("site/scores.csv");
    assertThat(csv).startsWith("\uFEFFRank,Contestant,Score,pots,pots verdict");
    assertThat(CSVParser.parse(csv, CSVFormat.EXCEL).stream().map(row -> row.get(1)))
        .contains("队伍一", "'=1+1", "a;'@SUM(1) www.x.org");
    String summary = work.read("site/summary.md");
    assertThat(summary).doesNotContain("<img", "<script", "](", "www.x", "@SUM", "\033");
    assertThat(summary.lines().filter(line -> line.startsWith("|")))
        .hasSize(8)
        .allMatch(line -> line.replaceAll("[^|]", "").length() == 6);
  }

  @Test
  void aWideSpaceStaysInANameAndHidesNoFormulaOrCommand() {
    String name = "山田\u3000太郎";
    for (String each : List.of(name, "\u00A0=2", "\u00A0::stop")) {
      work.write("subs/" + each + "/ttwo-001.out", "1");
    }
    assertThat(work.grade().exited(0).out()).contains(name).doesNotContain("::stop");
    publish();
    assertThat(work.files("site").values()).allMatch(file -> file.contains(name));
    assertThat(work.read("site/scores.csv")).contains("'\u00A0=2");
  }

  @Test
  void aLargeContestFitsWhatCiSystemsAccept() throws Exception {
    JsonNode report = ((ObjectNode) work.report().json()).without(List.of("checksum", "standings"));
    JsonNode model = work.report().contestant("=1+1");
    model
        .findParents("case")
        .forEach(result -> ((ObjectNode) result).put("message", "x".repeat(2500)).remove("reason"));
    for (int team = 0; team < 2000; team++) {
      ((ObjectNode) report)
          .withArray("contestants")
          .add(model.<ObjectNode>deepCopy().put("name", team + "y".repeat(500)));
    }
    work.write("report.json", report.toString());
    publish("--reveal");
    assertThat(Files.size(work.path("site/junit.xml"))).isLessThan(30_000_000);
    assertThat(junit().getDocumentElement().getAttribute("tests"))
        .as("one for each contestant and problem")
        .isEqualTo("4010");
    assertThat(Files.size(work.path("site/summary.md"))).isLessThan(1 << 20);
    assertThat(work.read("site/summary.md"))
        .containsPattern("The last \\d+ contestants are left out");
  }

  @Test
  void replacesOnlyItsOwnFiles() {
    work.write("site/CNAME", "mine");
    publish();
    publish("--title", "Again");
    assertThat(work.files("site")).hasSize(6).containsEntry("CNAME", "mine");
    work.write("site/public-report.json", work.read("report.json"));
    work.jury("publish", "@site/public-report.json", "--out", "@site").refused("would be replaced");
    work.write("home/index.html", "mine");
    work.jury("publish", "@report.json", "--out", "@home")
        .refused("index.html was not written by jury publish");
  }

  @Test
  void readsAReportHoweverItWasSavedAndNamesWhatIsWrongWithOthers() {
    String report = work.read("report.json");
    work.write(
        "saved.json",
        ("\uFEFF" + work.report().json().toPrettyString().replace("\n", "\r\n"))
            .getBytes(UTF_16LE));
    work.jury("compare", "@report.json", "@saved.json").exited(0);
    Map<String, String> causes =
        new HashMap<>(
            Map.of(
                "",
                "is empty",
                "Rank,Name",
                "not valid JSON",
                "[]",
                "not a JSON object",
                "{\"name\": 1}",
                "no schemaVersion",
                "{\"problems\": 1, \"schemaVersion\": 2}",
                "newer Jury",
                report.replace("\"verdict\":\"WA\"", "\"verdict\":\"OK\""),
                "wrong type",
                report.replace("{\"case\":\"ttwo-001\",\"verdict\":\"AC\"}", ""),
                "one result for each case",
                report.replace("\"name\":\"bob\",", ""),
                "lacks a name"));
    IntStream.iterate(1, length -> length < report.length() - 1, length -> length + 397)
        .forEach(length -> causes.put(report.substring(0, length), "cut short"));
    causes.forEach(
        (text, cause) -> {
          work.write("bad.json", text);
          work.jury("publish", "@bad.json", "--out", "@site").refused("bad.json", cause);
        });
    assertThat(work.path("site")).doesNotExist();
  }

  private static Stream<ObjectNode> secretOnes(JsonNode list, String idField) {
    return list.valueStream()
        .filter(each -> !each.get(idField).asText().startsWith("sample/"))
        .map(ObjectNode.class::cast);
  }

  private Document junit() throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(work.path("site/junit.xml").toFile());
  }

  private void publish(String... options) {
    work.jury(
            Stream.concat(
                    Stream.of("publish", "@report.json", "--out", "@site"), Stream.of(options))
                .toArray(String[]::new))
        .exited(0);
  }
}
