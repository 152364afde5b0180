package jury.problem;

import java.util.List;

/**
 * A program that prints a new input.
 *
 * @param arguments with {@link #SEED} in some of them, and perhaps {@link #SIZE}
 * @param minSize the least size that it may be asked for
 */
public record Generator(JuryProgram program, List<String> arguments, int minSize, int maxSize) {
  public static final String SEED = "{seed}";
  public static final String SIZE = "{size}";
  public static final int USUAL_MAX_SIZE = 100;
  public static final int LARGEST_SIZE = 1_000_000_000;

  public boolean takesSize() {
    return takesSize(arguments);
  }

  public static boolean takesSize(List<String> arguments) {
    return arguments.stream().anyMatch(argument -> argument.contains(SIZE));
  }

  public List<String> argumentsFor(int seed, int size) {
    return arguments.stream()
        .map(
            argument ->
                argument.replace(SEED, String.valueOf(seed)).replace(SIZE, String.valueOf(size)))
        .toList();
  }
}
