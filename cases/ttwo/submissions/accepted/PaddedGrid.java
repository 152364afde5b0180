import java.io.*;

/** Surrounds the grid with obstacles, so that no step needs a bounds check. */
public class PaddedGrid {
  static final int[] STEP = {-12, 1, 12, -1};

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringBuilder grid = new StringBuilder("************");
    for (int row = 0; row < 10; row++) {
      grid.append('*').append(in.readLine()).append('*');
    }
    grid.append("************");
    int[] cell = {grid.indexOf("F"), grid.indexOf("C")}, heading = {0, 0};
    boolean[][] seen = new boolean[576][576];
    int minute = 0;
    while (cell[0] != cell[1] && !seen[4 * cell[0] + heading[0]][4 * cell[1] + heading[1]]) {
      seen[4 * cell[0] + heading[0]][4 * cell[1] + heading[1]] = true;
      for (int walker = 0; walker < 2; walker++) {
        if (grid.charAt(cell[walker] + STEP[heading[walker]]) == '*') {
          heading[walker] = (heading[walker] + 1) % 4;
        } else {
          cell[walker] += STEP[heading[walker]];
        }
      }
      minute++;
    }
    System.out.println(cell[0] == cell[1] ? minute : 0);
  }
}
