package jury.problem;

import java.util.Map;
import java.util.Set;
import java.util.SortedMap;

/**
 * What a problem allows programs, and what it adds to them.
 *
 * @param languages the ids of those allowed; empty for all
 * @param included files that join every program, by language id or under {@link #ANY_LANGUAGE}
 * @param driverNames in a language with no main routine, an included file with such a stem is where
 *     the program starts
 * @param errorsCount whether standard error counts towards the output limit
 */
public record ProgramRules(
    Set<String> languages,
    int maxCodeBytes,
    Map<String, SortedMap<String, byte[]>> included,
    Set<String> driverNames,
    boolean errorsCount) {
  public static final String ANY_LANGUAGE = "default";
  public static final ProgramRules NONE =
      new ProgramRules(Set.of(), Sources.MAX_BYTES, Map.of(), Set.of(), false);

  public ProgramRules withLanguages(Set<String> allowed) {
    return new ProgramRules(allowed, maxCodeBytes, included, driverNames, errorsCount);
  }
}
