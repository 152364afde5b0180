package jury.bench;

/** The usual published Tamworth Two solution: simulate 160,000 minutes, then give up. */
final class PlainLoop {
  private static final int SIDE = 10;
  private static final int[] ROW_STEP = {-1, 0, 1, 0};
  private static final int[] COLUMN_STEP = {0, 1, 0, -1};

  private int row;
  private int column;
  private int heading;

  private PlainLoop(char[][] grid, char symbol) {
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
      if (grid[cell / SIDE][cell % SIDE] == symbol) {
        row = cell / SIDE;
        column = cell % SIDE;
      }
    }
  }

  static int firstMeeting(char[][] grid) {
    PlainLoop farmer = new PlainLoop(grid, 'F');
    PlainLoop cows = new PlainLoop(grid, 'C');
    for (int minute = 1; minute <= 160_000; minute++) {
      farmer.act(grid);
      cows.act(grid);
      if (farmer.row == cows.row && farmer.column == cows.column) {
        return minute;
      }
    }
    return 0;
  }

  private void act(char[][] grid) {
    int nextRow = row + ROW_STEP[heading];
    int nextColumn = column + COLUMN_STEP[heading];
    if (nextRow < 0
        || nextRow >= SIDE
        || nextColumn < 0
        || nextColumn >= SIDE
        || grid[nextRow][nextColumn] == '*') {
      heading = (heading + 1) % 4;
    } else {
      row = nextRow;
      column = nextColumn;
    }
  }
}
