package jury.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TtwoSolverTest {
  private final TtwoSolver solver = new TtwoSolver();

  @ParameterizedTest
  @CsvSource({
    "49, *...*..... ......*... ...*...*.. .......... ...*.F.... *.....*... ...*...... ..C......* ...*.*.... .*.*......",
    "2302, **...*..*. ......*... **.C*.*... ...*.....* .....**..* .......... .*.......* *.....**.. ....*..**. F**.*....*",
    "0, F*C"
  })
  void solvesKnownGrids(long minute, String rows) {
    assertThat(solver.firstMeeting(Grid.of(List.of(rows.split(" "))))).isEqualTo(minute);
  }

  @ParameterizedTest
  @CsvSource({"10, 10, 3000", "1, 6, 200", "4, 3, 5000", "6, 7, 5000", "13, 21, 150"})
  void agreesWithThePlainLoopOnRandomGrids(int height, int width, int grids) {
    Random random = new Random(height);
    int meetings = 0;
    for (int round = 0; round < grids; round++) {
      List<String> rows = randomRows(random, height, width);
      long expected = plainLoop(rows);
      assertThat(solver.firstMeeting(Grid.of(rows))).as("%s", rows).isEqualTo(expected);
      meetings += expected > 0 ? 1 : 0;
    }
    assertThat(meetings).isStrictlyBetween(0, grids);
  }

  @Test
  void orbitsFollowThePlainWalk() {
    Random random = new Random(2);
    for (int round = 0; round < 200; round++) {
      List<String> rows = randomRows(random, 7, 9);
      Orbit orbit = Grid.of(rows).cows();
      int[] cows = start(rows, 'C');
      for (int minute = 0; minute < 600; minute++, step(rows, cows)) {
        assertThat(orbit.at(minute))
            .isEqualTo(new Walker(cows[0], cows[1], List.of(Heading.values()).get(cows[2])));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"F. C, row 2 has 1", "F. .., one C", "FF C., one F", "F# C., column 2"})
  void namesWhatIsWrongWithAGrid(String rows, String cause) {
    assertThatThrownBy(() -> Grid.of(List.of(rows.split(" ")))).hasMessageContaining(cause);
  }

  private static List<String> randomRows(Random random, int height, int width) {
    double density = 0.4 * random.nextDouble();
    char[] cells = new char[height * width];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = random.nextDouble() < density ? '*' : '.';
    }
    int farmer = random.nextInt(cells.length);
    cells[farmer] = 'F';
    cells[(farmer + 1 + random.nextInt(cells.length - 1)) % cells.length] = 'C';
    return IntStream.range(0, height)
        .mapToObj(row -> new String(cells, row * width, width))
        .toList();
  }

  private static long plainLoop(List<String> rows) {
    int[] farmer = start(rows, 'F');
    int[] cows = start(rows, 'C');
    long states = 4L * rows.size() * rows.get(0).length();
    for (long minute = 1; minute <= states * states; minute++) {
      step(rows, farmer);
      step(rows, cows);
      if (farmer[0] == cows[0] && farmer[1] == cows[1]) {
        return minute;
      }
    }
    return 0;
  }

  private static int[] start(List<String> rows, char symbol) {
    int cell = String.join("", rows).indexOf(symbol);
    return new int[] {cell / rows.get(0).length(), cell % rows.get(0).length(), 0};
  }

  private static void step(List<String> rows, int[] walker) {
    int row = walker[0] + (walker[2] == 0 ? -1 : walker[2] == 2 ? 1 : 0);
    int column = walker[1] + (walker[2] == 3 ? -1 : walker[2] == 1 ? 1 : 0);
    boolean inside = row >= 0 && row < rows.size() && column >= 0 && column < rows.get(0).length();
    if (inside && rows.get(row).charAt(column) != '*') {
      walker[0] = row;
      walker[1] = column;
    } else {
      walker[2] = (walker[2] + 1) % 4;
    }
  }
}
