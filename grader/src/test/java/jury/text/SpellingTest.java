package jury.text;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  @Test
  void findsWhatComparingWithEveryWordFinds() {
    Random random = new Random(1);
    int found = 0;
    for (int round = 0; round < 200; round++) {
      List<String> known = Stream.generate(() -> word(random)).limit(random.nextInt(60)).toList();
      Spelling spelling = new Spelling(known);
      for (String typed : Stream.generate(() -> word(random)).limit(10).toList()) {
        Optional<String> expected =
            known.stream()
                .filter(each -> edits(typed, each) <= Math.min(2, typed.length() / 3))
                .min(comparingInt(each -> edits(typed, each)));
        assertThat(spelling.nearest(typed)).as("%s among %s", typed, known).isEqualTo(expected);
        found += expected.isPresent() ? 1 : 0;
      }
    }
    assertThat(found).as("of 2000 words, those with a near one").isBetween(500, 1500);
  }

  @ParameterizedTest
  @CsvSource({
    "tmie, time",
    "time_limit, time",
    "ANN, Ann Lee",
    "Christopher Smiht, Christopher Smith",
    "Christopher Jones,",
    "joanna,",
    "lee,",
    "d,"
  })
  void aHintNamesOnlyWhatIsNear(String typed, String meant) {
    assertThat(Spelling.hint(typed, List.of("time", "c", "Ann Lee", "Jo Lee", "Christopher Smith")))
        .isEqualTo(meant == null ? "" : "; did you mean " + meant + "?");
  }

  private static String word(Random random) {
    StringBuilder word = new StringBuilder();
    random.ints(random.nextInt(9), 0, 4).forEach(letter -> word.append("abcA".charAt(letter)));
    return word.toString();
  }

  /** The whole table, as a textbook has it. */
  private static int edits(String one, String other) {
    char[] left = FileNames.fold(one).toCharArray();
    char[] right = FileNames.fold(other).toCharArray();
    int[][] table = new int[left.length + 1][right.length + 1];
    for (int i = 0; i <= left.length; i++) {
      for (int j = 0; j <= right.length; j++) {
        int least = i + j;
        if (i > 0 && j > 0) {
          least = table[i - 1][j - 1] + (left[i - 1] == right[j - 1] ? 0 : 1);
          least = Math.min(least, 1 + Math.min(table[i - 1][j], table[i][j - 1]));
        }
        if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1]) {
          least = Math.min(least, table[i - 2][j - 2] + 1);
        }
        table[i][j] = least;
      }
    }
    return table[left.length][right.length];
  }
}
