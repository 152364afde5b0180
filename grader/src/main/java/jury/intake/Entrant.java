package jury.intake;

import java.util.List;

/** A contestant whose files have been located but not yet looked at. */
public final class Entrant {
  private final String name;
  private final List<Part> parts;

  /**
   * A file or folder of the contestant's.
   *
   * @param path where it lies in the submissions
   * @param folders the folded names above it that may say which problem it is for
   * @param label its name without the contestant's; empty if nothing else is in it
   */
  record Part(Entry entry, String path, List<String> folders, String label) {}

  Entrant(String name, List<Part> parts) {
    this.name = name;
    this.parts = parts;
  }

  public String name() {
    return name;
  }

  List<Part> parts() {
    return parts;
  }
}
