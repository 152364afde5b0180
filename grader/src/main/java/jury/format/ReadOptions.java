package jury.format;

import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import jury.problem.LanguageLookup;
import jury.text.UsageException;

/**
 * What a format needs to know besides the folder.
 *
 * @param id the problem's name in the contest
 * @param origin the folder or file that the organizer gave
 * @param stated the rules that the organizer states, so that the format's own will not be used
 */
public record ReadOptions(
    String id,
    Path origin,
    Set<Rule> stated,
    LanguageLookup languages,
    PackageZips zips,
    Consumer<String> warnings) {

  /** A part of a problem that the contest file can state, and the line that does. */
  public enum Rule {
    CHECKING("compare: tokens, or checker: {source: FILE, protocol: NAME}"),
    SCORING("subtasks: {NAME: {points: N, cases: 1-5}}"),
    TIME("time: SECONDS"),
    MEMORY("memory: MIB"),
    IO("io: {input: FILE, output: FILE}"),
    LANGUAGES("languages: [c, cpp]"),
    INTERACTOR("interactor: {source: FILE, protocol: NAME}"),
    GRADERS("include: FOLDER");

    private final String line;

    Rule(String line) {
      this.line = line;
    }
  }

  public boolean states(Rule rule) {
    return stated.contains(rule);
  }

  /**
   * Refuses a setting that Jury cannot follow, unless the organizer has stated the rule that stands
   * in for it.
   */
  public void requireStandIn(Rule rule, String setting) {
    if (!states(rule)) {
      throw refusal(rule, setting);
    }
  }

  /** The refusal of a setting, with the line that would stand in for it. */
  public UsageException refusal(Rule rule, String setting) {
    return new UnsupportedProblemException(
        setting + ". In the contest file, this can stand in for it: " + rule.line);
  }
}
