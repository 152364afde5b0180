package jury.judge;

import java.util.List;
import jury.model.ProblemResult;
import jury.model.Result;
import org.jspecify.annotations.Nullable;

/** A result for every case of a problem, and the program that earned them if it was one. */
public record Graded(ProblemResult.@Nullable ProgramRecord program, List<Result> results) {}
