package jury.audit;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Iterator;
import java.util.List;
import jury.builtin.BuiltIn;
import jury.builtin.GeneratedCase;
import jury.builtin.Puzzle;

/**
 * Endless inputs for a stress test: case sets of successive seeds. Each has all the hard kinds, and
 * each is larger than the last, so that a fast program meets many random inputs too.
 */
public final class StressInputs implements Iterator<Puzzle> {
  private static final int LARGEST_SET = 8000;

  private final BuiltIn builtIn;
  private long seed;
  private int count = BuiltIn.DEFAULT_COUNT;
  private Iterator<String> inputs;

  public StressInputs(BuiltIn builtIn, long seed) {
    this.builtIn = builtIn;
    this.seed = seed;
    this.inputs = List.of(builtIn.sample().input()).iterator();
  }

  @Override
  public boolean hasNext() {
    return true;
  }

  @Override
  public Puzzle next() {
    if (!inputs.hasNext()) {
      inputs = builtIn.generate(seed++, count).stream().map(GeneratedCase::input).iterator();
      count = Math.min(LARGEST_SET, 4 * count);
    }
    return builtIn.parse(inputs.next().getBytes(US_ASCII));
  }
}
