package jury.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.result.CaseResult;
import org.jspecify.annotations.Nullable;

/**
 * Writes records as JSON objects, a field for each component that is not null. Jackson's mapper
 * does the same, but takes longer to start than a small contest takes to grade.
 */
final class RecordWriter {
  private static final ClassValue<List<Property>> PROPERTIES =
      new ClassValue<>() {
        @Override
        protected List<Property> computeValue(Class<?> type) {
          return Stream.of(type.getRecordComponents()).map(Property::of).toList();
        }
      };

  private final JsonGenerator json;

  /** Most results are a bare AC, the same for everybody, so each case's is encoded once. */
  private final Map<String, Encoded> accepted = new HashMap<>();

  private final Map<Enum<?>, SerializedString> words = new HashMap<>();

  private record Encoded(SerializedString text, long checksum) {}

  private record Property(SerializedString name, MethodHandle getter) {
    static Property of(RecordComponent component) {
      JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
      try {
        return new Property(
            new SerializedString(renamed == null ? component.getName() : renamed.value()),
            MethodHandles.publicLookup()
                .unreflect(component.getAccessor())
                .asType(MethodType.methodType(Object.class, Record.class)));
      } catch (IllegalAccessException e) {
        throw new IllegalArgumentException("only public records can be written", e);
      }
    }

    @Nullable Object in(Record owner) {
      try {
        return (Object) getter.invokeExact(owner);
      } catch (Throwable e) {
        throw new IllegalStateException("an accessor cannot fail", e);
      }
    }
  }

  RecordWriter(JsonGenerator json) {
    this.json = json;
  }

  /**
   * Writes a field, unless it is null. Takes the enclosing object's running checksum, and returns
   * it updated.
   */
  long field(long object, String name, @Nullable Object value) throws IOException {
    if (value == null) {
      return object;
    }
    json.writeFieldName(name);
    return Checksum.withField(object, name, value(value));
  }

  /** Returns its {@link Checksum}. An enum is written as it prints. */
  long value(Object value) throws IOException {
    if (value instanceof CaseResult result && result.isBare()) {
      Encoded bare = accepted.get(result.caseId());
      if (bare == null) {
        bare = encoded(result);
        accepted.put(result.caseId(), bare);
      }
      json.writeRawValue(bare.text());
      return bare.checksum();
    }
    return write(value);
  }

  private static Encoded encoded(Record record) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
      long checksum = new RecordWriter(out).write(record);
      out.flush();
      return new Encoded(new SerializedString(text.toString()), checksum);
    }
  }

  private long write(Object value) throws IOException {
    if (value instanceof String text) {
      json.writeString(text);
      return Checksum.of(text);
    }
    if (value instanceof Enum<?> constant) {
      SerializedString word =
          words.computeIfAbsent(constant, unused -> new SerializedString(constant.toString()));
      json.writeString(word);
      return Checksum.of(word.getValue());
    }
    if (value instanceof Record record) {
      return writeRecord(record);
    }
    if (value instanceof List<?> list) {
      return writeList(list);
    }
    if (value instanceof Map<?, ?> map) {
      return writeMap(map);
    }
    if (value instanceof Boolean flag) {
      json.writeBoolean(flag);
      return Checksum.of(flag);
    }
    double number = ((Number) value).doubleValue();
    json.writeNumber(value instanceof BigDecimal ? String.valueOf(number) : value.toString());
    return Checksum.of(number);
  }

  private long writeRecord(Record record) throws IOException {
    long sum = Checksum.EMPTY_OBJECT;
    json.writeStartObject();
    for (Property property : PROPERTIES.get(record.getClass())) {
      Object component = property.in(record);
      if (component != null) {
        json.writeFieldName(property.name());
        sum = Checksum.withField(sum, property.name().getValue(), value(component));
      }
    }
    json.writeEndObject();
    return sum;
  }

  private long writeList(List<?> list) throws IOException {
    long sum = Checksum.EMPTY_ARRAY;
    json.writeStartArray();
    for (Object item : list) {
      sum = Checksum.withItem(sum, value(item));
    }
    json.writeEndArray();
    return sum;
  }

  private long writeMap(Map<?, ?> map) throws IOException {
    long sum = Checksum.EMPTY_OBJECT;
    json.writeStartObject();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      sum = field(sum, entry.getKey().toString(), entry.getValue());
    }
    json.writeEndObject();
    return sum;
  }
}
