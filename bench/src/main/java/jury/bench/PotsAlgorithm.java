package jury.bench;

import jury.solver.Operation;

/** A Pots solver that can be measured. One object gets all the queries, on one thread. */
public interface PotsAlgorithm {
  /**
   * The least number of operations after which a jug holds the target, or -1. Each number is from 1
   * to 100.
   */
  int solve(int a, int b, int target);

  /** One step, counted from 0, of any such sequence for the last query. */
  Operation operation(int step);
}
