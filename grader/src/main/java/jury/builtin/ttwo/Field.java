package jury.builtin.ttwo;

import java.util.ArrayList;
import java.util.List;
import jury.builtin.SplitMix64;
import jury.solver.Grid;

/** A 10 × 10 grid as the 100 characters of its rows, with the edits that searches make. */
record Field(String cells) {
  static final int CELLS = Ttwo.SIDE * Ttwo.SIDE;

  /** A field in which each cell is an obstacle with the given chance. */
  static Field random(SplitMix64 random, int obstaclePercent) {
    char[] cells = new char[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      cells[cell] = random.below(100) < obstaclePercent ? '*' : '.';
    }
    int farmer = random.below(CELLS);
    cells[farmer] = 'F';
    cells[(farmer + random.between(1, CELLS - 1)) % CELLS] = 'C';
    return new Field(new String(cells));
  }

  Grid grid() {
    List<String> rows = new ArrayList<>();
    for (int start = 0; start < CELLS; start += Ttwo.SIDE) {
      rows.add(cells.substring(start, start + Ttwo.SIDE));
    }
    return Grid.of(rows);
  }

  /** One to three small edits: an obstacle comes or goes, or two cells change places. */
  Field mutated(SplitMix64 random) {
    char[] edited = cells.toCharArray();
    for (int edits = random.between(1, 3); edits > 0; edits--) {
      int cell = random.below(CELLS);
      int kind = random.below(4);
      if (kind < 2) {
        if (edited[cell] == '.') {
          edited[cell] = '*';
        } else if (edited[cell] == '*') {
          edited[cell] = '.';
        }
      } else {
        int other =
            kind == 2
                ? random.below(CELLS)
                : new String(edited).indexOf(random.below(2) == 0 ? 'F' : 'C');
        char moved = edited[other];
        edited[other] = edited[cell];
        edited[cell] = moved;
      }
    }
    return new Field(new String(edited));
  }

  /** The field with obstacles on every free side of a walker. */
  Field walledIn(char walker) {
    char[] edited = cells.toCharArray();
    int at = cells.indexOf(walker);
    for (int cell = 0; cell < CELLS; cell++) {
      int distance =
          Math.abs(cell / Ttwo.SIDE - at / Ttwo.SIDE) + Math.abs(cell % Ttwo.SIDE - at % Ttwo.SIDE);
      if (distance == 1 && edited[cell] == '.') {
        edited[cell] = '*';
      }
    }
    return new Field(new String(edited));
  }

  Field withWalkersExchanged() {
    return new Field(cells.replace('F', '?').replace('C', 'F').replace('?', 'C'));
  }
}
