import jury.bench.PotsAlgorithm;
import jury.solver.Jugs;
import jury.solver.Operation;

/**
 * A shortest sequence pours in one direction only, so this tries both directions and keeps the
 * shorter. Measure it with {@code bench/jmh run --solver examples/solvers/MyPots.java}.
 */
public class MyPots implements PotsAlgorithm {
  private final Operation[] rightwards = new Operation[400];
  private final Operation[] leftwards = new Operation[400];
  private Operation[] best = rightwards;

  @Override
  public int solve(int a, int b, int target) {
    int right = pour(a, b, target, true, rightwards);
    int left = right < 0 ? -1 : pour(a, b, target, false, leftwards);
    best = right <= left ? rightwards : leftwards;
    return Math.min(right, left);
  }

  @Override
  public Operation operation(int step) {
    return best[step];
  }

  /** Returns the number of steps, or -1 if both jugs are empty again first. */
  private static int pour(int a, int b, int target, boolean right, Operation[] steps) {
    Jugs jugs = Jugs.empty(a, b);
    int count = 0;
    do {
      if ((right ? jugs.second() - b : jugs.first() - a) == 0) {
        steps[count] = right ? Operation.DROP_2 : Operation.DROP_1;
      } else if ((right ? jugs.first() : jugs.second()) == 0) {
        steps[count] = right ? Operation.FILL_1 : Operation.FILL_2;
      } else {
        steps[count] = right ? Operation.POUR_1_2 : Operation.POUR_2_1;
      }
      jugs = jugs.after(steps[count++]);
    } while (!jugs.hold(target) && jugs.first() + jugs.second() > 0);
    return jugs.hold(target) ? count : -1;
  }
}
