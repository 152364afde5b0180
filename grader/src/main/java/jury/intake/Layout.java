package jury.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.model.Ignored;

/** One reading of a folder as contestants. */
record Layout(String description, List<Entrant> entrants, List<Ignored> ignored) {
  /** Gathers parts under their contestants' names. */
  static final class Builder {
    private final SortedMap<String, List<Entrant.Part>> parts = new TreeMap<>();
    private final List<Ignored> ignored = new ArrayList<>();

    void add(String contestant, Entrant.Part part) {
      parts.computeIfAbsent(contestant, unused -> new ArrayList<>()).add(part);
    }

    void addAll(Layout layout) {
      for (Entrant entrant : layout.entrants()) {
        entrant.parts().forEach(part -> add(entrant.name(), part));
      }
      ignored.addAll(layout.ignored());
    }

    void ignore(String path, String why) {
      ignored.add(new Ignored(path, why));
    }

    Layout build(String description) {
      List<Entrant> entrants = new ArrayList<>();
      parts.forEach((name, own) -> entrants.add(new Entrant(name, own)));
      return new Layout(description, entrants, ignored);
    }
  }
}
