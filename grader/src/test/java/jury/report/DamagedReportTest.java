package jury.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import jury.testing.Outcome;
import jury.testing.Workspace;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The stored reports, each time with one field removed, null, of another type or another value. */
class DamagedReportTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final String CHECKED = "version-1-checksum.json";
  private static final String UNCHECKED = "version-1-scoring.json";

  private final Workspace work;
  private final Random random = new Random(1);

  private enum Damage {
    REMOVED,
    NULL,
    WRONG_TYPE,
    OTHER_VALUE
  }

  DamagedReportTest(@TempDir Path root) {
    work = new Workspace(root);
    work.write("export.csv", "Student,ID,Section,Sums (1)\nPoints Possible,,,10.00\nann,1,A,\n");
  }

  /** Every field is damaged in every way. What opens must publish the same files as before. */
  @Test
  void anyDamageIsRefusedOrChangesNothing() throws IOException {
    JsonNode whole = stored(CHECKED);
    work.write("report.json", whole.toString());
    publish().exited(0);
    Map<String, String> expected = work.files("site");
    List<JsonPointer> fields = new ArrayList<>();
    collect(whole, JsonPointer.empty(), fields);
    assertThat(fields).hasSizeGreaterThan(200);
    for (JsonPointer field : fields) {
      for (Damage damage : Damage.values()) {
        work.write("report.json", damaged(whole, field, damage).toString());
        if (opens()) {
          publish().exited(0);
          assertThat(work.files("site")).as("%s %s", field, damage).isEqualTo(expected);
        }
      }
    }
  }

  /** With no checksum, another name or message is just another report, so only this can hold. */
  @ParameterizedTest
  @ValueSource(strings = {UNCHECKED, "version-1.json", "version-1-shard.json", CHECKED})
  void noDamageMakesACommandFail(String name) throws IOException {
    JsonNode whole = stored(name);
    work.write("whole.json", whole.toString());
    if (whole.has("shard")) {
      ((ObjectNode) whole.get("shard")).put("index", 1).put("count", 1);
    }
    List<JsonPointer> fields = new ArrayList<>();
    collect(whole, JsonPointer.empty(), fields);
    for (int round = 0; round < 100; round++) {
      JsonPointer field = pick(fields);
      Damage damage = pick(List.of(Damage.values()));
      work.write("report.json", damaged(whole, field, damage).toString());
      boolean opens = opens();
      Outcome compared = work.jury("compare", "@whole.json", "@report.json", "--json");
      for (Outcome outcome :
          List.of(
              publish(),
              compared,
              work.jury("merge", "@report.json", "--report", "@merged.json"))) {
        assertThat(outcome.err())
            .as("%s %s", field, damage)
            .doesNotContain("the judge failed", "\tat ");
        if (!opens) {
          assertThat(outcome.exited(2).out()).isEmpty();
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/problems/0/maxScore, 1000, other full marks",
    "/problems/0/scoring/scaledTo, 7, other full marks",
    "/contestants/0/problems/0/verdict, '\"CE\"', the verdict CE",
    "/contestants/0/problems/0/verdict, '\"SKIPPED\"', the verdict SKIPPED",
    "/contestants/0/problems/0/subtasks, [], other subtasks",
    "/contestants/0/problems/0/subtasks/0/maxScore, 1, an outcome of subtask",
    "/contestants/0/problems/0/results/0/fraction, 1e-999999999, out of range",
    "/problems/0/scoring/decimals, 2000000000, decimals"
  })
  void withNoChecksumWhatFollowsFromTheRestIsStillChecked(String field, String value, String words)
      throws IOException {
    work.write(
        "report.json",
        with(stored(UNCHECKED), JsonPointer.compile(field), NODES.rawValueNode(new RawValue(value)))
            .toString());
    publish().refused("report.json", words);
  }

  @Test
  void anotherSpellingOfTheSameJsonDoesNoHarmAndAnEditMustBeMeant() throws IOException {
    JsonNode whole = stored(CHECKED);
    String respelled =
        MAPPER
            .writerWithDefaultPrettyPrinter()
            .with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .with(JsonWriteFeature.ESCAPE_NON_ASCII)
            .writeValueAsString(MAPPER.treeToValue(whole, Object.class))
            .replace(".0,\n", ",\n")
            .replace("\n", "\r\n");
    assertThat(respelled).contains("\\u", "\"maxScore\" : 100,");
    work.write("report.json", respelled);
    publish().exited(0);
    ObjectNode renamed = ((ObjectNode) whole).put("title", "Another");
    work.write("report.json", renamed.toString());
    publish().refused("damaged or edited", "remove its field \"checksum\"");
    work.write("report.json", renamed.without("checksum").toString());
    publish().exited(0);
  }

  private boolean opens() {
    try {
      return new StoredReport(work.path("report.json")).metadata() != null;
    } catch (UsageException refusal) {
      return false;
    }
  }

  private Outcome publish() {
    return work.jury(
        "publish",
        "@report.json",
        "--out",
        "@site",
        "--reveal",
        "--each",
        "--gradebook",
        "@export.csv");
  }

  private JsonNode damaged(JsonNode whole, JsonPointer field, Damage damage) {
    JsonNode old = whole.at(field);
    return with(
        whole,
        field,
        switch (damage) {
          case REMOVED -> null;
          case NULL -> NODES.nullNode();
          case WRONG_TYPE ->
              pick(
                  Stream.<JsonNode>of(
                          NODES.textNode("x"),
                          NODES.numberNode(7),
                          NODES.booleanNode(true),
                          NODES.arrayNode(),
                          NODES.objectNode())
                      .filter(other -> other.getNodeType() != old.getNodeType())
                      .toList());
          case OTHER_VALUE -> otherValue(old);
        });
  }

  private JsonNode otherValue(JsonNode old) {
    if (old.isNumber()) {
      return NODES.numberNode(pick(List.of(old.asDouble() + 1, -1.0, 0.0, 0.5, 2e9, 1e308)));
    }
    if (old.isTextual()) {
      return NODES.textNode(
          pick(List.of(old.asText() + "x", "", "AC", "CE", "JE", "max", "sample/1")));
    }
    if (old instanceof ArrayNode array && !array.isEmpty()) {
      return random.nextBoolean() ? NODES.arrayNode() : array.deepCopy().add(array.get(0));
    }
    return old.isBoolean() ? NODES.booleanNode(!old.asBoolean()) : NODES.objectNode();
  }

  /** A copy with this value at a field, or for null without the field. */
  private static JsonNode with(JsonNode whole, JsonPointer field, @Nullable JsonNode value) {
    JsonNode copy = whole.deepCopy();
    JsonNode parent = copy.at(field.head());
    if (parent instanceof ArrayNode array) {
      array.remove(field.last().getMatchingIndex());
      if (value != null) {
        array.insert(field.last().getMatchingIndex(), value);
      }
    } else if (value == null) {
      ((ObjectNode) parent).remove(field.last().getMatchingProperty());
    } else {
      ((ObjectNode) parent).set(field.last().getMatchingProperty(), value);
    }
    return copy;
  }

  private static void collect(JsonNode node, JsonPointer at, List<JsonPointer> fields) {
    List<JsonPointer> children = new ArrayList<>();
    node.fieldNames().forEachRemaining(name -> children.add(at.appendProperty(name)));
    for (int index = 0; node.isArray() && index < node.size(); index++) {
      children.add(at.appendIndex(index));
    }
    for (JsonPointer child : children) {
      fields.add(child);
      collect(node.at(child.last()), child, fields);
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static JsonNode stored(String name) throws IOException {
    return MAPPER.readTree(
        Files.readString(Workspace.PROJECT.resolve("grader/src/test/resources/reports/" + name)));
  }
}
