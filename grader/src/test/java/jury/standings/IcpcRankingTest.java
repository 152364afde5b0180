package jury.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import jury.intake.handin.Attempt;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.HandIn;
import jury.intake.handin.HandedWork;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.Stamp;
import jury.intake.handin.Timetable;
import jury.judge.JudgedAttempt;
import jury.result.AttemptRecord;
import jury.result.AttemptRecord.Why;
import jury.result.ContestantResult;
import jury.result.ProblemResult;
import jury.result.ProblemResultBuilder;
import jury.result.RankingRules;
import jury.result.Tries;
import jury.text.WrittenTime;
import jury.verdict.Verdict;
import org.junit.jupiter.api.Test;

class IcpcRankingTest {
  private static final int PROBLEMS = 3;
  private static final int END = 10;
  private static final RankingRules ICPC =
      RankingRules.DEFAULT.withMethod(RankingRules.Method.ICPC);
  private static final List<Verdict> VERDICTS =
      List.of(Verdict.AC, Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.CE, Verdict.JE);

  /** A team's runs at a problem are the same file if they have the same verdict. */
  private record Run(String team, int problem, int minute, Verdict verdict) {}

  private final List<Attempt> judged = new ArrayList<>();

  /** The obvious twin: a board that takes the runs one by one, as during a contest. */
  private static final class LiveBoard {
    final Map<String, int[]> solvedPenaltyLast = new HashMap<>();
    final Map<String, Integer> rejected = new HashMap<>();
    final Map<String, Integer> solvedAt = new HashMap<>();
    final Map<Integer, Integer> firstSolvedAt = new HashMap<>();

    void take(Run run) {
      int[] total = solvedPenaltyLast.computeIfAbsent(run.team(), unused -> new int[3]);
      String cell = run.team() + run.problem();
      if (run.minute() > END || solvedAt.containsKey(cell)) {
        return;
      }
      if (run.verdict() == Verdict.AC) {
        solvedAt.put(cell, run.minute());
        firstSolvedAt.putIfAbsent(run.problem(), run.minute());
        total[0]++;
        total[1] += run.minute() + 20 * rejected.getOrDefault(cell, 0);
        total[2] = run.minute();
      } else if (run.verdict() == Verdict.WA || run.verdict() == Verdict.TLE) {
        rejected.merge(cell, 1, Integer::sum);
      }
    }

    int rank(String team, boolean lastSolvedDecides) {
      int[] own = solvedPenaltyLast.get(team);
      int rank = 1;
      for (int[] other : solvedPenaltyLast.values()) {
        int[] theirs = {-other[0], other[1], lastSolvedDecides ? other[2] : own[2]};
        if (Arrays.compare(theirs, new int[] {-own[0], own[1], own[2]}) < 0) {
          rank++;
        }
      }
      return rank;
    }
  }

  @Test
  void theStandingsAreThoseOfALiveBoard() {
    Random random = new Random(1);
    int splitByLastSolved = 0;
    for (int contest = 0; contest < 200; contest++) {
      List<Run> runs = new ArrayList<>();
      for (int minute = 0; minute <= END + 2; minute++) {
        for (int team = 0; team < 15; team++) {
          if (random.nextInt(3) == 0) {
            Verdict verdict = VERDICTS.get(random.nextInt(VERDICTS.size()));
            runs.add(new Run("t" + (char) ('a' + team), random.nextInt(PROBLEMS), minute, verdict));
          }
        }
      }
      LiveBoard board = new LiveBoard();
      runs.forEach(board::take);
      List<ContestantResult> field = new ArrayList<>();
      board.solvedPenaltyLast.keySet().forEach(team -> field.add(tally(team, runs)));
      for (boolean lastSolved : List.of(false, true)) {
        Collections.shuffle(field, random);
        Standings standings =
            new Standings(
                lastSolved ? ICPC.withTieBreaks(List.of(RankingRules.LAST_SOLVED)) : ICPC,
                List.of());
        field.forEach(standings::add);
        for (Standings.Row row : standings.ranked()) {
          assertThat(row.rank()).isEqualTo(board.rank(row.name(), lastSolved));
          assertSameFigures(row, board);
          splitByLastSolved += row.rank() == board.rank(row.name(), false) ? 0 : 1;
        }
      }
    }
    assertThat(splitByLastSolved).isPositive();
  }

