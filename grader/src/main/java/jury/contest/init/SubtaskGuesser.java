package jury.contest.init;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.problem.Case;

/** The groups that the names of cases show, which may be meant as subtasks. */
final class SubtaskGuesser {
  /**
   * A folder; a number before letters, as in {@code 3a}; or a number before another, as in {@code
   * 1_02}.
   */
  private static final List<Shape> SHAPES =
      List.of(
          new Shape(Pattern.compile("(.+)/[^/]+"), "/*"),
          new Shape(Pattern.compile("(.*\\d)[a-z]?"), "?"),
          new Shape(Pattern.compile("(.*\\d[-_.])\\d+"), "*"));

  private record Shape(Pattern id, String wildcard) {}

  private SubtaskGuesser() {}

  /** For each group, the patterns that select its cases; empty if the names show none. */
  static List<List<String>> of(List<Case> cases) {
    List<String> ids = cases.stream().filter(each -> !each.sample()).map(Case::id).toList();
    for (Shape shape : SHAPES) {
      Map<String, Set<String>> groups = new LinkedHashMap<>();
      for (String id : ids) {
        Matcher name = shape.id().matcher(id);
        if (name.matches()) {
          groups.computeIfAbsent(name.group(1), unused -> new LinkedHashSet<>()).add(id);
        }
      }
      if (groups.size() > 1
          && groups.size() < ids.size()
          && groups.values().stream().mapToInt(Set::size).sum() == ids.size()) {
        return groups.entrySet().stream()
            .map(group -> patterns(group.getKey(), group.getValue(), shape, ids))
            .toList();
      }
    }
    return List.of();
  }

  /** One pattern with a wildcard if that selects just these, and otherwise their names. */
  private static List<String> patterns(
      String start, Set<String> members, Shape shape, List<String> all) {
    boolean exact =
        !members.contains(start)
            && all.stream()
                .filter(id -> id.startsWith(shape.wildcard().equals("/*") ? start + "/" : start))
                .allMatch(members::contains);
    return exact ? List.of(start + shape.wildcard()) : List.copyOf(members);
  }
}
