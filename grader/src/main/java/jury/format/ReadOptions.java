package jury.format;

import java.util.function.Consumer;
import jury.problem.SourceNames;

/**
 * What a format needs to know besides the folder.
 *
 * @param id the problem's name in the contest
 * @param checkerReplaced whether the format's own way of checking will not be used
 * @param scoringReplaced whether its own way of scoring will not
 */
public record ReadOptions(
    String id,
    boolean checkerReplaced,
    boolean scoringReplaced,
    SourceNames languages,
    Consumer<String> warnings) {}
