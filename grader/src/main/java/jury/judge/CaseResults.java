package jury.judge;

import java.util.List;
import jury.result.CaseResult;
import jury.result.ProblemResult;
import org.jspecify.annotations.Nullable;

/** A result for each case of a problem, and the program that earned them if it was one. */
public record CaseResults(
    ProblemResult.@Nullable ProgramRecord program, List<CaseResult> results) {}
