package jury.standings;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import jury.problem.Objective;
import jury.result.Adjustments;
import jury.result.ContestantResult;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import org.jspecify.annotations.Nullable;

/** Finds the best value of each case of the optimization problems, in any order of contestants. */
public final class BestValues {
  private final List<ProblemRecord> problems;
  private final List<@Nullable BigDecimal[]> bests = new ArrayList<>();

  /** The bests that the problems have already are passed over. */
  public BestValues(List<ProblemRecord> problems) {
    this.problems = problems;
    problems.forEach(problem -> bests.add(new BigDecimal[problem.cases().size()]));
  }

  /** Work that counts for nothing, or whose score the organizer has set, is nobody's measure. */
  public static boolean mayBeBest(ContestantResult contestant, ProblemResult work) {
    Adjustments adjustments = contestant.adjustmentsOrNone();
    boolean overruled =
        adjustments.all().stream()
            .anyMatch(each -> each.score() != null && work.problem().equals(each.problem()));
    return !adjustments.disqualify() && !overruled && adjustments.latePenaltyOn(work) < 1;
  }

  public void add(ContestantResult contestant) {
    for (int problem = 0; problem < problems.size(); problem++) {
      Objective objective = problems.get(problem).objective();
      ProblemResult work = contestant.problems().get(problem);
      if (objective != null && mayBeBest(contestant, work)) {
        improve(bests.get(problem), objective, work);
      }
    }
  }

  private static void improve(
      @Nullable BigDecimal[] byCase, Objective objective, ProblemResult work) {
    for (int index = 0; index < byCase.length; index++) {
      String written = work.results().get(index).value();
      if (written != null) {
        BigDecimal value = new BigDecimal(written);
        BigDecimal best = byCase[index];
        if (best == null || objective.isBetter(value, best)) {
          byCase[index] = value;
        }
      }
    }
  }

  /** The problems, with the bests of those who have been added. */
  public List<ProblemRecord> problems() {
    List<ProblemRecord> measured = new ArrayList<>();
    for (ProblemRecord problem : problems) {
      List<ProblemRecord.CaseRecord> cases = new ArrayList<>();
      for (BigDecimal best : bests.get(measured.size())) {
        String written = best == null ? null : best.toPlainString();
        cases.add(problem.cases().get(cases.size()).withBest(written));
      }
      measured.add(problem.withCases(cases));
    }
    return measured;
  }
}
