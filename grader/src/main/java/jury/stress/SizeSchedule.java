package jury.stress;

import jury.builtin.SplitMix64;

/**
 * The sizes that a generator is asked for, in ascending sweeps from the least. The first sweep
 * doubles up to the greatest. Of the later ones, half cover 10 sizes, a quarter 100, and so on,
 * since small inputs are cheap and find most bugs.
 */
final class SizeSchedule {
  private final SplitMix64 random;
  private final int below;
  private long climb;
  private int last;

  SizeSchedule(long seed, int least) {
    below = least - 1;
    random = new SplitMix64(seed);
  }

  /** The top may be lowered between calls. */
  int next(int top) {
    if (last >= heightOfClimb(top)) {
      climb++;
      last = 0;
    }
    last =
        Math.min(heightOfClimb(top), last + 1 + (climb == 0 ? last : random.below(last / 2 + 1)));
    return below + last;
  }

  private int heightOfClimb(int top) {
    return (int) Math.min(top - below, Math.pow(10, 1 + Long.numberOfTrailingZeros(climb)));
  }
}
