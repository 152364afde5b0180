package jury.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.similarity.ComparedProgram.Origin;
import jury.similarity.Person.Attempt;

/**
 * One problem's pairs: one for each two owners, unless both are references. The similarity is the
 * weight of the shared features over the geometric mean of the two programs' weights. Pairs are not
 * stored, so each call of {@link #all} scores them anew.
 */
public final class ProblemPairs {
  /**
   * A program counts as having at least about two unusual statements. Otherwise two obvious
   * solutions, written independently, would be wholly similar. Equal programs are exempt.
   */
  static final double LEAST_WEIGHT = 20 * Features.PER_TOKEN;

  private final List<Attempt> attempts = new ArrayList<>();

  /** Where each owner's attempts begin, and at last where they end. */
  private final List<Integer> starts = new ArrayList<>(List.of(0));

  private final FeatureIndex index;
  private final double[] totals;

  ProblemPairs(List<Person> people, String problem, Weights weights) {
    for (Person person : people) {
      if (person.origin() != Origin.GIVEN && attempts.addAll(person.attemptsAt(problem))) {
        starts.add(attempts.size());
      }
    }
    index = new FeatureIndex(attempts.stream().map(Attempt::features).toList(), weights);
    totals = new double[attempts.size()];
    Arrays.setAll(totals, attempt -> index.sharedWeights(attempt, attempt)[attempt]);
  }

  /** Every pair, in the order in which the owners were given. There may be millions. */
  public Stream<SimilarPair> all() {
    return IntStream.range(0, starts.size() - 1).boxed().flatMap(this::withLaterOwners);
  }

  private Stream<SimilarPair> withLaterOwners(int owner) {
    SimilarPair[] best = new SimilarPair[starts.size() - 1];
    int later = starts.get(owner + 1);
    for (int first = starts.get(owner); first < later; first++) {
      double[] shared = index.sharedWeights(first, later);
      for (int other = owner + 1; other < best.length; other++) {
        for (int second = starts.get(other); second < starts.get(other + 1); second++) {
          SimilarPair pair =
              new SimilarPair(
                  attempts.get(first).program(),
                  attempts.get(second).program(),
                  similarity(first, second, shared[second]),
                  shared[second] / Features.PER_TOKEN);
          if (best[other] == null || pair.suspicion() > best[other].suspicion()) {
            best[other] = pair;
          }
        }
      }
    }
    return Arrays.stream(best, owner + 1, best.length)
        .filter(
            pair ->
                pair.first().origin() == Origin.CONTESTANT
                    || pair.second().origin() == Origin.CONTESTANT);
  }

  private double similarity(int first, int second, double shared) {
    double weight = Math.sqrt(totals[first] * totals[second]);
    boolean equal =
        attempts.get(first).features().wording() == attempts.get(second).features().wording();
    return Math.min(1, shared / (equal ? weight : Math.max(weight, LEAST_WEIGHT)));
  }
}
