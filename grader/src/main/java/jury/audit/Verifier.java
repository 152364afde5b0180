package jury.audit;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import jury.judge.ExpectationChecker;
import jury.judge.PreparedProblem;
import jury.judge.ProblemScore;
import jury.judge.ProgramJudge;
import jury.judge.Scorer;
import jury.judge.SkipPolicy;
import jury.language.Program;
import jury.problem.Case;
import jury.problem.Expectation;
import jury.problem.Interaction;
import jury.problem.JurySolution;
import jury.problem.Problem;
import jury.problem.TimeLimitPolicy;
import jury.result.CaseResult;
import jury.text.Content;

/** Measures the strength of a case set. */
public final class Verifier {
  private static final int GUESSES = 10;

  private final PreparedProblem prepared;
  private final Problem problem;
  private final Scorer scorer;
  private final ProgramJudge programs;

  public Verifier(PreparedProblem prepared, ProgramJudge programs) {
    this.prepared = prepared;
    this.problem = prepared.problem();
    this.scorer = new Scorer(problem);
    this.programs = programs;
  }

  /** Runs a jury solution on every case. */
  public SolutionVerification attempt(JurySolution solution) {
    if (solution.expectations().isEmpty()) {
      return SolutionVerification.notRun(solution, "its folder names no verdict");
    }
    Program program = programs.programOf(solution);
    if (program == null) {
      return SolutionVerification.notRun(solution, "its language is not defined");
    }
    ProblemScore scored =
        scorer.score(programs.grade(prepared, program, SkipPolicy.NONE).results());
    double factor = programs.rulesFor(problem, program).timeFactor();
    SolutionVerification verification = SolutionVerification.of(solution, problem, scored, factor);
    return verification.status() == SolutionVerification.Status.PASSED
        ? new SolutionVerification(
            solution,
            verification.status(),
            narrowMargin(solution, program, scored.results()),
            scored,
            factor)
        : verification;
  }

  /** A warning if another machine might judge the program differently; empty if not. */
  private String narrowMargin(JurySolution solution, Program program, List<CaseResult> results) {
    TimeLimitPolicy timing = problem.timing();
    long limit = programs.rulesFor(problem, program).limitsFor(problem.limits()).timeMillis();
    for (Expectation expectation : solution.expectations()) {
      long slowest = ExpectationChecker.slowestMillis(expectation, problem, results);
      // A run is cut off at twice the limit, so no wider margin can be seen.
      boolean barelySlow = slowest > limit && slowest < Math.min(2, timing.slowMargin()) * limit;
      if (expectation.bound() == Expectation.Bound.UPPER
          ? barelySlow
          : expectation.bound() == Expectation.Bound.LOWER
              && slowest * timing.multiplier() > limit) {
        return "its slowest run takes " + slowest + " ms, of " + limit;
      }
    }
    return "";
  }

  /**
   * The most that a program scores by always printing one of the commonest answers; none unless the
   * problem is a batch one with no objective.
   */
  public OptionalDouble bestConstantScore() {
    if (!(problem.interaction() instanceof Interaction.Batch)
        || problem.scoring().objective() != null) {
      return OptionalDouble.empty();
    }
    Map<String, List<Content>> alike =
        problem.cases().stream()
            .map(Case::answer)
            .collect(groupingBy(Content::digest, TreeMap::new, Collectors.toList()));
    return alike.values().stream()
        .sorted(Comparator.<List<Content>>comparingInt(List::size).reversed())
        .limit(GUESSES)
        .map(
            answers ->
                Scorer.judge(
                    problem.scoring(),
                    SkipPolicy.NEEDLESS,
                    index -> prepared.outputJudge().check(index, answers.get(0))))
        .mapToDouble(results -> scorer.score(results).score().doubleValue())
        .max();
  }
}
