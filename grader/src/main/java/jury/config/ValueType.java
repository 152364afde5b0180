package jury.config;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.settings.Settings;

/**
 * How a setting's value is read and checked, alike from an option and from a key. These are records
 * and no lambdas, since every command loads them as it starts.
 */
public sealed interface ValueType<T> {
  /** Reads the value that a layer has under a name. */
  T read(Layer layer, String name);

  record Line() implements ValueType<String> {
    @Override
    public String read(Layer layer, String name) {
      return layer.written().text(name, "");
    }
  }

  record Flag() implements ValueType<Boolean> {
    @Override
    public Boolean read(Layer layer, String name) {
      return requireNonNull(layer.written().flag(name));
    }
  }

  /** The unit is only for messages. */
  record Decimal(double least, double most, String unit) implements ValueType<Double> {
    @Override
    public Double read(Layer layer, String name) {
      return layer.written().number(name, least, least, most, unit);
    }
  }

  record Whole(int least, int most, String unit) implements ValueType<Integer> {
    @Override
    public Integer read(Layer layer, String name) {
      return layer.written().wholeNumber(name, least, least, most, unit);
    }
  }

  /** One of some values, by the word that it prints as. */
  record Choice<T>(List<T> values) implements ValueType<T> {
    @Override
    public T read(Layer layer, String name) {
      return requireNonNull(layer.written().choice(name, values));
    }

    public List<String> words() {
      List<String> words = new ArrayList<>();
      for (T value : values) {
        words.add(String.valueOf(value));
      }
      return words;
    }
  }

  /** A list, or a line with commas. Its option may be repeated. */
  record Items() implements ValueType<List<String>> {
    @Override
    public List<String> read(Layer layer, String name) {
      return layer.written().items(name);
    }
  }

  /** A layout's patterns: one, or a list. Its option may be repeated. */
  record Patterns() implements ValueType<List<String>> {
    @Override
    public List<String> read(Layer layer, String name) {
      Settings written = layer.written();
      if (written.isSection(name)) {
        throw written.fault(name, "must be in quotes, as in " + name + ": \"{contestant}\"");
      }
      List<String> patterns =
          written.isList(name) ? written.words(name) : List.of(written.text(name, ""));
      if (patterns.isEmpty()) {
        throw written.fault(name, "lists none; give one, or remove it");
      }
      return patterns;
    }
  }

  /** An encoding by its name or, as Windows calls them, its number. */
  record Encoding() implements ValueType<Charset> {
    @Override
    public Charset read(Layer layer, String name) {
      String text = layer.written().text(name, "");
      try {
        return Charset.forName(text.matches("\\d+") ? "cp" + text : text);
      } catch (IllegalArgumentException e) {
        throw layer
            .written()
            .fault(
                name,
                "must be an encoding such as GBK, Shift_JIS, cp866 or cp437, not \"" + text + "\"");
      }
    }
  }

  record FilePath(boolean mustExist) implements ValueType<Path> {
    @Override
    public Path read(Layer layer, String name) {
      return mustExist ? layer.existingPath(name) : layer.path(name);
    }
  }

  /** Contest files by id, in their order. */
  record FilesById() implements ValueType<Map<String, Path>> {
    @Override
    public Map<String, Path> read(Layer layer, String name) {
      if (!layer.written().isSection(name) || layer.written().section(name).keys().isEmpty()) {
        throw layer
            .written()
            .fault(
                name,
                "must give each file under an id, as in " + name + ": {day1: day1/jury.yaml}");
      }
      Layer section = layer.section(name);
      section.written().requireValues();
      Map<String, Path> files = new LinkedHashMap<>();
      for (String id : section.written().keys()) {
        files.put(id, section.existingPath(id));
      }
      return files;
    }
  }

  record Command() implements ValueType<GeneratorCommand> {
    @Override
    public GeneratorCommand read(Layer layer, String name) {
      Settings written = layer.written();
      return written.reading(name, () -> GeneratorCommand.parse(written.text(name, ""), layer));
    }
  }

  /** A checker's source alone, or a map with its protocol, which has an option of its own. */
  record CheckerSource() implements ValueType<CheckerFile> {
    @Override
    public CheckerFile read(Layer layer, String name) {
      if (!layer.written().isSection(name)) {
        return new CheckerFile(
            layer.existingPath(name),
            layer.isOptions() ? Keys.CHECKER_PROTOCOL.readFrom(layer) : null);
      }
      Values details = Values.read(layer.section(name), Keys.OF_CHECKER);
      Path source = details.get(NestedKeys.SOURCE);
      if (source == null) {
        throw layer
            .written()
            .fault(
                name,
                "needs its source and protocol, as in {source: checker.cpp, protocol: testlib}");
      }
      return new CheckerFile(source, details.get(Keys.CHECKER_PROTOCOL));
    }
  }

  /** Languages by id: under the key, or in the file that the option names. */
  record LanguageEntries() implements ValueType<Layer> {
    @Override
    public Layer read(Layer layer, String name) {
      return layer.isOptions()
          ? new Layer(Settings.read(layer.path(name)), layer.folder(), false)
          : layer.section(name);
    }
  }

  /** Shares of a score by delay, as in {1d: 10%}. They are read where they are used. */
  record SharesByDelay() implements ValueType<Layer> {
    @Override
    public Layer read(Layer layer, String name) {
      if (!layer.written().isSection(name) || layer.written().section(name).keys().isEmpty()) {
        throw layer
            .written()
            .fault(name, "must say what each delay costs, as in " + name + ": {1d: 10%, 3d: 50%}");
      }
      return layer.section(name);
    }
  }

  /**
   * Maps with keys of their own, which are read where they are used, since they mean nothing until
   * the languages, cases or contestants are known. The value is the layer that has the key.
   */
  record Nested(Shape shape, List<Setting<?>> members, List<String> required)
      implements ValueType<Layer> {
    public enum Shape {
      ONE,
      ONE_OR_STDIO,
      BY_ID,
      LIST
    }

    @Override
    public Layer read(Layer layer, String name) {
      return layer;
    }
  }
}
