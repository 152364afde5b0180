package jury.bench;

import java.util.List;
import jury.solver.Grid;

/**
 * A 10 × 10 grid inside a border of obstacles, with its cells numbered row by row. It is what a
 * {@link Grid} holds, so no solver is timed on reading text.
 *
 * @param farmer the cell in which the farmer starts
 */
@SuppressWarnings("ArrayRecordComponent") // read at full speed, and never compared
public record BorderedGrid(boolean[] free, int farmer, int cows) {
  /** The cell to the south of one is this much further on. */
  public static final int STRIDE = 12;

  public static final int CELLS = STRIDE * STRIDE;

  /** Of ten rows of ten cells. */
  public static BorderedGrid of(List<String> rows) {
    String border = "*".repeat(STRIDE);
    String cells = border + "*" + String.join("**", rows) + "*" + border;
    boolean[] free = new boolean[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      free[cell] = cells.charAt(cell) != '*';
    }
    return new BorderedGrid(free, cells.indexOf('F'), cells.indexOf('C'));
  }
}
