package jury.judge;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import jury.problem.CaseGroup;
import jury.result.CaseResult;
import jury.result.SubtaskResult;
import jury.verdict.Verdict;

/**
 * What follows from one contestant's results on one problem.
 *
 * @param results as they were given, unless a score out of its range made one a {@code JE}
 * @param groups the score of each group that was reached, in the problem's own points
 */
public record ProblemScore(
    Verdict verdict,
    BigDecimal score,
    List<SubtaskResult> subtasks,
    List<CaseResult> results,
    Map<CaseGroup, BigDecimal> groups,
    LostPoints loss) {}
