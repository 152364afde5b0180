package jury.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PotsSolverTest {
  private final PotsSolver solver = new PotsSolver();

  @Test
  void agreesWithTheSlowSearchOnAllMillionTriples() {
    int impossible = 0;
    int legalImpossible = 0;
    int ties = 0;
    long sum = 0;
    List<String> longest = new ArrayList<>();
    int[] counts = new int[101];
    for (int a = 1; a <= 100; a++) {
      for (int b = 1; b <= 100; b++) {
        Map<Integer, List<String>> slow = SlowPots.shortestSequences(a, b);
        solver.leastCounts(a, b, counts);
        for (int c = 1; c <= 100; c++) {
          List<String> expected = slow.getOrDefault(c, List.of());
          assertSolves(a, b, c, expected, counts[c]);
          impossible += expected.isEmpty() ? 1 : 0;
          legalImpossible += expected.isEmpty() && c <= Math.max(a, b) ? 1 : 0;
          ties += expected.size() == 2 ? 1 : 0;
          sum += Math.max(0, counts[c]);
          if (counts[c] >= 196) {
            longest.add(a + " " + b + " " + c + ": " + counts[c]);
          }
        }
      }
    }
    assertThat(impossible).isEqualTo(509_396);
    assertThat(legalImpossible).isEqualTo(181_046);
    assertThat(ties).isEqualTo(1_756);
    assertThat(sum).isEqualTo(24_100_460);
    assertThat(longest).containsExactly("99 100 50: 196", "100 99 50: 196");
  }

  @Test
  void hasNoLimitOfOneHundredLitres() {
    Random random = new Random(1);
    for (int round = 0; round < 10; round++) {
      int a = 1 + random.nextInt(1000);
      int b = 1 + random.nextInt(1000);
      Map<Integer, List<String>> slow = SlowPots.shortestSequences(a, b);
      int[] counts = new int[1001];
      solver.leastCounts(a, b, counts);
      for (int c = 1; c <= 1000; c++) {
        assertSolves(a, b, c, slow.getOrDefault(c, List.of()), counts[c]);
      }
    }
    assertThat(solver.solve(999_999, 1_000_000, 500_000)).isEqualTo(1_999_996);
  }

  @Test
  void itsSequenceReplaysToTheTarget() {
    Jugs jugs = Jugs.empty(3, 5);
    for (Operation operation : solver.shortestSequences(3, 5, 4).get(0)) {
      jugs = jugs.after(operation);
    }
    assertThat(jugs).isEqualTo(new Jugs(3, 5, 3, 4));
  }

  @Test
  void refusesBadArguments() {
    assertThatThrownBy(() -> solver.solve(0, 5, 4)).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> solver.solve(3, 5, 0)).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> solver.solve(Integer.MAX_VALUE, 5, 1))
        .isInstanceOf(IllegalArgumentException.class);
    solver.solve(3, 5, 4);
    solver.solve(2, 2, 1);
    assertThatThrownBy(() -> solver.operation(0)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  private void assertSolves(int a, int b, int c, List<String> expected, int sharedCount) {
    int least = expected.isEmpty() ? PotsSolver.IMPOSSIBLE : expected.get(0).length();
    int count = solver.solve(a, b, c);
    String first = SlowPots.digits(IntStream.range(0, count).mapToObj(solver::operation).toList());
    List<String> all = solver.shortestSequences(a, b, c).stream().map(SlowPots::digits).toList();
    assertThat(List.of(count, sharedCount, first, all))
        .as("%d %d %d", a, b, c)
        .isEqualTo(List.of(least, least, expected.isEmpty() ? "" : expected.get(0), expected));
  }
}
