package jury.intake.handin;

import java.util.List;
import jury.result.IgnoredFile;

/**
 * All that one contestant handed in, with every choice among their files made.
 *
 * @param work for each problem, in order
 * @param unusable why something that looks like work is not graded, where that may cost points
 * @param ignored every file that is not used
 */
public record HandIn(
    ContestantInfo identity,
    List<ProblemSubmission> work,
    List<String> unusable,
    List<IgnoredFile> ignored) {}
