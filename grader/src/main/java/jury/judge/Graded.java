package jury.judge;

import jury.model.ProblemResult;
import org.jspecify.annotations.Nullable;

/** The outcome of one problem, and the program that earned it if it was one. */
public record Graded(ProblemResult.@Nullable ProgramRecord program, Scorer.Tally tally) {}
