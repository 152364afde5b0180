package jury.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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

  private record Property(SerializedString name, Field field) {
    static Property of(RecordComponent component) {
      try {
        Field field = component.getDeclaringRecord().getDeclaredField(component.getName());
        field.setAccessible(true);
        JsonProperty renamed = field.getAnnotation(JsonProperty.class);
        return new Property(
            new SerializedString(renamed == null ? field.getName() : renamed.value()), field);
      } catch (NoSuchFieldException e) {
        throw new IllegalStateException("every component has a field", e);
      }
    }

    @Nullable Object in(Record owner) {
      try {
        return field.get(owner);
      } catch (IllegalAccessException e) {
        throw new IllegalStateException("the field was made accessible", e);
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
    if (value instanceof String || value instanceof Enum) {
      json.writeString(value.toString());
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
