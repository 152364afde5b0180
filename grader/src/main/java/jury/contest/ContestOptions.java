package jury.contest;

import java.nio.charset.Charset;
import java.util.List;
import jury.contest.roster.RosterSettings;
import jury.contest.rules.CheckerFile;
import jury.contest.rules.CheckerOverride;
import jury.contest.rules.ProblemOverrides;
import jury.intake.layout.Layout;
import jury.language.Languages;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * What the command line says of a contest.
 *
 * @param problems the names given with {@code --problem}
 * @param plain whether folders are to be read as inputs and answers alone
 * @param rules for every problem
 * @param comparison for every plain folder that is no built-in problem's
 * @param checker for the one problem
 */
public record ContestOptions(
    List<String> problems,
    boolean plain,
    ProblemOverrides rules,
    CheckerOverride.@Nullable ComparisonOverride comparison,
    @Nullable CheckerFile checker,
    @Nullable Layout layout,
    @Nullable Charset zipEncoding,
    List<Languages.Changes> languages,
    RosterSettings people) {
  public static final ContestOptions NONE =
      new ContestOptions(
          List.of(),
          false,
          ProblemOverrides.NONE,
          null,
          null,
          null,
          null,
          List.of(),
          RosterSettings.NONE);

  /** The {@code --problem} that says that plain folders are to be compared with their answers. */
  public static final String TOKENS = "tokens";

  boolean saysTokens() {
    return problems.stream().anyMatch(TOKENS::equalsIgnoreCase);
  }

  /** The problems that are asked for by name. */
  List<String> named() {
    return problems.stream().filter(name -> !name.equalsIgnoreCase(TOKENS)).toList();
  }

  /**
   * An encoding by its name or, as Windows calls them, its number.
   *
   * @throws UsageException if there is none; the message follows the name of the key or option
   */
  public static Charset encoding(String name) {
    try {
      return Charset.forName(name.matches("\\d+") ? "cp" + name : name);
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          "must be an encoding such as GBK, Shift_JIS, cp866 or cp437, not \"" + name + "\"", e);
    }
  }
}
