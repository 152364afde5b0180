package jury.judge;

import java.util.List;
import jury.result.ProblemResult;
import jury.result.Result;
import org.jspecify.annotations.Nullable;

/** A result for each case of a problem, and the program that earned them if it was one. */
public record Graded(ProblemResult.@Nullable ProgramRecord program, List<Result> results) {}
