package jury.builtin;

import java.util.Collections;
import java.util.List;

/** The SplitMix64 generator. It is spelled out here so that no JDK can change a seed's cases. */
public final class SplitMix64 {
  private long state;

  public SplitMix64(long seed) {
    state = seed;
  }

  /** A number from 0 to bound - 1. */
  public int below(int bound) {
    state += 0x9E3779B97F4A7C15L;
    long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return (int) (((mixed ^ (mixed >>> 31)) >>> 1) % bound);
  }

  /** A number from least to most, both included. */
  public int between(int least, int most) {
    return least + below(most - least + 1);
  }

  public <T> T pick(List<T> items) {
    return items.get(below(items.size()));
  }

  public <T> void shuffle(List<T> items) {
    for (int last = items.size() - 1; last > 0; last--) {
      Collections.swap(items, last, below(last + 1));
    }
  }
}
