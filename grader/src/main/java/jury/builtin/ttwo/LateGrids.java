package jury.builtin.ttwo;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import jury.builtin.SplitMix64;
import jury.solver.TtwoSolver;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * Grids whose walkers first meet after minute 2,048. Each takes too long to find for every case
 * set, so they are stored in {@code late-grids.txt}, one a line, and a seed varies them. The file
 * is what {@link #main} prints.
 */
final class LateGrids {
  static final int AFTER_MINUTE = 2048;
  private static final int COUNT = 32;

  private LateGrids() {}

  static List<Field> stored() {
    String text =
        Uncheck.get(() -> IOUtils.resourceToString("/jury/ttwo/late-grids.txt", US_ASCII));
    return text.lines().map(Field::new).toList();
  }

  /** Finds the stored grids again: line N is the climb with seed N. */
  public static void main(String[] args) {
    TtwoSolver solver = new TtwoSolver();
    for (int seed = 1; seed <= COUNT; seed++) {
      System.out.println(Climb.toMeeting(AFTER_MINUTE + 1, solver, new SplitMix64(seed)).cells());
    }
  }
}
