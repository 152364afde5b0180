package jury.model;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A problem as its folder describes it.
 *
 * @param id its name in the report: the folder's name, unless that of a plain folder says nothing
 * @param cases in the order of their ids
 * @param seed what the cases were generated from, if known
 */
public record Problem(
    String id,
    Path folder,
    BuiltIn builtIn,
    List<Case> cases,
    @Nullable String seed,
    Limits limits) {
  public Problem withLimits(Limits other) {
    return new Problem(id, folder, builtIn, cases, seed, other);
  }

  /** The names by which contestants may call the problem. */
  public List<String> names() {
    return id.equals(builtIn.id()) ? List.of(id) : List.of(id, builtIn.id());
  }
}
