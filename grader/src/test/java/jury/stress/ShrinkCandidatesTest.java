package jury.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.text.Content;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShrinkCandidatesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      3~5 6 7~         | 2~5 7~
      4 3~1 2~2 3~3 4~ | 4 2~1 2~3 4~
      2 3~1 2 3~4 5 6~ | 2 2~1 3~4 6~
      4~abcd~          | 2~ab~
      -1000~           | -500~
      """)
  void aCutKeepsTheCountsOfCommonFormats(String input, String expected) {
    assertThat(cuts(input.replace('~', '\n'))).contains(expected.replace('~', '\n'));
  }

  /** Or else shrinking could go round in a circle. */
  @Test
  void everyCutIsShorterOrHasASmallerNumber() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      String input =
          random
                  .ints(random.nextInt(20), 0, 9)
                  .mapToObj(index -> "0123a-  \n".substring(index, index + 1))
                  .collect(joining())
              + "\n";
      assertThat(cuts(input))
          .allMatch(
              cut ->
                  cut.length() < input.length()
                      || (cut.length() == input.length() && cut.compareTo(input) < 0),
              input);
    }
  }

  @Test
  void sizesStartAtOneAndEveryOneUpToTheTopComes() {
    SizeSchedule sizes = new SizeSchedule(1, 1);
    List<Integer> asked = Stream.generate(() -> sizes.next(60)).limit(3000).toList();
    assertThat(asked)
        .startsWith(1, 3, 7)
        .hasSameElementsAs(IntStream.rangeClosed(1, 60).boxed().toList());
    assertThat(asked.indexOf(60)).isLessThan(7);
    SizeSchedule later = new SizeSchedule(1, 5);
    assertThat(Stream.generate(() -> later.next(9)).limit(100).toList())
        .containsOnly(5, 6, 7, 8, 9);
  }

  private static List<String> cuts(String input) {
    return ShrinkCandidates.of(Content.of(input)).stream()
        .map(cut -> new String(cut.get().bytes(), UTF_8))
        .toList();
  }
}
