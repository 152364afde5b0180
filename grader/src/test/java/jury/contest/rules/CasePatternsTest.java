package jury.contest.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.problem.Case;
import jury.problem.Checker;
import jury.text.Content;
import jury.text.UsageException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class CasePatternsTest {
  /** The twin tries one regular expression on every case. */
  @Property(tries = 3000, seed = "1")
  void aNameMatchesTheCasesThatItsRegularExpressionDoes(@ForAll Random random) {
    List<String> ids =
        Stream.generate(
                () ->
                    pick(random, 1, "", "secret/", "sample/", "a/", "secret/ab/", "b/A/")
                        + pick(random, 1 + random.nextInt(3), "a", "b", "B"))
            .limit(12)
            .distinct()
            .toList();
    String pattern =
        pick(random, 1, "", "", "", "secret/", "sample/", "a/", "*/")
            + pick(random, 1 + random.nextInt(3), "a", "A", "b", "*", "?");
    String regex =
        (pattern.contains("/") ? "(secret/)?" : "(.*/)?")
            + pattern.toLowerCase(Locale.ROOT).replace("*", "[^/]*").replace("?", "[^/]")
            + "(/.*)?";
    List<Integer> expected =
        IntStream.range(0, ids.size())
            .filter(at -> Case.isSample(ids.get(at)) == pattern.startsWith("sample/"))
            .filter(at -> ids.get(at).toLowerCase(Locale.ROOT).matches(regex))
            .boxed()
            .toList();
    Statistics.collect(expected.isEmpty());
    Statistics.coverage(coverage -> coverage.check(false).percentage(percent -> percent > 30));
    if (expected.isEmpty()) {
      assertThatThrownBy(() -> matching(ids, pattern)).hasMessageContaining("no case");
    } else {
      assertThat(matching(ids, pattern)).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "sample/1 001 2 10 big2, 1-2, 001 2",
    "sum1 sum2 sum10, 2 – 10, sum2 sum10",
    "7/a 7/b x7, 7, 7/a 7/b",
    "a/1 b/1 a/2, 2, a/2"
  })
  void numbersSelectCases(String ids, String pattern, String expected) {
    List<String> all = List.of(ids.split(" "));
    assertThat(matching(all, pattern).stream().map(all::get).collect(joining(" ")))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "1 2 3, 3-1, matches no case",
    "1 2 3, 2-4, no case has the number 4",
    "a1 b1, 1, 'a1 and b1 have the same number; give names instead, as in \"b*\"'"
  })
  void numbersThatAreInDoubtAreRefused(String ids, String pattern, String message) {
    assertThatThrownBy(() -> matching(List.of(ids.split(" ")), pattern))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(message);
  }

  private static List<Integer> matching(List<String> ids, String pattern) {
    return new CasePatterns(
            ids.stream()
                .map(id -> Case.of(id, Content.EMPTY, Content.EMPTY, Checker.Comparison.TOKENS))
                .toList(),
            List.of("a*b", pattern))
        .matching(pattern);
  }

  private static String pick(Random random, int count, String... parts) {
    return random.ints(count, 0, parts.length).mapToObj(at -> parts[at]).collect(joining());
  }
}
