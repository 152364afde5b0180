package jury.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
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
@RecordBuilder
public record LanguageRules(List<String> macros, double timeFactor, boolean globalsCountAsMemory)
    implements LanguageRulesBuilder.With {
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

  /** A problem's limits, as they are for programs in this language. */
  public Limits limitsFor(Limits usual) {
    return usual.withTimeMillis(Math.max(1, Math.round(usual.timeMillis() * timeFactor)));
  }
}
