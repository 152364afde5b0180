package jury.config;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** The checked values that the organizer states. Of several for one setting, the last counts. */
public final class Values {
  public static final Values NONE = new Values(List.of());

  private record Stated(Setting<?> setting, Object value, Layer layer) {}

  private final List<Stated> stated;

  private Values(List<Stated> stated) {
    this.stated = stated;
  }

  /**
   * Reads these settings from a layer. A file may hold no other key.
   *
   * @param mayBeEmpty the keys of lists and maps, for which no value plainly means none
   * @throws UsageException naming the option, or the file and line
   */
  public static Values read(Layer layer, List<Setting<?>> settings, String... mayBeEmpty) {
    if (!layer.isOptions()) {
      layer.written().allowOnly(Setting.keysOf(settings));
      layer.written().requireValues(mayBeEmpty);
    }
    List<Stated> stated = new ArrayList<>();
    for (Setting<?> setting : settings) {
      Object value = setting.readFrom(layer);
      if (value != null) {
        stated.add(new Stated(setting, value, layer));
      }
    }
    return new Values(stated);
  }

  public Values overriddenBy(Values others) {
    return new Values(Stream.concat(stated.stream(), others.stated.stream()).toList());
  }

  public Values without(Setting<?> setting) {
    return new Values(stated.stream().filter(each -> each.setting() != setting).toList());
  }

  public Values only(List<Setting<?>> settings) {
    return new Values(stated.stream().filter(each -> settings.contains(each.setting())).toList());
  }

  /** These values with another for a setting, if it has one. */
  public <T> Values replacing(Setting<T> setting, T value) {
    Stated last = last(setting);
    if (last == null) {
      return this;
    }
    Stated other = new Stated(setting, requireNonNull(value), last.layer());
    return without(setting).overriddenBy(new Values(List.of(other)));
  }

  public boolean has(Setting<?> setting) {
    return last(setting) != null;
  }

  public <T> @Nullable T get(Setting<T> setting) {
    List<T> all = all(setting);
    return all.isEmpty() ? null : all.get(all.size() - 1);
  }

  public <T> T get(Setting<T> setting, T absent) {
    return requireNonNullElse(get(setting), absent);
  }

  /** The value of each layer that has one, the overridden first. */
  @SuppressWarnings("unchecked") // Each value was read by its setting's type.
  public <T> List<T> all(Setting<T> setting) {
    List<T> all = new ArrayList<>();
    for (Stated each : stated) {
      if (each.setting() == setting) {
        all.add((T) each.value());
      }
    }
    return all;
  }

  /** Works a value out, or returns null if there is none. A fault in that says where it stands. */
  public <T, R> @Nullable R map(Setting<T> setting, Function<T, R> step) {
    T value = get(setting);
    if (value == null) {
      return null;
    }
    Layer layer = requireNonNull(last(setting)).layer();
    return layer.written().reading(setting.nameIn(layer), () -> step.apply(value));
  }

  /** An error about a setting that has a value, which names its option, or its file and line. */
  public UsageException fault(Setting<?> setting, String complaint) {
    Layer layer = requireNonNull(last(setting)).layer();
    return layer.written().fault(setting.nameIn(layer), complaint);
  }

  private @Nullable Stated last(Setting<?> setting) {
    Stated last = null;
    for (Stated each : stated) {
      if (each.setting() == setting) {
        last = each;
      }
    }
    return last;
  }
}
