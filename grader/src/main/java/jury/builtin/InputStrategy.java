package jury.builtin;

import java.util.function.Function;
import jury.problem.ProblemInstance;

/** A way to draw inputs that show one behaviour, which the description names. */
public record InputStrategy(String description, Function<SplitMix64, ProblemInstance> draw) {}
