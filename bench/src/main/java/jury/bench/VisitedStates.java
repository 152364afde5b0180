package jury.bench;

import jury.solver.TtwoSolver;

/**
 * The Tamworth Two as a good contestant writes it: minute by minute until the two meet or a joint
 * state repeats, with marks that need no clearing. It allocates nothing.
 */
final class VisitedStates implements TtwoAlgorithm {
  private static final int STATES = 4 * BorderedGrid.CELLS;
  private static final int[] STEPS = {-BorderedGrid.STRIDE, 1, BorderedGrid.STRIDE, -1};

  private final int[] marks = new int[STATES * STATES];
  private int mark;

  @Override
  public long firstMeeting(BorderedGrid grid) {
    boolean[] free = grid.free();
    int farmer = grid.farmer();
    int cows = grid.cows();
    int farmerHeading = 0;
    int cowsHeading = 0;
    mark++;
    for (int minute = 0; ; minute++) {
      if (farmer == cows) {
        return minute;
      }
      int joint = (4 * farmer + farmerHeading) * STATES + 4 * cows + cowsHeading;
      if (marks[joint] == mark) {
        return TtwoSolver.NEVER;
      }
      marks[joint] = mark;
      if (free[farmer + STEPS[farmerHeading]]) {
        farmer += STEPS[farmerHeading];
      } else {
        farmerHeading = (farmerHeading + 1) & 3;
      }
      if (free[cows + STEPS[cowsHeading]]) {
        cows += STEPS[cowsHeading];
      } else {
        cowsHeading = (cowsHeading + 1) & 3;
      }
    }
  }
}
