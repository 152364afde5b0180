package jury.contest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import jury.config.Keys;
import jury.config.NestedKeys;
import jury.config.Setting;
import jury.config.ValueType;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Makes the contest file's JSON Schema from the settings' declarations. */
class ContestSchemaTest {
  private static final String FILE = "docs/jury.schema.json";
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Workspace project = new Workspace(Workspace.PROJECT);

  @Test
  void theCommittedSchemaIsTheGeneratedOne() throws IOException {
    ObjectNode schema =
        JSON.createObjectNode()
            .put("$schema", "https://json-schema.org/draft/2020-12/schema")
            .put("title", "Jury contest file")
            .put(
                "description",
                "Paths start in the folder of this file. A key that is given overrides what a problem's folder says.");
    schema.setAll(map(Keys.OF_CONTEST, List.of()));
    for (Setting<?> either : List.of(Keys.PROBLEMS, Keys.ROUNDS)) {
      schema.withArray("oneOf").addObject().putPOJO("required", List.of(either.key()));
    }
    DefaultPrettyPrinter printer =
        new DefaultPrettyPrinter(
                Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
            .withObjectIndenter(new DefaultIndenter("  ", "\n"));
    String generated = JSON.writer(printer).writeValueAsString(schema) + "\n";
    if (Boolean.getBoolean("writeSchema")) {
      project.write(FILE, generated);
    }
    assertThat(project.read(FILE))
        .as(
            "to write it anew: mvn -pl grader -am test -Dtest=ContestSchemaTest -Dsurefire.failIfNoSpecifiedTests=false -DwriteSchema")
        .isEqualTo(generated);
  }

  @ParameterizedTest
  @CsvSource({
    "olympiad, 'scoring: min', 'scoring: best'",
    "two-days, 'rounds:', '#'",
    "hardening, 'folder:', 'folders:'"
  })
  void itAcceptsAnExampleButNotAMistakeInIt(String name, String right, String wrong) {
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(project.read(FILE));
    String example = project.read("examples/" + name + "/jury.yaml");
    assertThat(schema.validate(example, InputFormat.YAML)).isEmpty();
    assertThat(schema.validate(example.replace(right, wrong), InputFormat.YAML)).isNotEmpty();
  }

  private static ObjectNode map(List<Setting<?>> members, List<String> required) {
    ObjectNode map = typed("object").put("additionalProperties", false);
    if (!required.isEmpty()) {
      map.putPOJO("required", required);
    }
    for (Setting<?> member : members) {
      ObjectNode property = map.withObjectProperty("properties").putObject(member.key());
      if (!member.help().isEmpty()) {
        property.put("description", member.help());
      }
      property.setAll(schemaOf(member.type()));
    }
    return map;
  }

  private static ObjectNode schemaOf(ValueType<?> type) {
    if (type instanceof ValueType.Flag) {
      return typed("boolean");
    }
    if (type instanceof ValueType.Whole whole) {
      return within(typed("integer"), whole.least(), whole.most(), whole.unit());
    }
    if (type instanceof ValueType.Decimal decimal) {
      // YAML 1.1 takes 1e-6 for a text.
      ObjectNode number = typed("number", "string").put("pattern", "^-?[0-9.]+[eE][-+]?[0-9]+$");
      return within(number, decimal.least(), decimal.most(), decimal.unit());
    }
    if (type instanceof ValueType.Choice<?> choice) {
      return JSON.createObjectNode().set("enum", JSON.valueToTree(choice.words()));
    }
    if (type instanceof ValueType.Items || type instanceof ValueType.Patterns) {
      return typed("string", "number", "array").set("items", typed("string", "number"));
    }
    if (type instanceof ValueType.CheckerSource) {
      return map(Keys.OF_CHECKER, List.of(NestedKeys.SOURCE.key()))
          .setAll(typed("string", "object"));
    }
    if (type instanceof ValueType.LanguageEntries) {
      // An empty key takes away what the built-in language has.
      ObjectNode language = map(NestedKeys.OF_LANGUAGE, List.of());
      language.withArray("/properties/shortcut/enum").addNull();
      return typed("object").set("additionalProperties", language);
    }
    if (type instanceof ValueType.FilesById) {
      return typed("object").put("minProperties", 1).set("additionalProperties", typed("string"));
    }
    if (type instanceof ValueType.SharesByDelay) {
      ObjectNode share = typed("string").put("pattern", "%$");
      return typed("object").put("minProperties", 1).set("additionalProperties", share);
    }
    if (type instanceof ValueType.Nested nested) {
      ObjectNode one = map(nested.members(), nested.required());
      return switch (nested.shape()) {
        case ONE -> one;
        case ONE_OR_STDIO -> one.put("pattern", "^stdio$").setAll(typed("string", "object"));
        case BY_ID -> typed("object").put("minProperties", 1).set("additionalProperties", one);
        case LIST -> typed("array").set("items", one);
      };
    }
    return typed("string", "number");
  }

  private static ObjectNode typed(String... types) {
    return JSON.createObjectNode().putPOJO("type", types.length == 1 ? types[0] : types);
  }

  private static ObjectNode within(ObjectNode number, double least, double most, String unit) {
    number.put("minimum", plain(least)).put("maximum", plain(most));
    return unit.isEmpty() ? number : number.put("title", "In " + unit);
  }

  private static BigDecimal plain(double number) {
    return new BigDecimal(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
  }
}
