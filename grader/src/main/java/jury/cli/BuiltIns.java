package jury.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import jury.model.BuiltIn;
import jury.model.UsageException;
import jury.pots.Pots;
import jury.ttwo.Ttwo;

/** The one list of built-in problems. */
public final class BuiltIns {
  public static final List<BuiltIn> ALL = List.of(new Pots(), new Ttwo());

  private BuiltIns() {}

  public static BuiltIn named(String id) {
    for (BuiltIn builtIn : ALL) {
      if (builtIn.id().equalsIgnoreCase(id)) {
        return builtIn;
      }
    }
    throw new UsageException(
        "there is no built-in problem \""
            + id
            + "\"; use "
            + ALL.stream().map(BuiltIn::id).collect(joining(" or ")));
  }
}
