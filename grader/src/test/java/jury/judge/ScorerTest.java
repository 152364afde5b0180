package jury.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Group;
import jury.problem.Problem;
import jury.problem.Scored;
import jury.result.Result;
import jury.text.Content;
import jury.text.Text;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScorerTest {
  private static final List<Judgement> JUDGEMENTS =
      List.of(
          Judgement.ACCEPTED,
          Judgement.wrong(Reason.WRONG_TOKEN, ""),
          Judgement.partial(new BigDecimal("0.5"), ""),
          Judgement.rejected(Verdict.MISSING, Reason.NO_FILE, ""),
          Judgement.rejected(Verdict.JE, Reason.UNREADABLE, ""));

  /** One for each judgement. */
  private static final String SYMBOLS = "+-h!J";

  /** The first case is a sample. The second subtask needs the first, and shares case 2 with it. */
  @ParameterizedTest
  @CsvSource({
    "ALL, +++++, AC 100: AC 40 AC 60",
    "ALL, -++++, AC 100: AC 40 AC 60",
    "ALL, !++++, AC 100: AC 40 AC 60",
    "ALL, +++h+, PARTIAL 40: AC 40 PARTIAL 0",
    "MIN, +++h+, PARTIAL 70: AC 40 PARTIAL 30",
    "MIN, +++h-, PARTIAL 40: AC 40 PARTIAL 0",
    "SUM, +++h-, PARTIAL 70: AC 40 PARTIAL 30",
    "SUM, +-+++, WA 20: WA 20 SKIPPED 0",
    "SUM, +h+++, PARTIAL 30: PARTIAL 30 SKIPPED 0",
    "SUM, +++-J, JE 60: AC 40 JE 20",
    "SUM, !!!!!, MISSING 0: MISSING 0 SKIPPED 0"
  })
  void scoresSubtasks(Group.Aggregation scoring, String results, String expected) {
    Problem problem =
        problem(
            5,
            Group.total(
                List.of(
                    Group.samples(List.of(0)),
                    Group.subtask("a", List.of(1, 2), scoring, BigDecimal.valueOf(40), List.of()),
                    Group.subtask(
                        "b", List.of(2, 3, 4), scoring, BigDecimal.valueOf(60), List.of("a"))),
                null));
    Scoresheet sheet = new Scorer(problem).score(results(problem, results));
    assertThat(
            sheet.verdict()
                + " "
                + Text.number(sheet.score().doubleValue())
                + ":"
                + sheet.subtasks().stream()
                    .map(each -> " " + each.verdict() + " " + Text.number(each.score()))
                    .collect(joining()))
        .isEqualTo(expected);
  }

  @Test
  void thirdsAddUpToFullMarksHoweverTheyAreScaled() {
    Problem own = problem(4, Group.total(List.of(), null));
    Problem problem =
        own.toBuilder()
            .scoring(Group.equalShares(own.cases()))
            .points(BigDecimal.valueOf(7))
            .build();
    Scoresheet sheet = new Scorer(problem).score(results(problem, "++++"));
    assertThat(sheet.verdict()).isEqualTo(Verdict.AC);
    assertThat(sheet.score().doubleValue()).isEqualTo(7);
  }

  @Property(tries = 2000, seed = "1")
  void handingInNothingScoresNothing(@ForAll Random random) {
    Problem problem = randomProblem(random);
    Scoresheet sheet =
        new Scorer(problem).score(results(problem, "!".repeat(problem.cases().size())));
    assertThat(sheet.score()).isZero();
    assertThat(sheet.verdict()).isEqualTo(Verdict.MISSING);
    assertThat(sheet.subtasks()).allMatch(subtask -> subtask.score() == 0);
  }

  /** The twin of skipping is to judge every case. */
  @Property(tries = 20_000, seed = "2")
  void skippingChangesNoScoreAndNoCaseIsJudgedTwice(
      @ForAll Random random, @ForAll CaseSelector.Skipping skipping) {
    Problem problem = randomProblem(random);
    List<Result> all =
        results(
            problem,
            random
                .ints(problem.cases().size(), 0, 6)
                .mapToObj(at -> "+++-h!".substring(at, at + 1))
                .collect(joining()));
    List<Integer> asked = new ArrayList<>();
    List<Result> some =
        CaseSelector.judge(problem, skipping, index -> asked.add(index) ? all.get(index) : null);
    assertThat(asked).doesNotHaveDuplicates();
    Statistics.label("skipped")
        .collect(asked.size() < all.size())
        .coverage(coverage -> coverage.check(true).percentage(percent -> percent > 10));
    assertThat(new Scorer(problem).score(some).score())
        .as("%s%n%s", problem.scoring(), all)
        .isEqualByComparingTo(new Scorer(problem).score(all).score());
  }

  private static Problem randomProblem(Random random) {
    List<Scored> leaves = new ArrayList<>();
    Group scoring = randomGroup("", 2, leaves, new ArrayList<>(), random);
    return problem(leaves.size(), scoring);
  }

  /** Any rules that a legacy package can have, or subtasks that need others. */
  private static Group randomGroup(
      String id, int depth, List<Scored> leaves, List<String> earlier, Random random) {
    List<Scored> members = new ArrayList<>();
    boolean subtasks = id.isEmpty() && random.nextBoolean();
    List<String> requires = earlier.stream().filter(each -> random.nextInt(3) == 0).toList();
    for (int count = 2 + random.nextInt(2); count > 0; count--) {
      String inner = id + "/" + count;
      if (subtasks || (depth > 0 && random.nextBoolean())) {
        members.add(
            randomGroup(
                inner,
                subtasks ? 0 : depth - 1,
                leaves,
                subtasks ? earlier : new ArrayList<>(),
                random));
        earlier.add(inner);
      } else {
        leaves.add(
            new Scored.Leaf(
                leaves.size(),
                BigDecimal.valueOf(random.nextInt(9)),
                BigDecimal.valueOf(random.nextInt(5) / 4),
                Scored.ScoreFile.OPTIONAL));
        members.add(leaves.get(leaves.size() - 1));
      }
    }
    Group.Rule rule =
        subtasks
            ? Group.Rule.TOTAL
            : new Group.Rule(
                pick(Group.Aggregation.values(), random),
                pick(Group.Acceptance.values(), random),
                random.nextInt(4) == 0);
    return new Group(
        id,
        id.length() == 2 ? Group.Role.SUBTASK : Group.Role.PART,
        members,
        rule,
        requires,
        null,
        rule.aggregation() == Group.Aggregation.ALL ? BigDecimal.TEN : null);
  }

  private static <T> T pick(T[] values, Random random) {
    return values[random.nextInt(values.length)];
  }

  private static Problem problem(int count, Group scoring) {
    List<Case> cases =
        IntStream.range(0, count)
            .mapToObj(
                index ->
                    Case.of(
                        (index == 0 ? "sample/" : "") + index,
                        Content.EMPTY,
                        Content.EMPTY,
                        Checker.Comparison.TOKENS))
            .toList();
    return Problem.builder("p", Path.of("p"), cases, null).scoring(scoring).build();
  }

  private static List<Result> results(Problem problem, String symbols) {
    return IntStream.range(0, symbols.length())
        .mapToObj(
            index ->
                Result.of(
                    problem.cases().get(index).id(),
                    JUDGEMENTS.get(SYMBOLS.indexOf(symbols.charAt(index)))))
        .toList();
  }
}
