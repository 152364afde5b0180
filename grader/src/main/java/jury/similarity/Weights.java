package jury.similarity;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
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

  Weights(List<Person> people, String problem) {
    features =
        people.stream()
            .flatMap(person -> person.attemptsAt(problem).stream())
            .flatMapToInt(attempt -> Arrays.stream(attempt.features()))
            .sorted()
            .distinct()
            .toArray();
    int[] usersHere = new int[features.length];
    int[] usersElsewhere = new int[features.length];
    BitSet given = new BitSet();
    int field = 0;
    for (Person person : people) {
      BitSet here = new BitSet();
      BitSet elsewhere = new BitSet();
      for (Attempt attempt : person.attempts()) {
        BitSet used = attempt.program().problem().equals(problem) ? here : elsewhere;
        Arrays.stream(attempt.features())
            .map(this::indexOf)
            .filter(at -> at >= 0)
            .forEach(used::set);
      }
      if (person.origin() == Origin.GIVEN) {
        given.or(here);
        given.or(elsewhere);
      } else {
        field += here.isEmpty() ? 0 : 1;
        here.stream().forEach(at -> usersHere[at]++);
        elsewhere.stream().forEach(at -> usersElsewhere[at]++);
      }
    }
    weights = new double[features.length];
    for (int at = 0; at < features.length; at++) {
      weights[at] = given.get(at) ? OF_GIVEN_CODE : 1;
      // What serves other problems too is a template or an idiom.
      weights[at] *= rarity(usersHere[at], field) / (1 + usersElsewhere[at]);
    }
  }

  /** The inverse document frequency, scaled to 1, and squared as in the cosine of two texts. */
  private static double rarity(int users, int field) {
    if (users <= 2) {
      return 1;
    }
    return Math.pow(1 - Math.log(users - 1.0) / Math.log(field + UNSEEN_PEOPLE), 2);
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
