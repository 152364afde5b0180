package jury.contest;

import static java.util.stream.Collectors.joining;

import java.util.List;
import jury.builtin.BuiltIn;
import jury.builtin.pots.Pots;
import jury.builtin.ttwo.Ttwo;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** The one list of built-in problems. */
public final class BuiltIns {
  public static final List<BuiltIn> ALL = List.of(new Pots(), new Ttwo());

  private BuiltIns() {}

  /** The problem of this id, in any letter case; null if there is none. */
  public static @Nullable BuiltIn find(@Nullable String id) {
    for (BuiltIn builtIn : ALL) {
      if (builtIn.id().equalsIgnoreCase(id)) {
        return builtIn;
      }
    }
    return null;
  }

  public static BuiltIn named(String id) {
    BuiltIn builtIn = find(id);
    if (builtIn == null) {
      throw new UsageException(
          "there is no built-in problem \""
              + id
              + "\"; use "
              + ALL.stream().map(BuiltIn::id).collect(joining(" or ")));
    }
    return builtIn;
  }
}
