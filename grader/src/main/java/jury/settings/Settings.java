package jury.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import jury.model.Names;
import jury.model.Text;
import jury.model.UsageException;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A YAML map. Scalars keep the text that was written, so {@code 1E-6} and {@code no} stay as they
 * are. A key without a value reads as absent. Every fault is a {@link UsageException}.
 */
public final class Settings {
  private static final Resolver RESOLVER = new Resolver();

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
    try {
      return parse(
          Names.of(file), edit.apply(new String(Text.unmarked(Files.readAllBytes(file)), UTF_8)));
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
  }

  /** Parses text; the file's name is only for messages. */
  public static Settings parse(String file, String text) {
    LoaderOptions options = new LoaderOptions();
    options.setMergeOnCompose(true);
    try {
      return new Settings(
          file,
          new Composer(new ParserImpl(new StreamReader(text), options), RESOLVER, options)
              .getSingleNode());
    } catch (MarkedYAMLException e) {
      throw new UsageException(
          file
              + ", line "
              + (e.getProblemMark().getLine() + 1)
              + ": not valid YAML: "
              + e.getProblem(),
          e);
    } catch (YAMLException e) {
      throw new UsageException(file + ": not valid YAML: " + e.getMessage(), e);
    }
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
    String text = text(key);
    if (text == null) {
      return absent;
    }
    double number;
    try {
      number = new BigDecimal(text).doubleValue();
    } catch (NumberFormatException e) {
      throw fault(key, "must be a number such as 2 or 1.5, not \"" + text + "\"");
    }
    if (number < least || number > most) {
      throw fault(
          key,
          "must be from "
              + BigDecimal.valueOf(least).stripTrailingZeros().toPlainString()
              + " to "
              + Text.number(most));
    }
    return number;
  }

  /** These settings, with the keys of others in place of their own. */
  public Settings overriddenBy(Settings others) {
    Settings merged = new Settings(others.file.isEmpty() ? file : others.file, null);
    merged.entries.putAll(entries);
    merged.entries.putAll(others.entries);
    return merged;
  }

  /** Refuses any key but these. */
  public void allowOnly(Set<String> known) {
    for (String key : keys()) {
      if (!known.contains(key)) {
        throw fault(
            key, "is not a known key here; those are " + String.join(", ", new TreeSet<>(known)));
      }
    }
  }

  public boolean has(String key) {
    return value(key) != null;
  }

  public boolean isSection(String key) {
    return value(key) instanceof MappingNode;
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

  /** The map under a key; empty if the key is absent. */
  public Settings section(String key) {
    return new Settings(file, value(key));
  }

  /** An error about a key that is present, such as "must be a number". */
  public UsageException fault(String key, String complaint) {
    return new UsageException(about(key, complaint));
  }

  /** A sentence about a key, with its file and line. */
  public String about(String key, String remark) {
    NodeTuple entry = entries.get(key);
    return (entry == null ? file : place(entry.getKeyNode())) + ": " + key + " " + remark;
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
    return file + ", line " + (node.getStartMark().getLine() + 1);
  }
}
