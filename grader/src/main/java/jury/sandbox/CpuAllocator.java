package jury.sandbox;

import java.util.concurrent.ThreadLocalRandom;

/** Deals out the processors evenly among the channels that are open. Thread-safe. */
final class CpuAllocator {
  private final int[] channels = new int[Runtime.getRuntime().availableProcessors()];

  /** Other gradings on this machine should not all begin with the same one. */
  private final int first = ThreadLocalRandom.current().nextInt(channels.length);

  synchronized int take() {
    int least = first;
    for (int step = 1; step < channels.length; step++) {
      int other = (first + step) % channels.length;
      if (channels[other] < channels[least]) {
        least = other;
      }
    }
    channels[least]++;
    return least;
  }

  synchronized void giveBack(int processor) {
    channels[processor]--;
  }
}
