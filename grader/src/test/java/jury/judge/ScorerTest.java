package jury.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import jury.problem.CaseGroup;
import jury.problem.ScoreNode;
import jury.problem.Scoring;
import jury.result.CaseResult;
import jury.result.ProblemRecord;
import jury.result.ScoringRecord;
import jury.text.Text;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class ScorerTest {
  private static final List<Judgement> JUDGEMENTS =
      List.of(
          Judgement.ACCEPTED,
          Judgement.wrong(Reason.WRONG_TOKEN, ""),
          Judgement.partial(new BigDecimal("0.5"), ""),
          Judgement.rejected(Verdict.MISSING, Reason.NO_FILE, ""),
          Judgement.rejected(Verdict.JE, Reason.UNREADABLE, ""));

  private static final Offset<Double> CLOSE = Offset.offset(1e-9);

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
  void scoresSubtasks(CaseGroup.Aggregation scoring, String results, String expected) {
    CaseGroup first =
        CaseGroup.subtask("a", List.of(1, 2), scoring, BigDecimal.valueOf(40), List.of());
    CaseGroup second =
        CaseGroup.subtask("b", List.of(2, 3, 4), scoring, BigDecimal.valueOf(60), List.of(first));
    ProblemScore scored =
        score(
            scoring(
                5, CaseGroup.total(List.of(CaseGroup.samples(List.of(0)), first, second), null)),
            results(results));
    assertThat(
            scored.verdict()
                + " "
                + Text.number(scored.score().doubleValue())
                + ":"
                + scored.subtasks().stream()
                    .map(each -> " " + each.verdict() + " " + Text.number(each.score()))
                    .collect(joining()))
        .isEqualTo(expected);
  }

  @Test
  void thirdsAddUpToFullMarksHoweverTheyAreScaled() {
    CaseGroup thirds =
        CaseGroup.subtask(
            "all", List.of(1, 2, 3), CaseGroup.Aggregation.SUM, CaseGroup.POINTS, List.of());
    ProblemScore scored =
        score(new Scoring(ids(4), thirds, BigDecimal.valueOf(7), null, null), results("++++"));
    assertThat(scored.verdict()).isEqualTo(Verdict.AC);
    assertThat(scored.score().doubleValue()).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource({"-++, 100", "+-+, 0", "++-, 30"})
  void aSubtaskCalledSampleIsNotTheSamples(String results, int expected) {
    CaseGroup first =
        CaseGroup.subtask(
            "sample", List.of(1), CaseGroup.Aggregation.ALL, BigDecimal.valueOf(30), List.of());
    CaseGroup second =
        CaseGroup.subtask(
            "big", List.of(2), CaseGroup.Aggregation.ALL, BigDecimal.valueOf(70), List.of(first));
    Scoring scoring =
        scoring(3, CaseGroup.total(List.of(CaseGroup.samples(List.of(0)), first, second), null));
    assertThat(score(scoring, results(results)).score().intValue()).isEqualTo(expected);
  }

  @Property(tries = 2000, seed = "1")
  void handingInNothingScoresNothing(@ForAll Random random) {
    Scoring scoring = randomScoring(random);
    ProblemScore scored = score(scoring, results("!".repeat(scoring.caseIds().size())));
    assertThat(scored.score()).isZero();
    assertThat(scored.verdict()).isEqualTo(Verdict.MISSING);
    assertThat(scored.subtasks()).allMatch(subtask -> subtask.score() == 0);
  }

  /** The twin of skipping is to judge every case. */
  @Property(tries = 20_000, seed = "2")
  void skippingChangesNoScoreAndNoCaseIsJudgedTwice(
      @ForAll Random random, @ForAll SkipPolicy skipping) {
    Scoring scoring = randomScoring(random);
    List<CaseResult> all = randomResults(scoring, random);
    List<Integer> asked = new ArrayList<>();
    List<CaseResult> some =
        Scorer.judge(scoring, skipping, index -> asked.add(index) ? all.get(index) : null);
    assertThat(asked).doesNotHaveDuplicates();
    Statistics.label("skipped")
        .collect(asked.size() < all.size())
        .coverage(coverage -> coverage.check(true).percentage(percent -> percent > 10));
    assertThat(score(scoring, some).score()).isEqualByComparingTo(score(scoring, all).score());
  }

  @Property(tries = 5000, seed = "3")
  void scoresAndLostPointsAreThoseOfTheSlowTwin(@ForAll Random random) {
    Scoring scoring = randomScoring(random);
    List<CaseResult> results = randomResults(scoring, random);
    ProblemScore scored = score(scoring, results);
    SlowScorer twin = new SlowScorer(results);
    CaseGroup whole = scoring.whole();
    assertThat(scored.score().doubleValue())
        .isCloseTo(twin.passes(whole) ? twin.score(whole) : 0, CLOSE);
    scored
        .groups()
        .forEach(
            (group, score) -> {
              if (!group.equals(whole)) {
                assertThat(score.doubleValue()).isCloseTo(twin.score(group), CLOSE);
              }
            });
    Map<Integer, Double> lost = scored.loss().byCase();
    assertThat(lost.keySet()).isEqualTo(twin.lost(whole).keySet());
    twin.lost(whole)
        .forEach((index, points) -> assertThat(lost.get(index)).isCloseTo(points, CLOSE));
    Statistics.label("a case is shared")
        .collect(scoring.leaves().size() > scoring.caseIds().size())
        .coverage(coverage -> coverage.check(true).percentage(percent -> percent > 30));
  }

  @Property(tries = 5000, seed = "4")
  void aRecordedScoringScoresAlikeWhateverItsGroupsAreCalled(@ForAll Random random) {
    Scoring scoring = randomScoring(random);
    ScoringRecord written = ScoringRecords.of(scoring);
    List<ProblemRecord.CaseRecord> cases =
        scoring.caseIds().stream()
            .map(id -> new ProblemRecord.CaseRecord(id, null, null, null, null, null, null))
            .toList();
    Scoring read =
        ScoringRecords.scoringOf(
            new ProblemRecord("p", null, null, "", null, null, null, written, cases));
    List<CaseResult> results = randomResults(scoring, random);
    assertThat(score(read, results).score()).isEqualByComparingTo(score(scoring, results).score());
    assertThat(score(read, results).subtasks()).isEqualTo(score(scoring, results).subtasks());
    Statistics.label("a required id is that of several groups")
        .collect(written.toString().contains("requiredPlaces=["))
        .coverage(coverage -> coverage.check(true).percentage(percent -> percent > 10));
  }

  /** Any rules that a format can have, with cases in several groups and few different ids. */
  private static Scoring randomScoring(Random random) {
    List<Integer> cases = new ArrayList<>();
    CaseGroup whole = randomGroup(0, cases, List.of(), random);
    return scoring(cases.size(), whole);
  }

  private static CaseGroup randomGroup(
      int depth, List<Integer> cases, List<CaseGroup> outer, Random random) {
    List<CaseGroup> earlier = new ArrayList<>(outer);
    List<ScoreNode> members = new ArrayList<>();
    boolean subtasks = depth == 0 && random.nextBoolean();
    for (int count = 2 + random.nextInt(3); count > 0; count--) {
      if (subtasks || (depth < 2 && random.nextInt(3) == 0)) {
        earlier.add(randomGroup(depth + 1, cases, earlier, random));
        members.add(earlier.get(earlier.size() - 1));
      } else {
        members.add(randomLeaf(cases, random));
      }
    }
    CaseGroup.Rule rule =
        subtasks
            ? CaseGroup.Rule.TOTAL
            : new CaseGroup.Rule(
                pick(CaseGroup.Aggregation.values(), random),
                pick(CaseGroup.Acceptance.values(), random),
                random.nextInt(4) == 0);
    CaseGroup.Role role = depth == 1 ? CaseGroup.Role.SUBTASK : CaseGroup.Role.PART;
    return new CaseGroup(
        pick(new String[] {"", "sample", "a"}, random),
        depth > 0 && random.nextInt(8) == 0 ? CaseGroup.Role.UNCOUNTED : role,
        members,
        rule,
        outer.stream().filter(each -> random.nextInt(4) == 0).toList(),
        null,
        rule.aggregation() == CaseGroup.Aggregation.ALL ? BigDecimal.TEN : null);
  }

  private static ScoreNode.Leaf randomLeaf(List<Integer> cases, Random random) {
    boolean shared = !cases.isEmpty() && random.nextInt(4) == 0;
    int index = shared ? random.nextInt(cases.size()) : cases.size();
    if (!shared) {
      cases.add(index);
    }
    return new ScoreNode.Leaf(
        index,
        BigDecimal.valueOf(random.nextInt(9)),
        BigDecimal.valueOf(pick(new Integer[] {0, 0, 0, 0, 0, 0, 1, -1}, random)),
        ScoreNode.CheckerScorePolicy.OPTIONAL);
  }

  private static List<CaseResult> randomResults(Scoring scoring, Random random) {
    return results(
        random
            .ints(scoring.caseIds().size(), 0, 6)
            .mapToObj(at -> "+++-h!".substring(at, at + 1))
            .collect(joining()));
  }

  private static <T> T pick(T[] values, Random random) {
    return values[random.nextInt(values.length)];
  }

  private static ProblemScore score(Scoring scoring, List<CaseResult> results) {
    return new Scorer("p", scoring).score(results);
  }

  private static Scoring scoring(int count, CaseGroup whole) {
    return new Scoring(ids(count), whole, null, null, null);
  }

  /** The first is a sample, if there are more. */
  private static List<String> ids(int count) {
    return IntStream.range(0, count)
        .mapToObj(index -> (index == 0 && count > 1 ? "sample/" : "") + index)
        .toList();
  }

  private static List<CaseResult> results(String symbols) {
    List<String> ids = ids(symbols.length());
    return IntStream.range(0, symbols.length())
        .mapToObj(
            index ->
                CaseResult.of(
                    ids.get(index), JUDGEMENTS.get(SYMBOLS.indexOf(symbols.charAt(index)))))
        .toList();
  }
}
