package jury.config;

import static java.util.Objects.requireNonNull;

import java.util.List;
import jury.text.Remedy;
import org.jspecify.annotations.Nullable;

/** Something that the organizer can state: by a key of the contest file, an option, or either. */
public final class Setting<T> {
  /** What an option is about. A command takes all the options of some topics. */
  public enum Topic {
    SUBMISSIONS,
    RULES,
    GENERATOR,
    SOLUTION,
    VALIDATOR
  }

  /** How a setting is given on the command line. The label stands for its value in the help. */
  public record Option(String name, String label, Topic topic) {}

  private final @Nullable String key;
  private final @Nullable Option option;
  private final ValueType<T> type;
  private final String help;

  Setting(@Nullable String key, @Nullable Option option, ValueType<T> type, String help) {
    this.key = key;
    this.option = option;
    this.type = type;
    this.help = help;
  }

  public static List<String> keysOf(List<Setting<?>> settings) {
    return settings.stream().map(Setting::key).toList();
  }

  public boolean hasKey() {
    return key != null;
  }

  public String key() {
    return requireNonNull(key);
  }

  public Option option() {
    return requireNonNull(option);
  }

  /** Its option as it is typed. */
  public String optionName() {
    return option().name();
  }

  public ValueType<T> type() {
    return type;
  }

  public String help() {
    return help;
  }

  /** This setting with a value, as the way out of a fault. */
  public Remedy remedy(String purpose, Object value) {
    return new Remedy(purpose, key(), value.toString());
  }

  String nameIn(Layer layer) {
    return layer.isOptions() ? optionName() : key();
  }

  /** Reads and checks its value; null if the layer gives none. */
  public @Nullable T readFrom(Layer layer) {
    return layer.written().has(nameIn(layer)) ? type.read(layer, nameIn(layer)) : null;
  }
}
