package jury.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One problem's pairs: one for each two owners, unless both are references. */
public final class ProblemPairs {
  private final List<SimilarPair> pairs;

  ProblemPairs(List<SimilarPair> pairs) {
    this.pairs = new ArrayList<>(pairs);
  }

  /** Every pair, in the order in which the owners were given. There may be millions. */
  public Stream<SimilarPair> all() {
    return pairs.stream();
  }

  /** At most so many pairs, the most suspect first. */
  public List<SimilarPair> mostSuspect(int most) {
    return all().sorted(SimilarPair.MOST_SUSPECT_FIRST).limit(most).toList();
  }

  /** How many pairs have each similarity, in whole percent rounded down: 101 counts. */
  public long[] histogram() {
    long[] counts = new long[101];
    all().forEach(pair -> counts[(int) (pair.similarity() * 100)]++);
    return counts;
  }
}
