package jury.intake;

import java.util.List;
import java.util.Map;
import jury.result.Ignored;
import org.jspecify.annotations.Nullable;

/** A contestant whose files have been located, but not yet looked at. */
public final class Entrant {
  private final String name;
  private final Map<String, String> columns;
  private final List<Part> parts;
  private final List<Ignored> ignored;

  /**
   * A file or folder of the contestant's.
   *
   * @param path where it lies in the submissions
   * @param problem the folded name of the problem that the layout says it is for, if any
   * @param label its name without the contestant's; empty if nothing else is in it
   */
  record Part(Entry entry, String path, @Nullable String problem, String label) {}

  Entrant(String name, Map<String, String> columns, List<Part> parts, List<Ignored> ignored) {
    this.name = name;
    this.columns = columns;
    this.parts = parts;
    this.ignored = ignored;
  }

  public String name() {
    return name;
  }

  /** What else the layout says of them, such as their room. */
  public Map<String, String> columns() {
    return columns;
  }

  List<Part> parts() {
    return parts;
  }

  /** Their files that the layout leaves out. */
  List<Ignored> ignored() {
    return ignored;
  }
}
