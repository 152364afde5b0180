package jury.stress;

import jury.builtin.SplitMix64;

/**
 * The sizes that a generator is asked for. They climb from 1 again and again. The first climb goes
 * to the top; of the later ones every second goes to 10, every fourth to 100, and so on, since
 * small inputs are cheap and find most bugs.
 */
final class Sizes {
  private final SplitMix64 random;
  private long climb;
  private int last;

  Sizes(long seed) {
    random = new SplitMix64(seed);
  }

  /** The top may be lowered between calls. */
  int next(int top) {
    if (last >= topOfClimb(top)) {
      climb++;
      last = 0;
    }
    last = Math.min(topOfClimb(top), last + 1 + random.below(last / 2 + 1));
    return last;
  }

  private int topOfClimb(int top) {
    return (int) Math.min(top, Math.pow(10, 1 + Long.numberOfTrailingZeros(climb)));
  }
}
