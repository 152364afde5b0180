package jury.settings;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import jury.text.FileNames;
import jury.text.Spelling;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A YAML map. Scalars keep the text that was written, so {@code 1E-6} and {@code no} stay as they
 * are. A key without a value reads as absent. Every fault is a {@link UsageException}.
 */
public final class Settings {
  private static final Pattern BARE =
      Pattern.compile(
          "(?!(?i:null)$)[\\p{L}\\p{N}_][\\p{L}\\p{N}_./-]*|\\.[./][\\p{L}\\p{N}_./-]*|\\.");

  private final String file;
  private final Map<String, NodeTuple> entries = new LinkedHashMap<>();

  private Settings(String file, @Nullable Node node) {
    this.file = file;
    if (node == null || node.getTag().equals(Tag.NULL)) {
      return;
    }
    if (!(node instanceof MappingNode map)) {
      throw new UsageException(place(node) + ": expected lines of \"key: value\"");
    }
    for (NodeTuple entry : map.getValue()) {
      String key = scalar(entry.getKeyNode());
      if (entries.put(key, entry) != null) {
        throw fault(key, "is given twice");
      }
    }
  }

  public static Settings empty() {
    return new Settings("", null);
  }

  public static Settings read(Path file) {
    return read(file, UnaryOperator.identity());
  }

  /** Reads a file after an edit to its text. */
  public static Settings read(Path file, UnaryOperator<String> edit) {
    return parse(FileNames.of(file), edit.apply(SettingsSizeLimiter.text(file)));
  }

  /** Parses text; the file's name is only for messages. */
  public static Settings parse(String file, String text) {
    LoaderOptions options = new LoaderOptions();
    options.setMergeOnCompose(true);
    options.setNestingDepthLimit(SettingsSizeLimiter.MAX_DEPTH);
    // These two give way to the limits that the parser counts against.
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    options.setCodePointLimit(Integer.MAX_VALUE);
    Parser parser =
        new CountingParser(
            new ParserImpl(new StreamReader(text), options), new SettingsSizeLimiter(file));
    try {
      return new Settings(file, new Composer(parser, new Resolver(), options).getSingleNode());
    } catch (MarkedYAMLException e) {
      throw new UsageException(
          file
              + ", line "
              + (e.getProblemMark().getLine() + 1)
              + ": not valid YAML: "
              + e.getProblem()
              + "; indent with spaces, and put a value that has any of { } * : # in quotes",
          e);
    } catch (YAMLException e) {
      throw new UsageException(file + ": not valid YAML: " + e.getMessage(), e);
    }
  }

  /**
   * Settings that were read in another way: maps, lists and single values. They have no lines, and
   * may have no file.
   */
  public static Settings of(String file, Map<String, ?> tree) {
    DumperOptions options = new DumperOptions();
    options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
    return new Settings(file, new Yaml(options).represent(tree));
  }

  /**
   * The options of a call, each with its value, or a list of them if it may be repeated. A fault
   * names only the option. This loads far less of the YAML library than {@link #of} does.
   */
  public static Settings ofOptions(Map<String, ?> options) {
    Settings settings = empty();
    for (Map.Entry<String, ?> option : options.entrySet()) {
      settings.entries.put(
          option.getKey(), new NodeTuple(node(option.getKey()), node(option.getValue())));
    }
    return settings;
  }

  private static Node node(Object value) {
    return value instanceof List<?> list
        ? new SequenceNode(
            Tag.SEQ, list.stream().map(Settings::node).toList(), DumperOptions.FlowStyle.FLOW)
        : new ScalarNode(Tag.STR, value.toString(), null, null, DumperOptions.ScalarStyle.PLAIN);
  }

  /** The same settings, whose faults are said to be in a part of the file, such as a task. */
  public Settings inPart(String part) {
    return overriddenBy(new Settings(file + ", " + part, null));
  }

  /** Any text as a YAML scalar on one line, in quotes only if it needs them. */
  public static String scalar(String text) {
    return BARE.matcher(text).matches() ? text : quoted(text);
  }

