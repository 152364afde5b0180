package jury.similarity;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jury.similarity.ComparedProgram.Origin;
import jury.similarity.Person.Attempt;

/**
 * How unusual each feature of one problem's programs is: 1 if at most two people have it, and less
 * the more have it. People are counted, never programs. No weight is 0, so equal programs always
 * have something in common.
 */
final class Weights {
  private static final double OF_GIVEN_CODE = 0.001;

  /** Added to the field, since a handful who write alike do not show that everybody would. */
  private static final double UNSEEN_PEOPLE = 10;

  private final int[] features;
  private final double[] weights;
  private final double ofUnreached;

  Weights(List<Person> people, String problem) {
    features =
        people.stream()
            .flatMap(person -> person.attemptsAt(problem).stream())
            .flatMapToInt(attempt -> attempt.features().all())
            .sorted()
            .distinct()
            .toArray();
    double[] usersHere = new double[features.length];
    int[] usersElsewhere = new int[features.length];
    BitSet given = new BitSet();
    Set<Integer> counted = new HashSet<>();
    double field = 0;
    for (Person person : people) {
      BitSet here = new BitSet();
      BitSet elsewhere = new BitSet();
      for (Attempt attempt : person.attempts()) {
        BitSet used = attempt.program().problem().equals(problem) ? here : elsewhere;
        attempt.features().all().map(this::indexOf).filter(at -> at >= 0).forEach(used::set);
      }
      if (person.origin() == Origin.GIVEN) {
        given.or(here);
        given.or(elsewhere);
      } else {
        double share = counted.add(here.hashCode()) ? 1 : chanceOfEqual(here.cardinality());
        field += here.isEmpty() ? 0 : share;
        here.stream().forEach(at -> usersHere[at] += share);
        elsewhere.stream().forEach(at -> usersElsewhere[at]++);
      }
    }
    weights = new double[features.length];
    for (int at = 0; at < features.length; at++) {
      weights[at] = given.get(at) ? OF_GIVEN_CODE : 1;
      // What serves other problems too is a template or an idiom.
      weights[at] *= rarity(usersHere[at], field) / (1 + usersElsewhere[at]);
    }
    ofUnreached =
        people.stream()
            .filter(person -> person.origin() != Origin.GIVEN)
            .map(person -> person.attemptsAt(problem))
            .filter(attempts -> !attempts.isEmpty())
            .mapToDouble(attempts -> shareUnreached(attempts.get(0).features()))
            .average()
            .orElse(1);
  }

  /**
   * What a person counts for, from 0 to 1, if their program equals an earlier one. A long equal
   * program is a copy, and many copies must not make their code common.
   */
  private static double chanceOfEqual(int featureCount) {
    double tokens = featureCount / Features.PER_TOKEN;
    return Math.min(1, Math.pow(SimilarPair.TOKENS_BY_CHANCE / tokens, 3));
  }

  private double shareUnreached(Features program) {
    double unreached = sumOf(program.unreached());
    return unreached / (sumOf(program.reached()) + unreached);
  }

  private double sumOf(int[] some) {
    return Arrays.stream(some).mapToDouble(feature -> at(indexOf(feature))).sum();
  }

  /**
   * How far a program is taken to have a feature of code that its start never reaches: that code's
   * share of the average program. In a contest it is small, and such code is a template or padding.
   * Where the task was to write functions, it is nearly 1.
   */
  double ofUnreached() {
    return ofUnreached;
  }

  /** The inverse document frequency, scaled to 1, and squared as in the cosine of two texts. */
  private static double rarity(double users, double field) {
    if (users <= 2) {
      return 1;
    }
    return Math.pow(1 - Math.log(users - 1) / Math.log(field + UNSEEN_PEOPLE), 2);
  }

  int size() {
    return features.length;
  }

  /** Negative for a feature that no program for the problem has. */
  int indexOf(int feature) {
    return Arrays.binarySearch(features, feature);
  }

  double at(int index) {
    return index < 0 ? 0 : weights[index];
  }
}
