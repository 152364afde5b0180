package jury.builtin.pots;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import jury.builtin.CaseSets;
import jury.builtin.GeneratedCase;
import jury.builtin.InputStrategy;
import jury.builtin.SplitMix64;
import jury.solver.PotsSolver;

/**
 * The strategies of a Pots case set. Each asks for a behaviour and draws inputs until one shows it.
 * The most telling come first, for small counts. Any edit here changes the cases of every seed.
 */
final class PotsGenerator {
  private record Litres(int least, int most) {
    int draw(SplitMix64 random) {
      return random.between(least, most);
    }
  }

  private static final Litres ANY = new Litres(1, Pots.MAX_LITRES);
  private static final Litres SMALL = new Litres(1, 9);
  private static final Litres TWO_DIGITS = new Litres(10, 99);
  private static final Litres LARGE = new Litres(60, Pots.MAX_LITRES);
  private static final Litres LARGEST = new Litres(Pots.MAX_LITRES, Pots.MAX_LITRES);

  private final PotsSolver solver = new PotsSolver();
  private final List<InputStrategy> strategies = new ArrayList<>();

  private PotsGenerator() {
    fixed("the longest answer, 196 operations", 99, 100, 50);
    add("two shortest sequences, a long way", ANY, ANY, m -> m.tie() && m.steps() >= 40);
    add("impossible: even jugs, an odd target", ANY, ANY, m -> m.gcd() == 2 && !m.possible());
    fixed("the longest answer, with the jugs exchanged", 100, 99, 50);
    for (int jug = 1; jug <= 2; jug++) {
      addWithLarger(jug);
    }
    addTies();
    addImpossible();
    fixed("the smallest input", 1, 1, 1);
    fixed("the largest input", 100, 100, 100);
    add(
        "the jugs hold the target together before either does alone",
        ANY,
        ANY,
        Measuring::passesTargetAsTotal);
    add("jugs with a common factor", ANY, ANY, m -> m.gcd() > 2 && m.steps() >= 10);
    add(
        "one jug is a multiple of the other",
        ANY,
        ANY,
        m -> m.b() > 1 && m.gcd() == m.b() && m.steps() >= 4);
    add("a target of 1 litre, far away", LARGE, LARGE, m -> m.c() == 1 && m.steps() >= 80);
    add("a target of 99 litres", LARGE, LARGEST, m -> m.c() == 99 && m.steps() >= 20);
  }

  static List<GeneratedCase> generate(long seed, int count) {
    PotsGenerator generator = new PotsGenerator();
    InputStrategy filler = generator.strategy("random", ANY, ANY, m -> true);
    return CaseSets.draw(Pots.SAMPLE, generator.strategies, filler, seed, count);
  }

