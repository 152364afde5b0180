package jury.solver;

import java.util.List;

/** An immutable rectangular field of The Tamworth Two, with the two walkers' starting cells. */
public final class Grid {
  private final List<String> rows;

  // Cells are numbered row by row, inside a border of obstacles that spares bounds checks.
  final int stride;
  final boolean[] free;

  /** By heading, how much further on the next cell is. */
  final int[] steps;

  final int farmerCell;
  final int cowsCell;

  private Grid(List<String> rows) {
    this.rows = List.copyOf(rows);
    int width = rows.isEmpty() ? 0 : rows.get(0).length();
    stride = width + 2;
    steps = new int[] {-stride, 1, stride, -1};
    free = new boolean[Math.multiplyExact(stride, rows.size() + 2)];
    for (int row = 0; row < rows.size(); row++) {
      String text = rows.get(row);
      if (text.length() != width) {
        throw new IllegalArgumentException(
            "row " + (row + 1) + " has " + text.length() + " cells, where row 1 has " + width);
      }
      for (int column = 0; column < width; column++) {
        char symbol = text.charAt(column);
        if (symbol != '.' && symbol != '*' && symbol != 'F' && symbol != 'C') {
          throw new IllegalArgumentException(
              "row " + (row + 1) + ", column " + (column + 1) + " is none of . * F C");
        }
        free[cell(row, column)] = symbol != '*';
      }
    }
    farmerCell = onlyCellWith('F');
    cowsCell = onlyCellWith('C');
  }

  /**
   * Reads rows of {@code .} (free), {@code *} (obstacle), one {@code F} and one {@code C}.
   *
   * @throws IllegalArgumentException naming what is wrong with the rows
   */
  public static Grid of(List<String> rows) {
    return new Grid(rows);
  }

  public List<String> rows() {
    return rows;
  }

  /** The farmer's whole walk. */
  public Orbit farmer() {
    return new Orbit(this, farmerCell);
  }

  /** The cows' whole walk. */
  public Orbit cows() {
    return new Orbit(this, cowsCell);
  }

  private int cell(int row, int column) {
    return (row + 1) * stride + column + 1;
  }

  private int onlyCellWith(char symbol) {
    int found = 0;
    int count = 0;
    for (int row = 0; row < rows.size(); row++) {
      String text = rows.get(row);
      for (int at = text.indexOf(symbol); at >= 0; at = text.indexOf(symbol, at + 1)) {
        found = cell(row, at);
        count++;
      }
    }
    if (count != 1) {
      throw new IllegalArgumentException("expected exactly one " + symbol + ", found " + count);
    }
    return found;
  }
}
