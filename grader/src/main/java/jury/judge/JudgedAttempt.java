package jury.judge;

import java.math.BigDecimal;
import jury.result.ProblemResult;

/**
 * What one attempt did on each case, and what the problem's own rules give for that.
 *
 * @param exactScore the result's score before it became a double, for sums
 * @param fullMarks whether no attempt can score more
 */
public record JudgedAttempt(ProblemResult result, BigDecimal exactScore, boolean fullMarks) {}