  /** The behaviours that have a mirror image, with the given jug as the larger one. */
  private void addWithLarger(int larger) {
    int smaller = 3 - larger;
    String large = "jug " + larger;
    String small = "jug " + smaller;
    for (Litres size : List.of(SMALL, LARGE)) {
      String kind = (size.equals(SMALL) ? "small" : "large") + " jugs: pour from ";
      int steps = size.equals(SMALL) ? 4 : 40;
      mirrored(
          larger,
          kind + "the larger, " + large,
          size,
          size,
          m -> m.steps() >= steps && m.poursFrom(larger));
      for (int end : List.of(larger, smaller)) {
        mirrored(
            larger,
            kind + "the smaller, " + small + ", and end in jug " + end,
            size,
            size,
            m -> m.steps() >= steps && m.poursFrom(smaller) && m.endsIn(end));
      }
    }
    for (int from : List.of(larger, smaller)) {
      mirrored(
          larger,
          large + " holds 100: a long way, pouring from jug " + from,
          LARGEST,
          LARGE,
          m -> m.steps() >= 150 && m.poursFrom(from));
      mirrored(
          larger,
          large + " holds 100 and the other very little: pour from jug " + from,
          LARGEST,
          new Litres(1, 3),
          m -> m.steps() >= 60 && m.poursFrom(from));
      mirrored(
          larger,
          large + " is larger: pouring from jug " + from + " wins by two steps",
          ANY,
          ANY,
          m -> m.steps() >= 6 && m.poursFrom(from) && m.detour() == 2);
    }
    mirrored(
        larger,
        "nearly every state, with a round number in the larger, " + large,
        ANY,
        TWO_DIGITS,
        m -> Math.max(m.a(), m.b()) % 10 == 0 && m.needsNearlyEveryState());
    mirrored(
        larger,
        "nearly every state, with a round number in the smaller, " + small,
        ANY,
        TWO_DIGITS,
        m -> Math.min(m.a(), m.b()) % 10 == 0 && m.needsNearlyEveryState());
    mirrored(
        larger,
        "two states whose digits read alike, " + large + " is larger",
        ANY,
        ANY,
        Measuring::passesLookalikeStates);
    mirrored(larger, "one operation: fill " + large + " with 100", LARGEST, ANY, m -> m.c() == 100);
    mirrored(
        larger,
        "one operation: fill the smaller, " + small,
        ANY,
        ANY,
        m -> m.c() == Math.min(m.a(), m.b()));
    mirrored(
        larger, "two operations: the difference stays in " + large, ANY, ANY, m -> m.steps() == 2);
  }

  private void addTies() {
    add("two shortest sequences, small jugs", SMALL, SMALL, m -> m.tie() && m.steps() > 1);
    add(
        "two shortest sequences: equal jugs, fill either",
        ANY,
        ANY,
        m -> m.tie() && m.steps() == 1);
    mirrored(1, "two shortest sequences, jug 1 is larger", ANY, ANY, Measuring::tie);
    mirrored(2, "two shortest sequences, jug 2 is larger", ANY, ANY, Measuring::tie);
  }

  private void addImpossible() {
    add(
        "impossible: an odd common factor",
        ANY,
        ANY,
        m -> m.gcd() % 2 == 1 && !m.possible() && m.gcd() < Math.min(m.a(), m.b()));
    add("impossible: equal jugs", ANY, ANY, m -> m.a() == m.b() && !m.possible());
    add("impossible: small jugs", SMALL, SMALL, m -> !m.possible());
    add(
        "impossible: all three numbers are even",
        ANY,
        ANY,
        m -> m.gcd() % 2 == 0 && m.c() % 2 == 0 && !m.possible());
    add(
        "impossible after the widest search, jug 1 holds 100",
        LARGEST,
        LARGE,
        m -> m.gcd() == 2 && !m.possible());
    add(
        "impossible after the widest search, jug 2 holds 100",
        LARGE,
        LARGEST,
        m -> m.gcd() == 2 && !m.possible());
  }

  private void mirrored(
      int larger, String description, Litres large, Litres small, Predicate<Measuring> wanted) {
    if (larger == 1) {
      add(description, large, small, m -> m.a() > m.b() && wanted.test(m));
    } else {
      add(description, small, large, m -> m.b() > m.a() && wanted.test(m));
    }
  }

  private void fixed(String description, int a, int b, int c) {
    strategies.add(new InputStrategy(description, random -> new PotsPuzzle(a, b, c)));
  }

  private void add(String description, Litres first, Litres second, Predicate<Measuring> wanted) {
    strategies.add(strategy(description, first, second, wanted));
  }

  private InputStrategy strategy(
      String description, Litres first, Litres second, Predicate<Measuring> wanted) {
    return new InputStrategy(
        description,
        random -> {
          while (true) {
            int a = first.draw(random);
            int b = second.draw(random);
            int c = random.between(1, Math.max(a, b));
            if (wanted.test(new Measuring(a, b, c, solver.shortestSequences(a, b, c)))) {
              return new PotsPuzzle(a, b, c);
            }
          }
        });
  }
}
