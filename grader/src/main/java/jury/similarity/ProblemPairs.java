package jury.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.similarity.ComparedProgram.Origin;
import jury.similarity.Person.Attempt;

/**
 * One problem's pairs: one for each two owners, unless both are references. The similarity is the
 * weight of the shared features over the geometric mean of the two programs' weights. Pairs are not
 * stored, so each method scores them anew.
 */
public final class ProblemPairs {
  /**
   * A program counts as having at least about one unusual statement. Otherwise two obvious
   * solutions, written independently, would be wholly similar. Equal programs are exempt.
   */
  static final double LEAST_WEIGHT = 10 * Features.PER_TOKEN;

  private final Weights weights;
  private final List<Attempt> attempts = new ArrayList<>();

  /** Where each owner's attempts begin, and at last where they end. */
  private final List<Integer> starts = new ArrayList<>(List.of(0));

  private final double[] totals;

  /** For each feature, the attempts that have it, the last first. */
  private final int[][] users;

  ProblemPairs(List<Person> people, String problem, Weights weights) {
    this.weights = weights;
    for (Person person : people) {
      if (person.origin() != Origin.GIVEN && attempts.addAll(person.attemptsAt(problem))) {
        starts.add(attempts.size());
      }
    }
    int[] counts = new int[weights.size()];
    for (Attempt attempt : attempts) {
      Arrays.stream(attempt.features()).forEach(feature -> counts[weights.indexOf(feature)]++);
    }
    users = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
    totals = new double[attempts.size()];
    for (int attempt = 0; attempt < attempts.size(); attempt++) {
      for (int feature : attempts.get(attempt).features()) {
        int index = weights.indexOf(feature);
        users[index][--counts[index]] = attempt;
        totals[attempt] += weights.at(index);
      }
    }
  }

  /** Every pair, in the order in which the owners were given. There may be millions. */
  public Stream<SimilarPair> all() {
    return IntStream.range(0, starts.size() - 1).boxed().flatMap(this::withLaterOwners);
  }

  /** At most so many pairs, the most suspect first. */
  public List<SimilarPair> mostSuspect(int most) {
    PriorityQueue<SimilarPair> kept =
        new PriorityQueue<>(SimilarPair.MOST_SUSPECT_FIRST.reversed());
    all()
        .forEach(
            pair -> {
              if (kept.size() < most) {
                kept.add(pair);
              } else if (most > 0 && pair.suspicion() > kept.element().suspicion()) {
                kept.remove();
                kept.add(pair);
              }
            });
    return kept.stream().sorted(SimilarPair.MOST_SUSPECT_FIRST).toList();
  }

  /** How many pairs have each similarity, in whole percent rounded down: 101 counts. */
  public long[] histogram() {
    long[] counts = new long[101];
    all().forEach(pair -> counts[(int) (pair.similarity() * 100)]++);
    return counts;
  }

  private Stream<SimilarPair> withLaterOwners(int owner) {
    SimilarPair[] best = new SimilarPair[starts.size() - 1];
    int later = starts.get(owner + 1);
    for (int first = starts.get(owner); first < later; first++) {
      double[] shared = sharedWeights(attempts.get(first), later);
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
    boolean equal = attempts.get(first).wording() == attempts.get(second).wording();
    return Math.min(1, shared / (equal ? weight : Math.max(weight, LEAST_WEIGHT)));
  }

  /** What an attempt shares with each of those from that index on. */
  private double[] sharedWeights(Attempt attempt, int from) {
    double[] shared = new double[attempts.size()];
    for (int feature : attempt.features()) {
      int index = weights.indexOf(feature);
      double weight = weights.at(index);
      for (int user : users[index]) {
        if (user < from) {
          break;
        }
        shared[user] += weight;
      }
    }
    return shared;
  }
}
