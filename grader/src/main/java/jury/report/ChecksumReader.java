package jury.report;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;

/** Works out the {@link Checksum} of JSON that is being read. */
final class ChecksumReader {
  private ChecksumReader() {}

  /** A number that no report can hold. */
  static final class NumberOutOfRange extends JsonParseException {
    NumberOutOfRange(JsonParser json) {
      super(json, "a number is out of range");
    }
  }

  static long read(JsonNode value) throws IOException {
    try (JsonParser json = value.traverse()) {
      json.nextToken();
      return read(json);
    }
  }

  /** Reads to the end of the value at whose start the parser stands. */
  static long read(JsonParser json) throws IOException {
    return switch (json.currentToken()) {
      case START_OBJECT -> object(json);
      case START_ARRAY -> array(json);
      case VALUE_STRING -> Checksum.of(json.getText());
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(json);
      case VALUE_TRUE, VALUE_FALSE -> Checksum.of(json.getBooleanValue());
      default -> Checksum.NULL;
    };
  }

  private static long object(JsonParser json) throws IOException {
    long sum = Checksum.EMPTY_OBJECT;
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      json.nextToken();
      sum = Checksum.withField(sum, name, read(json));
    }
    return sum;
  }

  private static long array(JsonParser json) throws IOException {
    long sum = Checksum.EMPTY_ARRAY;
    while (json.nextToken() != JsonToken.END_ARRAY) {
      sum = Checksum.withItem(sum, read(json));
    }
    return sum;
  }

  private static long number(JsonParser json) throws IOException {
    double number = json.getDoubleValue();
    if (!Double.isFinite(number) || (number == 0 && !isPlainZero(json.getText()))) {
      throw new NumberOutOfRange(json);
    }
    return Checksum.of(number);
  }

  /** Exact arithmetic on such a number as 1e-999999999 would not end. */
  private static boolean isPlainZero(String number) {
    return number.indexOf('e') < 0 && number.indexOf('E') < 0;
  }
}
