package jury.cli;

import java.nio.file.Path;
import jury.contest.load.BuiltIns;
import jury.contest.rules.SetterPrograms;
import jury.problem.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that name a problem's reference solution and input validator. They go before a
 * contest file.
 */
final class SetterOptions {
  static final String ON_BUILT_IN = "on a built-in problem, which vets and answers an input itself";
  static final String VALIDATOR =
      "Reads an input, and exits with 0 or 42 if it is legal. Default: the problem's.";

  @Option(
      names = "--solution",
      paramLabel = "FILE",
      description = "Gives the answers. Default: the problem's main or first accepted program.")
  private @Nullable Path solution;

  @Option(names = "--validator", paramLabel = "FILE", description = VALIDATOR)
  private @Nullable Path validator;

  /** Refuses those of them that are given. */
  void refuse(String why) {
    if (solution != null || validator != null) {
      throw GivenOptions.idle(solution != null ? "--solution" : "--validator", why);
    }
  }

  void refuseIfBuiltIn(Problem problem) {
    if (BuiltIns.of(problem) != null) {
      refuse(ON_BUILT_IN);
    }
  }

  SetterPrograms files(
      SetterPrograms.@Nullable Command generator,
      @Nullable Integer minSize,
      @Nullable Integer maxSize) {
    return new SetterPrograms(generator, minSize, maxSize, solution, validator);
  }
}
