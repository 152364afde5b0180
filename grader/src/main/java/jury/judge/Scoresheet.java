package jury.judge;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import jury.result.Result;
import jury.result.SubtaskResult;
import jury.verdict.Verdict;

/**
 * What follows from one contestant's results on one problem.
 *
 * @param results as they were given, unless a score out of its range made one a {@code JE}
 * @param groups the scores in the problem's own points, by group id; the whole problem's is under
 *     ""
 */
public record Scoresheet(
    Verdict verdict,
    BigDecimal score,
    List<SubtaskResult> subtasks,
    List<Result> results,
    Map<String, BigDecimal> groups) {}
