package jury.bench;

import java.util.Random;
import java.util.stream.IntStream;
import jury.solver.Grid;

/** Random square grids for the benchmarks. */
final class RandomGrids {
  private RandomGrids() {}

  static Grid next(Random random, int side, double density) {
    char[] cells = new char[side * side];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = random.nextDouble() < density ? '*' : '.';
    }
    int farmer = random.nextInt(cells.length);
    cells[farmer] = 'F';
    cells[(farmer + 1 + random.nextInt(cells.length - 1)) % cells.length] = 'C';
    return Grid.of(
        IntStream.range(0, side).mapToObj(row -> new String(cells, row * side, side)).toList());
  }
}
