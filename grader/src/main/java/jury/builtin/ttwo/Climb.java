package jury.builtin.ttwo;

import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import jury.builtin.SplitMix64;
import jury.solver.Grid;
import jury.solver.TtwoSolver;

/** Searches fields for a high score, by small edits. */
final class Climb {
  private static final int STEPS_BEFORE_RESTART = 100_000;

  private Climb() {}

  /**
   * Climbs from random fields until one reaches the goal. An edit is kept unless it falls a quarter
   * below the climb's best, which lets a climb leave small peaks.
   */
  static Field to(long goal, ToLongFunction<Field> score, SplitMix64 random) {
    while (true) {
      Field field = Field.random(random, random.between(8, 25));
      long best = 0;
      for (int stale = 0; stale < STEPS_BEFORE_RESTART; stale++) {
        Field next = field.mutated(random);
        long reached = score.applyAsLong(next);
        if (reached >= goal) {
          return next;
        }
        if (4 * reached >= 3 * best) {
          field = next;
        }
        if (reached > best) {
          best = reached;
          stale = 0;
        }
      }
    }
  }

  /**
   * Climbs to a first meeting at the given minute or later. A late meeting needs cycles whose
   * lengths share few factors, so their joint length guides the climb more than the meeting itself
   * does.
   */
  static Field toMeeting(int minute, TtwoSolver solver, SplitMix64 random) {
    return to(
        Long.MAX_VALUE,
        field -> {
          Grid grid = field.grid();
          long meeting = solver.firstMeeting(grid);
          if (meeting == TtwoSolver.NEVER || meeting >= minute) {
            return meeting == TtwoSolver.NEVER ? 0 : Long.MAX_VALUE;
          }
          return meeting
              + 4L * Math.min(Chase.jointPeriod(grid.farmer(), grid.cows()), minute + minute / 4);
        },
        random);
  }

  /** Tries a number of edits in a row, and keeps those after which the field is still wanted. */
  static Field wander(Field start, int edits, Predicate<Field> wanted, SplitMix64 random) {
    Field field = start;
    for (int edit = 0; edit < edits; edit++) {
      Field next = field.mutated(random);
      if (wanted.test(next)) {
        field = next;
      }
    }
    return field;
  }
}
