import java.io.*;
import java.nio.file.*;

/** Reads ttwo.in and writes ttwo.out, in the manner of USACO. */
public class Tamworth {
  public static void main(String[] args) throws IOException {
    String grid = String.join("", Files.readAllLines(Path.of("ttwo.in")));
    int farmer = 4 * grid.indexOf('F');
    int cows = 4 * grid.indexOf('C');
    int minute = 0;
    for (; minute <= 160000 && farmer / 4 != cows / 4; minute++) {
      farmer = act(grid, farmer);
      cows = act(grid, cows);
    }
    Files.writeString(Path.of("ttwo.out"), (minute > 160000 ? 0 : minute) + "\n");
  }

  static int act(String grid, int state) {
    int heading = state % 4;
    int row = state / 40 + (heading == 0 ? -1 : heading == 2 ? 1 : 0);
    int column = state / 4 % 10 + (heading == 3 ? -1 : heading == 1 ? 1 : 0);
    boolean free = row >= 0 && row < 10 && column >= 0 && column < 10 && grid.charAt(10 * row + column) != '*';
    return free ? 4 * (10 * row + column) + heading : state - heading + (heading + 1) % 4;
  }
}
