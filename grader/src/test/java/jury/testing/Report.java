package jury.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/** A report as a user's script would see it. */
public record Report(JsonNode json) {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
          .getSchema(
              Uncheck.get(
                  () -> Files.readString(Workspace.PROJECT.resolve("docs/report.schema.json"))));

  public static Report parse(String text) {
    JsonNode json = Uncheck.get(() -> MAPPER.readTree(text));
    assertThat(SCHEMA.validate(json)).as("departures from the schema").isEmpty();
    return new Report(json);
  }

  public List<String> names() {
    return json.get("contestants")
        .valueStream()
        .map(contestant -> contestant.get("name").asText())
        .toList();
  }

  public JsonNode contestant(String name) {
    assertThat(names()).contains(name);
    return json.get("contestants").get(names().indexOf(name));
  }

  public double score(String name) {
    return contestant(name).get("score").asDouble();
  }

  /** The whole scoreboard. */
  public Map<String, Double> scores() {
    return names().stream().collect(Collectors.toMap(name -> name, this::score));
  }

  /** All of a contestant's results, problem after problem. */
  public List<JsonNode> results(String name) {
    return contestant(name)
        .get("problems")
        .valueStream()
        .flatMap(problem -> problem.get("results").valueStream())
        .toList();
  }

  /** The first result whose case ends with these characters. */
  public JsonNode result(String name, String caseEnding) {
    return results(name).stream()
        .filter(result -> result.get("case").asText().endsWith(caseEnding))
        .findFirst()
        .orElseThrow();
  }

  /** Such as "AC" or "WA malformed". */
  public String verdict(String name, String caseEnding) {
    JsonNode result = result(name, caseEnding);
    return (result.get("verdict").asText() + " " + result.path("reason").asText()).strip();
  }

  public String message(String name, String caseEnding) {
    return result(name, caseEnding).path("message").asText();
  }

  /** Each contestant's verdict and reason on their first case. */
  public Map<String, String> firstVerdicts() {
    return names().stream().collect(Collectors.toMap(name -> name, name -> verdict(name, "")));
  }

  /** A contestant's ignored files, as "path: why". */
  public List<String> ignored(String name) {
    return contestant(name)
        .get("ignored")
        .valueStream()
        .map(file -> file.get("path").asText() + ": " + file.get("why").asText())
        .toList();
  }
}
