package jury.builtin.ttwo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import jury.solver.TtwoSolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TtwoGeneratorTest {
  private final TtwoSolver solver = new TtwoSolver();

  @Test
  void storedGridsMeetLate() {
    assertThat(LateGrids.stored())
        .hasSizeGreaterThan(20)
        .doesNotHaveDuplicates()
        .allMatch(field -> solver.firstMeeting(field.grid()) > LateGrids.AFTER_MINUTE);
  }

  @ParameterizedTest
  @ValueSource(longs = {2, -7, Long.MAX_VALUE})
  void everySeedHasTheHardKindsOfGrid(long seed) {
    List<Chase> chases =
        TtwoGenerator.generate(seed, 59).stream()
            .map(each -> new Chase(new Field(each.input().replace("\n", "")), solver))
            .toList();
    assertThat(chases).filteredOn(chase -> chase.meeting > 1000).hasSizeGreaterThanOrEqualTo(5);
    assertThat(chases)
        .anyMatch(chase -> chase.meeting > 2000)
        .anyMatch(chase -> chase.meeting == 1)
        .anyMatch(chase -> !chase.meets() && chase.jointRepeat() > 1200)
        .anyMatch(chase -> chase.meets() && chase.before(chase::passThrough))
        .anyMatch(chase -> chase.farmer.period() == 4 && chase.cows.period() > 4)
        .anyMatch(chase -> chase.farmer.period() > 4 && chase.cows.period() == 4)
        .anyMatch(chase -> chase.farmer.period() == 4 && chase.cows.period() == 4);
  }
}
