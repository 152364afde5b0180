package jury.bench;

/**
 * A solver of The Tamworth Two that can be measured. One object gets all the grids, on one thread.
 */
public interface TtwoAlgorithm {
  /**
   * The first minute at whose end the two share a cell, or 0 if there is none. It must not change
   * the grid.
   */
  long firstMeeting(BorderedGrid grid);
}
