package jury.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.problem.CaseGroup;
import jury.text.UsageException;

/** Links and orders groups that name those which they require, and may name later ones. */
public final class Dependencies {
  /** A group that requires none yet, and the ids of those that it is to require. */
  public record Unlinked(CaseGroup group, List<String> requires) {}

  private final Map<String, Unlinked> byId = new LinkedHashMap<>();
  private final Set<String> entered = new HashSet<>();
  private final Map<String, CaseGroup> ordered = new LinkedHashMap<>();
  private final String file;

  private Dependencies(String file) {
    this.file = file;
  }

  /**
   * The groups in their own order, except that each follows those that it requires.
   *
   * @param file where they are stated, for messages
   */
  public static List<CaseGroup> inOrder(List<Unlinked> groups, String file) {
    Dependencies dependencies = new Dependencies(file);
    for (Unlinked each : groups) {
      if (dependencies.byId.put(each.group().id(), each) != null) {
        throw new UsageException(file + ": two subtasks are called " + each.group().id());
      }
    }
    groups.forEach(dependencies::place);
    return List.copyOf(dependencies.ordered.values());
  }

  private CaseGroup place(Unlinked unlinked) {
    CaseGroup group = unlinked.group();
    CaseGroup placed = ordered.get(group.id());
    if (placed != null) {
      return placed;
    }
    if (!entered.add(group.id())) {
      throw new UsageException(
          file + ": subtask " + group.id() + " depends on itself, directly or through others");
    }
    List<CaseGroup> requires = new ArrayList<>();
    for (String id : unlinked.requires()) {
      Unlinked required = byId.get(id);
      if (required == null) {
        throw new UsageException(
            file
                + ": subtask "
                + group.id()
                + " depends on "
                + id
                + ", which is no subtask with cases");
      }
      requires.add(place(required));
    }
    CaseGroup linked = group.requiring(requires);
    ordered.put(group.id(), linked);
    return linked;
  }
}
