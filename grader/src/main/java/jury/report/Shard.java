package jury.report;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The share of a contest that a report covers.
 *
 * @param index from 1
 * @param roster a digest of all the contest's contestants, equal in shards that belong together
 */
public record Shard(int index, int count, String roster) {
  public Shard {
    requireNonNull(roster, "the shard lacks its roster");
    if (index < 1 || index > count) {
      throw new IllegalArgumentException("there is no shard " + index + "/" + count);
    }
  }

  /** Deals the contestants out in turn, so that shares differ by at most one. */
  public <T> List<T> shareOf(List<T> all) {
    return IntStream.range(0, all.size())
        .filter(place -> place % count == index - 1)
        .mapToObj(all::get)
        .toList();
  }

  public String name() {
    return index + "/" + count;
  }
}
