package jury.intake.handin;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.result.IgnoredFile;

/**
 * All that one contestant handed in, with every choice among their files made.
 *
 * @param attempts at least one at each problem, in the problems' order, and then the oldest first
 * @param unusable why something that looks like work is not graded, where that may cost points
 * @param ignored every file that is not used
 */
public record HandIn(
    ContestantInfo info, List<Attempt> attempts, List<String> unusable, List<IgnoredFile> ignored) {

  /** The latest work for each problem, in order. */
  public List<ProblemSubmission> work() {
    SortedMap<Integer, ProblemSubmission> latest = new TreeMap<>();
    attempts.forEach(attempt -> latest.put(attempt.problem(), attempt.work()));
    return List.copyOf(latest.values());
  }
}
