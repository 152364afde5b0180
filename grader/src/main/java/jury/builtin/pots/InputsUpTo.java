package jury.builtin.pots;

import java.util.AbstractList;
import java.util.stream.IntStream;
import jury.problem.ProblemInstance;

/**
 * All legal inputs with jugs up to some size, by the sum of their numbers. Each is made on demand.
 */
final class InputsUpTo extends AbstractList<ProblemInstance> {
  private static final int BITS = 7;
  private static final int MASK = (1 << BITS) - 1;

  /** The sum, A, B and C, packed in that order so that sorting orders by the sum. */
  private final int[] packed;

  InputsUpTo(int litres) {
    IntStream.Builder inputs = IntStream.builder();
    for (int a = 1; a <= litres; a++) {
      for (int b = 1; b <= litres; b++) {
        for (int c = 1; c <= Math.max(a, b); c++) {
          inputs.add((a + b + c) << (3 * BITS) | a << (2 * BITS) | b << BITS | c);
        }
      }
    }
    packed = inputs.build().sorted().toArray();
  }

  @Override
  public PotsPuzzle get(int index) {
    int input = packed[index];
    return new PotsPuzzle((input >> (2 * BITS)) & MASK, (input >> BITS) & MASK, input & MASK);
  }

  @Override
  public int size() {
    return packed.length;
  }
}
