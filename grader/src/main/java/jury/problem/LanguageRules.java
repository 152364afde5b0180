package jury.problem;

import java.util.List;
import java.util.Map;

/**
 * How a problem's judge treats the programs of one language.
 *
 * @param macros the names that it defines: macros, or what the language has in their place
 * @param timeFactor multiplies every time limit
 * @param globalsCountAsMemory whether a native program's global variables count as memory even if
 *     it never touches them
 */
public record LanguageRules(List<String> macros, double timeFactor, boolean globalsCountAsMemory) {
  public static final double LEAST_TIME_FACTOR = 0.1;
  public static final double GREATEST_TIME_FACTOR = 100;

  /** No macro, the problem's own time limit, and only the memory that is used. */
  public static final LanguageRules PLAIN = new LanguageRules(List.of(), 1, false);

  /** By language, for a problem that has no judge of its own. */
  public static final Map<String, LanguageRules> USUAL =
      Map.of(
          ProgramRules.ANY_LANGUAGE,
          PLAIN.withMacros(List.of("ONLINE_JUDGE")),
          "rust",
          PLAIN.withMacros(List.of("ONLINE_JUDGE", "online_judge")));

  public LanguageRules withMacros(List<String> names) {
    return new LanguageRules(names, timeFactor, globalsCountAsMemory);
  }

  public LanguageRules withTimeFactor(double factor) {
    return new LanguageRules(macros, factor, globalsCountAsMemory);
  }

  public LanguageRules countingGlobals() {
    return new LanguageRules(macros, timeFactor, true);
  }

  /** A problem's limits, as they are for programs in this language. */
  public Limits limitsFor(Limits usual) {
    return usual.withTime(Math.max(1, Math.round(usual.timeMillis() * timeFactor)));
  }
}
