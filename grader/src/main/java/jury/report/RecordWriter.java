package jury.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.result.Result;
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
  private final Map<String, SerializedString> accepted = new HashMap<>();

  private final Map<Enum<?>, SerializedString> words = new HashMap<>();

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

  /** Writes nothing for null. */
  void field(String name, @Nullable Object value) throws IOException {
    if (value != null) {
      json.writeFieldName(name);
      value(value);
    }
  }

  /** An enum is written as it prints. */
  void value(Object value) throws IOException {
    if (value instanceof Result result && result.isBare()) {
      json.writeRawValue(accepted.computeIfAbsent(result.caseId(), unused -> encoded(result)));
    } else {
      write(value);
    }
  }

  private static SerializedString encoded(Record record) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
      new RecordWriter(out).write(record);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new SerializedString(text.toString());
  }

  private void write(Object value) throws IOException {
    if (value instanceof String text) {
      json.writeString(text);
    } else if (value instanceof Enum<?> constant) {
      json.writeString(
          words.computeIfAbsent(constant, unused -> new SerializedString(constant.toString())));
    } else if (value instanceof Record record) {
      json.writeStartObject();
      for (Property property : PROPERTIES.get(record.getClass())) {
        Object component = property.in(record);
        if (component != null) {
          json.writeFieldName(property.name());
          value(component);
        }
      }
      json.writeEndObject();
    } else if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object item : list) {
        value(item);
      }
      json.writeEndArray();
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        field(entry.getKey().toString(), entry.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Boolean flag) {
      json.writeBoolean(flag);
    } else {
      json.writeNumber(
          value instanceof BigDecimal exact
              ? String.valueOf(exact.doubleValue())
              : value.toString());
    }
  }
}
