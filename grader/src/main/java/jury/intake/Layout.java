package jury.intake;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import jury.model.Ignored;
import jury.model.Names;

/** One reading of a folder as contestants. */
record Layout(String description, List<Entrant> entrants, List<Ignored> ignored) {
  /** Gathers parts under their contestants' names. */
  static final class Builder {
    private final SortedMap<String, List<Entrant.Part>> parts = new TreeMap<>();
    private final List<Ignored> ignored = new ArrayList<>();

    void add(String contestant, Entrant.Part part) {
      parts.computeIfAbsent(contestant, unused -> new ArrayList<>()).add(part);
    }

    /**
     * A name that differs from an earlier folder's only in letter case or Unicode form is the same
     * person.
     */
    void addAll(Layout layout) {
      Set<String> own = layout.entrants().stream().map(Entrant::name).collect(Collectors.toSet());
      Map<String, String> earlier = new HashMap<>();
      parts.keySet().stream()
          .filter(name -> !own.contains(name))
          .forEach(name -> earlier.put(Names.fold(name), name));
      for (Entrant entrant : layout.entrants()) {
        String name =
            parts.containsKey(entrant.name())
                ? entrant.name()
                : requireNonNullElse(earlier.remove(Names.fold(entrant.name())), entrant.name());
        entrant.parts().forEach(part -> add(name, part));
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
