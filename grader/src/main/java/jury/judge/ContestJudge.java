package jury.judge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import jury.intake.CaseIndex;
import jury.intake.Entrant;
import jury.intake.HandIn;
import jury.intake.SavedOutput;
import jury.model.Case;
import jury.model.Contestant;
import jury.model.ProblemResult;
import jury.model.Result;
import jury.model.Verdict;

/** Grades contestants on all problems. */
public final class ContestJudge {
  private static final int MOST_WAITING_RESULTS = 20_000;

  private final List<ProblemJudge> judges;
  private final CaseIndex cases;
  private volatile boolean matched;

  public ContestJudge(List<ProblemJudge> judges, CaseIndex cases) {
    this.judges = judges;
    this.cases = cases;
  }

  /** Hands on each graded contestant in the given order, and keeps none. */
  public void grade(List<Entrant> entrants, int jobs, Consumer<Contestant> sink) {
    int caseCount = judges.stream().mapToInt(judge -> judge.problem().cases().size()).sum();
    InOrder.map(entrants, jobs, MOST_WAITING_RESULTS / caseCount, this::grade, sink);
  }

  /** Whether any graded contestant had a file of use. */
  public boolean matchedAnything() {
    return matched;
  }

  private Contestant grade(Entrant entrant) {
    try (HandIn handIn = new HandIn(entrant, cases)) {
      List<ProblemResult> problems = new ArrayList<>();
      BigDecimal total = BigDecimal.ZERO;
      for (int problem = 0; problem < judges.size(); problem++) {
        ProblemJudge judge = judges.get(problem);
        List<Result> results = checkOutputs(handIn, problem);
        Result decisive = ProblemResult.decisive(results);
        BigDecimal score = judge.score(results);
        problems.add(
            new ProblemResult(
                judge.problem().id(),
                decisive == null ? Verdict.AC : decisive.verdict(),
                score.doubleValue(),
                results));
        total = total.add(score);
      }
      if (handIn.matchedAnything()) {
        matched = true;
      }
      return new Contestant(entrant.name(), total.doubleValue(), problems, handIn.ignored());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Result> checkOutputs(HandIn handIn, int problem) {
    ProblemJudge judge = judges.get(problem);
    List<Result> results = new ArrayList<>();
    for (Case each : judge.problem().cases()) {
      SavedOutput output = handIn.output(problem, results.size());
      results.add(
          output instanceof SavedOutput.Present present
              ? judge.check(results.size(), present.bytes())
              : Result.of(each.id(), ((SavedOutput.Absent) output).judgement(), null));
    }
    return results;
  }
}
