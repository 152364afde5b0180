package jury.builtin;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import java.util.stream.Stream;
import jury.problem.ProblemInstance;

/**
 * The example, and then the hard inputs of one seed after another, with ever more random ones
 * between them.
 */
final class StressInputs implements Iterator<ProblemInstance> {
  /**
   * So that a fast program meets many ordinary inputs, and a slow one still meets the hard ones.
   */
  private static final int GROWTH = 4;

  private static final int MOST_RANDOM_FOR_EACH_HARD = 128;

  private final BuiltInProblem builtIn;
  private final SplitMix64 random;
  private final Queue<ProblemInstance> waiting = new ArrayDeque<>();
  private long seed;
  private int randomForEachHard = 1;

  StressInputs(BuiltInProblem builtIn, long seed) {
    this.builtIn = builtIn;
    this.seed = seed;
    random = new SplitMix64(~seed);
    waiting.add(builtIn.sample());
  }

  @Override
  public boolean hasNext() {
    return true;
  }

  @Override
  public ProblemInstance next() {
    if (waiting.isEmpty()) {
      for (GeneratedCase hard : builtIn.generate(seed++, BuiltInProblem.DEFAULT_COUNT)) {
        waiting.add(builtIn.parse(hard.input().getBytes(US_ASCII)));
        Stream.generate(() -> builtIn.random(random))
            .limit(randomForEachHard)
            .forEach(waiting::add);
      }
      randomForEachHard = Math.min(MOST_RANDOM_FOR_EACH_HARD, GROWTH * randomForEachHard);
    }
    return waiting.remove();
  }
}
