package jury.sandbox;

import java.util.concurrent.ThreadLocalRandom;

/** Deals out the processors evenly among the lines that are open. Thread-safe. */
final class CpuAllocator {
  private final int[] lines = new int[Runtime.getRuntime().availableProcessors()];

  /** Other gradings on this machine should not all begin with the same one. */
  private final int first = ThreadLocalRandom.current().nextInt(lines.length);

  synchronized int take() {
    int least = first;
    for (int step = 1; step < lines.length; step++) {
      int other = (first + step) % lines.length;
      least = lines[other] < lines[least] ? other : least;
    }
    lines[least]++;
    return least;
  }

  synchronized void giveBack(int processor) {
    lines[processor]--;
  }
}
