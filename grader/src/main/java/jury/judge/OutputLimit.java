package jury.judge;

import static java.util.Comparator.comparingLong;

import java.util.Collections;
import jury.config.Keys;
import jury.problem.Case;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.storage.CaseFile;
import jury.text.UsageException;

/** Keeps the output limit from rejecting a right answer. */
public final class OutputLimit {
  private OutputLimit() {}

  /**
   * Raises the default output limit to twice the largest answer, and refuses a stated one that is
   * below an answer.
   */
  public static Problem fittedToAnswers(Problem problem) {
    Case largest = Collections.max(problem.cases(), comparingLong(each -> each.answer().size()));
    long bytes = largest.answer().size();
    int room = (int) Math.min(Limits.MAX_OUTPUT_MIB, (2 * bytes + (1 << 20) - 1) >> 20);
    if (problem.outputLimitStated() && bytes > problem.limits().outputBytes()) {
      throw new UsageException(
          CaseFile.nameOf(largest.answer())
              + " has "
              + bytes
              + " bytes, which is over the output limit of "
              + problem.limits().outputMiB()
              + " MiB",
          Keys.OUTPUT.remedy("to allow it", room));
    }
    return problem.outputLimitStated() || room <= problem.limits().outputMiB()
        ? problem
        : problem.withLimits(problem.limits().withOutputMiB(room));
  }
}
