package jury.format.dmoj;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.testing.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DmojFormatTest {
  private static final String ONE_CASE = "test_cases: [{in: 1.in, out: 1.ans, points: 12}]\n";

  private final Workspace work;

  DmojFormatTest(@TempDir Path root) {
    work = new Workspace(root);
    new Sums(work).cases("cases/sum", 4).outputs("subs/ann", "+-++");
  }

  /** A semicolon stands for a line's end. The answer has no last one, which DMOJ adds. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      standard | 1 2;3 | ';1  2;;3' | 12
      standard | 1 2;3 | 1;2;3 | 0
      identical | 1 2 | 1 2; | 12
      identical | 1 2 | 1 2 | 0
      floats | x 1000 | x 1000.0009 | 12
      floatsabs | 1000 | 1000.0009 | 0
      {name: floatsrel, args: {precision: 1}} | 0.1 | 0.15 | 0
      {name: floats, args: {precision: 1}} | 0.1 | 0.15 | 12
      rstripped | a b | a b  ; | 12
      rstripped | a b | a b | 0
      {name: rstripped, args: {filter_new_line: true}} | a;b | a;;b | 12
      sorted | a b;c | c;a  b | 12
      sorted | a b;c | c;b a | 0
      sorted | a;a;b | a;b;b | 0
      unordered | a b;c | c b a | 12
      unordered | a b;c | c b | 0
      easy | Ab c | CBa | 12
      easy | Ab c | CBaa | 0
      linecount | a;b;c | a;x; c | 8
      linecount | a;b | a;b;c | 0
      {name: linematches, args: {point_distribution: [1, 3]}} | a;b | x;b | 9
      {name: linematches, args: {point_distribution: [1, 3]}} | a;b | a | 0
      {name: linematches, args: {point_distribution: [1, 3], filler_lines_required: false}} | a;b | a | 3
      """)
  void hasTheStockCheckers(String checker, String answer, String output, double score) {
    work.write("cases/sum/1.ans", answer.replace(";", "\r\n"));
    work.write("subs/ann/1.out", output.replace(';', '\n'));
    assertThat(score(ONE_CASE + "checker: " + checker)).isEqualTo(score);
  }

  /** Ann is wrong on case 2 alone. A number in angle brackets stands for that case's files. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      points: 3;test_cases: [{<1>}, {<2>}, {<3>, points: 10}] | 13
      test_cases: [{points: 5, batched: [{<1>}, {<2>}]}, {points: 7, batched: [{<3>}, {<1>}]}] | 7
      test_cases: [{batched: [{<2>}]}, {<1>}, {points: 2, batched: [{<3>}]}, {points: 4, batched: [{<4>}], dependencies: [1]}, {points: 8, batched: [{<4>}], dependencies: [2]}] | 11
      test_cases: [{<1>, points: 1}, {<2>, points: 0}, {<3>, points: 2}, {points: 4, batched: [{<4>}]}] | 1
      test_cases: [{<1>, points: 0}, {<2>, points: 1}, {<3>, points: 2}] | 2
      out: 1.ans;test_cases: [{in: 1.in, output_limit_length: 100}, {in: 3.in}] | 1
      pretest_test_cases: [{<2>, points: 5}];test_cases: [{<1>}] | 0
      """)
  void scoresCasesAndBatches(String settings, double score) {
    assertThat(score(settings.replace(';', '\n').replaceAll("<(\\d)>", "in: $1.in, out: $1.ans")))
        .isEqualTo(score);
  }

  @Test
  void aPartialLineCountEndsItsBatch() {
    work.write("cases/sum/2.ans", "0\n1\n");
    String batches =
        "checker: linecount\ntest_cases:\n- {points: 10, batched: [{in: 2.in, out: 2.ans}, {in: 1.in, out: 1.ans}]}\n"
            + "- {points: 100, batched: [{in: 1.in, out: 1.ans}, {in: 2.in, out: 2.ans}]}";
    assertThat(score(batches)).isEqualTo(50);
  }

  @Test
  void findsCasesInTheArchiveByTheirNames() {
    Zip zip = new Zip().add("readme.txt", "");
    Map.of("sum.1.1", 1, "sum.1.2", 2, "sum.2.1", 3, "sum.10", 4)
        .forEach(
            (name, number) -> {
              zip.add(name + ".in", "")
                  .add(name + ".out", work.read("cases/sum/" + number + ".ans"));
              work.write("subs/ann/" + name + ".out", work.read("subs/ann/" + number + ".out"));
            });
    work.write("cases/sum/data.zip", zip.bytes());
    assertThat(score("archive: data.zip")).isEqualTo(2);
    assertThat(score("archive: data.zip\ntest_cases: {case_points: [1, 2, 4]}")).isEqualTo(6);
    assertThat(
            score(
                "archive: data.zip\ntest_cases:\n  input_format: sum.1.(?P<case>\\d).in\n  output_format: sum.1.(?P<case>\\d).out"))
        .isEqualTo(1);
  }

  @Test
  void aBridgedCheckerGivesPointsAndTheTimeLimitMustBeStated() {
    Needs.sandbox();
    work.write(
        "cases/sum/check.c",
        "#include <stdio.h>\nint main() { fputs(\"read it\\npoints 9\\n\", stderr); return 7; }");
    work.write(
        "subs/bob/sum.c", "#include <stdio.h>\nint main() { return !fopen(\"sum.txt\", \"r\"); }");
    work.write(
        "cases/sum/init.yml",
        ONE_CASE
            + "symlinks: {sum.txt: /dev/stdin}\nchecker: {name: bridged, args: {files: check.c, lang: C, type: testlib}}");
    contest().grade().refused("gives no time limit", "time: SECONDS");
    contest().grade("--time-limit", "1").exited(0);
    assertThat(work.report().score("bob")).isEqualTo(9);
    assertThat(
            contest("time: 1", "checker: {source: cases/sum/check.c, protocol: testlib}")
                .outcomes())
        .as("a checker that stands in counts as DMOJ does")
        .containsEntry("bob", "9 PARTIAL");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      checker: own.py | compare: tokens | compare: tokens
      checker: {name: bridged, args: {files: a.c, type: peg}} | type peg | compare: tokens
      hints: [nobigmath] | languages: [c, cpp] | languages: [c]
      symlinks: {a: /tmp/a} | io: | io: stdio
      generator: gen.c | generator is not run |
      points+: 1 + 1 | points+ is not a setting |
      checker: {name: floats, args: {digits: 2}} | digits is not a setting |
      """)
  void refusesWhatItCannotFollowUnlessSomethingStandsIn(
      String setting, String words, String standIn) {
    work.write("cases/sum/init.yml", ONE_CASE + setting);
    work.grade().refused("init.yml, line 2", words);
    if (standIn != null) {
      assertThat(contest(standIn, "takes: outputs").outcomes()).containsEntry("ann", "12 AC");
    }
  }

  /** Most tests list only some of the four cases. */
  private Sums contest(String... keys) {
    return new Sums(work)
        .contestFile(
            Stream.concat(Stream.of("unread_files: ignore"), Stream.of(keys))
                .toArray(String[]::new));
  }

  private double score(String settings) {
    work.write("cases/sum/init.yml", settings);
    contest("takes: outputs").grade("--layout", "{contestant}").exited(0);
    return work.report().score("ann");
  }
}
