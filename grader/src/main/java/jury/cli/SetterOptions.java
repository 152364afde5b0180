package jury.cli;

import java.nio.file.Path;
import jury.contest.SetterFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that name a problem's reference solution and input validator. They go before a
 * contest file.
 */
final class SetterOptions {
  static final String VALIDATOR =
      "Reads an input, and exits with 0 or 42 if it is legal. Default: the problem's.";

  @Option(
      names = "--solution",
      paramLabel = "FILE",
      description = "Gives the answers. Default: the problem's main or first accepted program.")
  private @Nullable Path solution;

  @Option(names = "--validator", paramLabel = "FILE", description = VALIDATOR)
  private @Nullable Path validator;

  SetterFiles files(
      SetterFiles.@Nullable Command generator,
      @Nullable Integer minSize,
      @Nullable Integer maxSize) {
    return new SetterFiles(generator, minSize, maxSize, solution, validator);
  }
}
