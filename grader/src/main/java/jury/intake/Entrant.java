package jury.intake;

import java.util.List;
import jury.result.Ignored;
import org.jspecify.annotations.Nullable;

/** A contestant whose files have been located, but not yet looked at. */
public final class Entrant {
  private final Identity identity;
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

  Entrant(Identity identity, List<Part> parts, List<Ignored> ignored) {
    this.identity = identity;
    this.parts = parts;
    this.ignored = ignored;
  }

  public static Entrant withNoFiles(Identity identity) {
    return new Entrant(identity, List.of(), List.of());
  }

  /** The same files, as another's. */
  public Entrant as(Identity other) {
    return new Entrant(other, parts, ignored);
  }

  public Identity identity() {
    return identity;
  }

  public String name() {
    return identity.name();
  }

  List<Part> parts() {
    return parts;
  }

  /** Their files that the layout leaves out. */
  List<Ignored> ignored() {
    return ignored;
  }
}
