package jury.format.lemon;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.settings.SettingsSizeLimiter;
import org.jspecify.annotations.Nullable;

/** Reads the JSON form of a contest as a stream, and keeps all but its stored results. */
record CdfJson(JsonParser json, SettingsSizeLimiter size) {
  private static final String STORED_RESULTS = "contestants";

  static Map<String, @Nullable Object> contest(InputStream in, SettingsSizeLimiter size)
      throws IOException {
    StreamReadConstraints limits =
        StreamReadConstraints.builder()
            .maxNestingDepth(SettingsSizeLimiter.MAX_DEPTH)
            .maxStringLength(SettingsSizeLimiter.MAX_BYTES)
            .build();
    JsonFactory factory =
        JsonFactory.builder()
            .streamReadConstraints(limits)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();
    try (JsonParser json = factory.createParser(in)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        throw new JsonParseException(json, "it does not begin with {");
      }
      Map<String, @Nullable Object> contest = new CdfJson(json, size).map();
      if (json.nextToken() != null) {
        throw new JsonParseException(json, "more follows its last }");
      }
      return contest;
    }
  }

  private @Nullable Object value() throws IOException {
    size.count(1, json.getTextLength());
    return switch (json.currentToken()) {
      case START_OBJECT -> map();
      case START_ARRAY -> list();
      case VALUE_NULL -> null;
      default -> json.getText();
    };
  }

  private Map<String, @Nullable Object> map() throws IOException {
    Map<String, @Nullable Object> map = new HashMap<>();
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      size.count(1, key.length());
      if (map.containsKey(key)) {
        throw new JsonParseException(json, "it has the key " + key + " twice");
      }
      json.nextToken();
      if (key.equals(STORED_RESULTS)) {
        json.skipChildren();
      } else {
        map.put(key, value());
      }
    }
    return map;
  }

  private List<@Nullable Object> list() throws IOException {
    List<@Nullable Object> list = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      list.add(value());
    }
    return list;
  }
}
