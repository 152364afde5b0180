package jury.settings;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;

/**
 * Holds YAML to the limits of {@link SettingsSizeLimiter} before its tree is built. An alias counts
 * as all that it stands for, so no walk over the tree is longer than the limits allow.
 */
final class CountingParser implements Parser {
  private record Size(long values, long characters) {}

  /** A value that has begun, and what had been counted before it. */
  private record Open(@Nullable String anchor, Size before) {}

  /** That of a list or map that has an alias of itself in it. */
  private static final Size ENDLESS = new Size(Integer.MAX_VALUE, 0);

  private final Parser parser;
  private final SettingsSizeLimiter file;
  private final Deque<Open> open = new ArrayDeque<>();
  private final Map<String, Size> anchored = new HashMap<>();

  CountingParser(Parser parser, SettingsSizeLimiter file) {
    this.parser = parser;
    this.file = file;
  }

  @Override
  public boolean checkEvent(Event.ID choice) {
    return parser.checkEvent(choice);
  }

  @Override
  public Event peekEvent() {
    return parser.peekEvent();
  }

  @Override
  public Event getEvent() {
    Event event = parser.getEvent();
    if (event instanceof AliasEvent alias) {
      Size size = anchored.getOrDefault(alias.getAnchor(), new Size(1, 0));
      file.count(size.values(), size.characters());
    } else if (event instanceof ScalarEvent scalar) {
      begin(scalar, scalar.getValue().length());
      end();
    } else if (event instanceof CollectionStartEvent start) {
      begin(start, 0);
    } else if (event instanceof CollectionEndEvent) {
      end();
    }
    return event;
  }

  private void begin(NodeEvent value, int characters) {
    open.push(new Open(value.getAnchor(), new Size(file.values(), file.characters())));
    if (value.getAnchor() != null) {
      anchored.put(value.getAnchor(), ENDLESS);
    }
    file.count(1, characters);
  }

  private void end() {
    Open value = open.pop();
    if (value.anchor() != null) {
      anchored.put(
          value.anchor(),
          new Size(
              file.values() - value.before().values(),
              file.characters() - value.before().characters()));
    }
  }
}
