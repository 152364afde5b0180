package jury.format;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.problem.Group;
import jury.text.UsageException;

/** Orders groups that may require later ones. */
public final class Dependencies {
  private final Map<String, Group> byId = new LinkedHashMap<>();
  private final Set<String> entered = new HashSet<>();
  private final Map<String, Group> ordered = new LinkedHashMap<>();
  private final String file;

  private Dependencies(String file) {
    this.file = file;
  }

  /**
   * The groups in their own order, except that each follows those that it requires.
   *
   * @param file where they are stated, for messages
   */
  public static List<Group> inOrder(List<Group> groups, String file) {
    Dependencies dependencies = new Dependencies(file);
    for (Group group : groups) {
      if (dependencies.byId.put(group.id(), group) != null) {
        throw new UsageException(file + ": two subtasks are called " + group.id());
      }
    }
    groups.forEach(dependencies::place);
    return List.copyOf(dependencies.ordered.values());
  }

  private void place(Group group) {
    if (ordered.containsKey(group.id())) {
      return;
    }
    if (!entered.add(group.id())) {
      throw new UsageException(
          file + ": subtask " + group.id() + " depends on itself, directly or through others");
    }
    for (String id : group.requires()) {
      Group required = byId.get(id);
      if (required == null) {
        throw new UsageException(
            file
                + ": subtask "
                + group.id()
                + " depends on "
                + id
                + ", which is no subtask with cases");
      }
      place(required);
    }
    ordered.put(group.id(), group);
  }
}
