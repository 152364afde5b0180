package jury.audit;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import jury.judge.Expectations;
import jury.judge.PreparedProblem;
import jury.judge.ProgramJudge;
import jury.judge.Scorer;
import jury.judge.Scoresheet;
import jury.judge.Skipping;
import jury.language.Program;
import jury.problem.Case;
import jury.problem.Expectation;
import jury.problem.Interaction;
import jury.problem.Problem;
import jury.problem.SampleProgram;
import jury.problem.Timing;
import jury.result.Result;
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

  /** Runs a sample program on every case. */
  public Trial attempt(SampleProgram sample) {
    if (sample.expectations().isEmpty()) {
      return Trial.notRun(sample, "its folder names no verdict");
    }
    Program program = programs.programOf(sample);
    if (program == null) {
      return Trial.notRun(sample, "its language is not defined");
    }
    Scoresheet sheet = scorer.score(programs.grade(prepared, program, Skipping.NONE).results());
    double factor = programs.rulesFor(problem, program).timeFactor();
    Trial trial = Trial.of(sample, problem, sheet, factor);
    return trial.status() == Trial.Status.PASSED
        ? new Trial(
            sample, trial.status(), narrowMargin(sample, program, sheet.results()), sheet, factor)
        : trial;
  }

  /** A warning if another machine might judge the program differently; empty if not. */
  private String narrowMargin(SampleProgram sample, Program program, List<Result> results) {
    Timing timing = problem.timing();
    long limit = programs.rulesFor(problem, program).limitsFor(problem.limits()).timeMillis();
    for (Expectation expectation : sample.expectations()) {
      long slowest = Expectations.slowestMillis(expectation, problem, results);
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
   * The most that a program scores by always printing one of the commonest answers; none if it must
   * converse.
   */
  public OptionalDouble bestConstantScore() {
    if (!(problem.interaction() instanceof Interaction.Batch)) {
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
                    Skipping.NEEDLESS,
                    index -> prepared.outputs().check(index, answers.get(0))))
        .mapToDouble(results -> scorer.score(results).score().doubleValue())
        .max();
  }
}