  private static void assertSameFigures(Standings.Row row, LiveBoard board) {
    assertThat(row.score()).isEqualTo(board.solvedPenaltyLast.get(row.name())[0]);
    assertThat(row.penalty()).isEqualTo(board.solvedPenaltyLast.get(row.name())[1]);
    for (int problem = 0; problem < PROBLEMS; problem++) {
      Standings.Cell cell = row.cells().get(problem);
      Integer minute = board.solvedAt.get(row.name() + problem);
      assertThat(cell.tries().rejected())
          .isEqualTo(board.rejected.getOrDefault(row.name() + problem, 0));
      assertThat(cell.firstToSolve())
          .isEqualTo(minute != null && minute.equals(board.firstSolvedAt.get(problem)));
    }
  }

  @Test
  void nothingIsJudgedTwiceOrAfterTheAcceptedAttempt() {
    ProblemResult result =
        onOneProblem(
            Verdict.WA, Verdict.CE, Verdict.WA, Verdict.JE, Verdict.AC, Verdict.TLE, Verdict.WA);
    assertThat(judged).extracting(Attempt::path).containsExactly("0", "1", "3", "4");
    assertThat(result.tries()).isEqualTo(new Tries(2, 240L));
    assertThat(result.attempts())
        .extracting(AttemptRecord::why)
        .containsExactly(
            Why.REJECTED,
            Why.NOT_COMPILED,
            Why.REJECTED,
            Why.UNJUDGED,
            Why.FIRST_ACCEPTED,
            Why.AFTER_ACCEPTED,
            Why.AFTER_ACCEPTED);
  }

  @Test
  void aLaterRejectionDoesNotHideTheJudgesFailure() {
    ProblemResult result = onOneProblem(Verdict.JE, Verdict.WA);
    assertThat(result.verdict()).isEqualTo(Verdict.JE);
    assertThat(result.tries()).isEqualTo(new Tries(1, null));
  }

  private ProblemResult onOneProblem(Verdict... verdicts) {
    List<Run> runs = new ArrayList<>();
    for (Verdict verdict : verdicts) {
      runs.add(new Run("ann", 0, runs.size(), verdict));
    }
    return tally("ann", runs).problems().get(0);
  }

  private ContestantResult tally(String team, List<Run> runs) {
    ProblemSubmission nothing = new ProblemSubmission.Outputs(List.of());
    List<List<Attempt>> byProblem = new ArrayList<>();
    for (int problem = 0; problem < PROBLEMS; problem++) {
      List<Attempt> attempts = new ArrayList<>();
      for (Run run : runs) {
        if (run.team().equals(team) && run.problem() == problem) {
          attempts.add(
              new Attempt(
                  problem,
                  new HandedWork(nothing, String.valueOf(run.minute()), List.of(), List.of()),
                  Stamp.NONE.withTime(new WrittenTime.Minutes(run.minute())),
                  attempts.size(),
                  VERDICTS.indexOf(run.verdict()),
                  run.minute() > END ? Double.valueOf(1) : null,
                  false));
        }
      }
      byProblem.add(attempts.isEmpty() ? List.of(Attempt.none(problem, nothing)) : attempts);
    }
    return Tally.of(
        new HandIn(ContestantInfo.of(team, Map.of(), null, null), byProblem, List.of(), List.of()),
        new FirstAccepted(Timetable.NONE),
        wanted -> wanted.stream().map(this::judge).toList());
  }

  private JudgedAttempt judge(Attempt attempt) {
    Verdict verdict = Verdict.MISSING;
    if (!attempt.isNone()) {
      judged.add(attempt);
      verdict = VERDICTS.get(attempt.version());
    }
    int score = verdict == Verdict.AC ? 1 : 0;
    return new JudgedAttempt(
        ProblemResultBuilder.builder()
            .problem("p" + attempt.problem())
            .verdict(verdict)
            .score(score)
            .results(List.of())
            .build(),
        BigDecimal.valueOf(score),
        score == 1);
  }
}
