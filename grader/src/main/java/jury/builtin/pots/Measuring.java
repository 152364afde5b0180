package jury.builtin.pots;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import jury.solver.Jugs;
import jury.solver.Operation;

/** How one Pots input behaves: the facts by which the generator chooses cases. */
record Measuring(int a, int b, int c, List<List<Operation>> shortest) {
  boolean possible() {
    return !shortest.isEmpty();
  }

  boolean tie() {
    return shortest.size() == 2;
  }

  /** The least count; 0 if there is none. */
  int steps() {
    return possible() ? shortest.get(0).size() : 0;
  }

  /**
   * Whether a search meets nearly every state first, so that any two that it confuses will do harm.
   */
  boolean needsNearlyEveryState() {
    return gcd() == 1 && steps() >= a + b - 8;
  }

  /**
   * Whether the only shortest way has two states whose digits read alike, as (1, 10) and (11, 0)
   * do.
   */
  boolean passesLookalikeStates() {
    return shortest.size() == 1
        && states().stream().map(jugs -> jugs.first() + "" + jugs.second()).distinct().count()
            < steps();
  }

  int gcd() {
    return BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).intValue();
  }

  /** Whether the only shortest sequence begins by filling this jug, 1 or 2. */
  boolean poursFrom(int jug) {
    return shortest.size() == 1
        && shortest.get(0).get(0) == (jug == 1 ? Operation.FILL_1 : Operation.FILL_2);
  }

  /** Whether the shortest sequence ends with the target in this jug, 1 or 2, alone. */
  boolean endsIn(int jug) {
    Jugs end = states().get(steps() - 1);
    return end.first() != end.second() && (jug == 1 ? end.first() : end.second()) == c;
  }

  /** Whether the jugs hold the target between them before either does alone. */
  boolean passesTargetAsTotal() {
    return possible()
        && states().stream().anyMatch(jugs -> jugs.first() + jugs.second() == c && !jugs.hold(c));
  }

  /** How many more steps it takes to pour the other way round; the input must be possible. */
  int detour() {
    boolean fromFirst = poursFrom(2);
    Jugs jugs = fromFirst ? Jugs.empty(a, b) : Jugs.empty(b, a);
    int steps = 0;
    for (; !jugs.hold(c); steps++) {
      if (jugs.first() == 0) {
        jugs = jugs.after(Operation.FILL_1);
      } else {
        jugs = jugs.after(jugs.second() == jugs.b() ? Operation.DROP_2 : Operation.POUR_1_2);
      }
    }
    return steps - steps();
  }

  private List<Jugs> states() {
    List<Jugs> states = new ArrayList<>();
    Jugs jugs = Jugs.empty(a, b);
    for (Operation operation : shortest.get(0)) {
      jugs = jugs.after(operation);
      states.add(jugs);
    }
    return states;
  }
}