  /** Any text as a YAML scalar on one line. */
  public static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.codePoints()
        .forEach(
            point -> {
              String symbol = Character.toString(point);
              if (!Text.visible(symbol).equals(symbol)) {
                quoted.append(String.format(Locale.ROOT, "\\U%08X", point));
              } else {
                quoted.append(point == '"' || point == '\\' ? "\\" + symbol : symbol);
              }
            });
    return quoted.append('"').toString();
  }

  /** These settings on one line, if they hold only scalars and lists of them. */
  public String asFlow() {
    return keys().stream().map(key -> key + ": " + asFlow(key)).collect(joining(", ", "{", "}"));
  }

  private String asFlow(String key) {
    if (isList(key)) {
      return words(key).stream().map(Settings::quoted).collect(joining(", ", "[", "]"));
    }
    return has(key) ? quoted(text(key, "")) : "null";
  }

  public boolean isList(String key) {
    return value(key) instanceof SequenceNode;
  }

  public Set<String> keys() {
    return Collections.unmodifiableSet(entries.keySet());
  }

  public @Nullable String text(String key) {
    Node node = value(key);
    return node == null ? null : scalar(node);
  }

  public String text(String key, String absent) {
    return requireNonNullElse(text(key), absent);
  }

  /** A decimal number within a range. */
  public double number(String key, double absent, double least, double most) {
    return number(key, absent, least, most, "");
  }

  /** A decimal number within a range. The unit, such as "seconds", is only for messages. */
  public double number(String key, double absent, double least, double most, String unit) {
    String text = text(key);
    if (text == null) {
      return absent;
    }
    double number = Text.decimal(text);
    if (Double.isNaN(number)) {
      throw fault(
          key,
          "must be a number"
              + (unit.isEmpty() ? "" : " of " + unit + ",")
              + (unit.isEmpty() ? " such as 2 or 1.5" : " with no unit after it")
              + ", not \""
              + text
              + "\"");
    }
    if (number < least || number > most) {
      throw fault(
          key,
          "must be from "
              + BigDecimal.valueOf(least).stripTrailingZeros().toPlainString()
              + " to "
              + Text.number(most)
              + (unit.isEmpty() ? "" : " " + unit));
    }
    return number;
  }

  /** A whole number within a range, which must be there. */
  public int wholeNumber(String key, int least, int most) {
    if (!has(key)) {
      throw fault(key, "is missing");
    }
    return wholeNumber(key, least, least, most, "");
  }

  /** A whole number within a range. The unit, such as "MiB", is only for messages. */
  public int wholeNumber(String key, int absent, int least, int most, String unit) {
    double number = number(key, absent, least, most, unit);
    if (number != Math.rint(number)) {
      throw fault(key, "must be a whole number" + (unit.isEmpty() ? "" : " of " + unit));
    }
    return (int) number;
  }

  /** The name of a file with no folder, which must be there. */
  public String fileName(String key) {
    if (!FileNames.isFileName(text(key, ""))) {
      throw fault(key, "must be a file's name with no folder");
    }
    return text(key, "");
  }

  /** Compiles a regular expression that is written under a key. */
  public Pattern regex(String key, String regex, int flags) {
    try {
      return Pattern.compile(regex, flags);
    } catch (PatternSyntaxException e) {
      throw fault(key, "has " + regex + ", which is no regular expression: " + e.getDescription());
    }
  }

  /** These settings, with the keys of others in place of their own. */
  public Settings overriddenBy(Settings others) {
    Settings merged = new Settings(others.file.isEmpty() ? file : others.file, null);
    merged.entries.putAll(entries);
    merged.entries.putAll(others.entries);
    return merged;
  }

  /** Refuses any key but these. */
  public void allowOnly(Collection<String> known) {
    for (String key : keys()) {
      if (!known.contains(key)) {
        if (!has(key) && key.matches("[\\d-]+")) {
          throw fault(key, "stands alone; write a list in brackets, as in cases: [1, " + key + "]");
        }
        if (!has(key) && key.contains(" ")) {
          throw fault(key, "stands alone; between braces, put a text that has a comma in quotes");
        }
        throw fault(
            key,
            "is not a known key here" + Spelling.hintAndList(key, new TreeSet<>(known), "keys"));
      }
    }
  }

  /**
   * Refuses a key that has no value, and so would read as absent.
   *
   * @param mayBeEmpty lists and maps, for which nothing plainly means none
   */
  public void requireValues(String... mayBeEmpty) {
    for (String key : keys()) {
      if (!has(key) && !List.of(mayBeEmpty).contains(key)) {
        throw fault(key, "has no value; give it one, or remove it");
      }
    }
  }

  /**
   * Refuses any key but these in another judge's settings, where it may be a rule that Jury lacks.
   */
  public void refuseOthers(Collection<String> supported) {
    for (String key : keys()) {
      if (!supported.contains(key)) {
        throw fault(
            key,
            "is not a setting that Jury supports here, and it may change scores; if it does not, remove it");
      }
    }
  }

  /** One of some values, by the word that it prints as; null if the key is absent. */
  public <T> @Nullable T choice(String key, List<T> values) {
    String word = text(key);
    return word == null
        ? null
        : values.stream()
            .filter(value -> word.equalsIgnoreCase(value.toString()))
            .findFirst()
            .orElseThrow(
                () ->
                    fault(key, "must be " + Text.alternatives(values) + ", not \"" + word + "\""));
  }

  public @Nullable Boolean flag(String key) {
    String word = choice(key, List.of("true", "false", "yes", "no"));
    return word == null ? null : word.equals("true") || word.equals("yes");
  }

  public boolean has(String key) {
    return value(key) != null;
  }

  public boolean isSection(String key) {
    return value(key) instanceof MappingNode;
  }

  /** A list's items, or the parts of a scalar between commas. */
  public List<String> items(String key) {
    return value(key) instanceof ScalarNode scalar
        ? Text.split(scalar.getValue(), ',').stream().map(String::strip).toList()
        : words(key);
  }

  /** A list's items, or the words of a scalar. */
  public List<String> words(String key) {
    Node node = value(key);
    List<String> words = new ArrayList<>();
    if (node instanceof SequenceNode list) {
      for (Node item : list.getValue()) {
        words.add(scalar(item));
      }
    } else if (node != null) {
      words.addAll(Text.split(scalar(node).replace('\t', ' ').replace('\n', ' '), ' '));
    }
    return words;
  }

  /** A single value, and whether it stands in quotes, and so is no number. */
  public record Scalar(String text, boolean quoted) {}

  /** The items of each list in a list. */
  public List<List<Scalar>> rows(String key) {
    if (!(value(key) instanceof SequenceNode list)
        || !list.getValue().stream().allMatch(SequenceNode.class::isInstance)) {
      throw fault(key, "must be a list of lists");
    }
    return list.getValue().stream()
        .map(
            row ->
                ((SequenceNode) row)
                    .getValue().stream()
                        .map(item -> new Scalar(scalar(item), !((ScalarNode) item).isPlain()))
                        .toList())
        .toList();
  }

  /** The maps in a list; none if the key is absent. */
  public List<Settings> sections(String key) {
    if (has(key) && !isList(key)) {
      throw fault(key, "must be a list");
    }
    return value(key) instanceof SequenceNode list
        ? list.getValue().stream().map(item -> new Settings(file, item)).toList()
        : List.of();
  }

  /** The map under a key; empty if the key is absent. */
  public Settings section(String key) {
    return new Settings(file, value(key));
  }

  /** Works a key's value out. A fault in that is given the key's file and line. */
  public <T> T reading(String key, Supplier<T> step) {
    try {
      return step.get();
    } catch (UsageException e) {
      throw e.reworded(fault -> about(key, fault));
    }
  }

  /** An error about a key that is present, such as "must be a number". */
  public UsageException fault(String key, String complaint) {
    return new UsageException(about(key, complaint));
  }

  /** A sentence about a key, with its file and line. */
  public String about(String key, String remark) {
    NodeTuple entry = entries.get(key);
    String place = entry == null ? file : place(entry.getKeyNode());
    return (place.isEmpty() ? "" : place + ": ") + key + " " + remark;
  }

  private @Nullable Node value(String key) {
    NodeTuple entry = entries.get(key);
    return entry == null || entry.getValueNode().getTag().equals(Tag.NULL)
        ? null
        : entry.getValueNode();
  }

  private String scalar(Node node) {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue();
    }
    throw new UsageException(place(node) + ": expected a single value, not a list or map");
  }

  private String place(Node node) {
    return node.getStartMark() == null
        ? file
        : file + ", line " + (node.getStartMark().getLine() + 1);
  }
}
