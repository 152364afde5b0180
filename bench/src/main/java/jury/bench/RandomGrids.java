package jury.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import jury.solver.Grid;

/** Seeded square grids for the benchmarks. */
final class RandomGrids {
  private RandomGrids() {}

  static List<Grid> of(int count, int side, double density) {
    Random random = new Random(1);
    List<Grid> grids = new ArrayList<>();
    while (grids.size() < count) {
      char[] cells = new char[side * side];
      for (int cell = 0; cell < cells.length; cell++) {
        cells[cell] = random.nextDouble() < density ? '*' : '.';
      }
      int farmer = random.nextInt(cells.length);
      cells[farmer] = 'F';
      cells[(farmer + 1 + random.nextInt(cells.length - 1)) % cells.length] = 'C';
      grids.add(
          Grid.of(
              IntStream.range(0, side)
                  .mapToObj(row -> new String(cells, row * side, side))
                  .toList()));
    }
    return grids;
  }
}
