package jury.intake.handin;

import java.util.List;
import jury.result.IgnoredFile;

/**
 * All that one contestant handed in, with every choice among the files of an attempt made.
 *
 * @param attempts for each problem in order, the oldest first; or only {@link Attempt#none}
 * @param unusable why something that looks like work is not graded, where that may cost points
 * @param ignored every file that is no part of an attempt
 */
public record HandIn(
    ContestantInfo info,
    List<List<Attempt>> attempts,
    List<String> unusable,
    List<IgnoredFile> ignored) {}
