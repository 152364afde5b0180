package jury.model;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A problem as its folder describes it, whether it is built in, a package or plain files.
 *
 * @param id its name in the report: the folder's name, unless that of a plain folder says nothing
 * @param cases in the order of their ids
 * @param seed what the cases were generated from, if known
 */
public record Problem(
    String id,
    String title,
    Path folder,
    Validation validation,
    List<Case> cases,
    Group scoring,
    Limits limits,
    PackageRules rules,
    @Nullable String seed) {
  /** The built-in problem that this is, if any. */
  public @Nullable BuiltIn builtIn() {
    return validation instanceof Validation.Replay replay ? replay.builtIn() : null;
  }

  /**
   * Whether a contestant must solve a case. Samples may be left out, unless they are all there is.
   */
  public boolean demands(Case each) {
    return !each.sample() || hasOnlySamples();
  }

  /** Whether no case is secret. Samples come first, so the search starts at the end. */
  public boolean hasOnlySamples() {
    for (int index = cases.size() - 1; index >= 0; index--) {
      if (!cases.get(index).sample()) {
        return false;
      }
    }
    return true;
  }

  /** The names by which contestants may call the problem. */
  public List<String> names() {
    BuiltIn builtIn = builtIn();
    return builtIn == null || id.equals(builtIn.id()) ? List.of(id) : List.of(id, builtIn.id());
  }

  /** This problem with a time limit that is given, not derived. */
  public Problem withTime(long millis) {
    return new Problem(
        id,
        title,
        folder,
        validation,
        cases,
        scoring,
        limits.withTime(millis),
        rules.withTimeGiven(),
        seed);
  }

  public Problem withMemory(int mebibytes) {
    return new Problem(
        id, title, folder, validation, cases, scoring, limits.withMemory(mebibytes), rules, seed);
  }

  public Problem withValidation(Validation other) {
    return new Problem(id, title, folder, other, cases, scoring, limits, rules, seed);
  }
}
