package jury.audit;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jury.judge.ProblemJudge;
import jury.judge.ProgramJudge;
import jury.judge.Scorer;
import jury.model.Digest;
import jury.model.Expectation;
import jury.model.PackageRules;
import jury.model.Result;
import jury.model.SampleProgram;

/** Measures the strength of a case set. */
public final class Verifier {
  private static final int GUESSES = 10;

  private final ProblemJudge judge;
  private final ProgramJudge programs;

  public Verifier(ProblemJudge judge, ProgramJudge programs) {
    this.judge = judge;
    this.programs = programs;
  }

  /** Runs a sample program on every case. */
  public Trial attempt(SampleProgram sample) {
    if (sample.expectations().isEmpty()) {
      return Trial.notRun(sample, "its folder names no verdict");
    }
    Scorer.Tally tally = programs.attempt(judge, sample);
    if (tally == null) {
      return Trial.notRun(sample, "its language is not defined");
    }
    Trial trial = Trial.of(sample, tally);
    return trial.status() == Trial.Status.PASSED
        ? new Trial(sample, trial.status(), narrowMargin(sample, tally.results()), trial.failures())
        : trial;
  }

  /** A warning if another machine might judge the program differently; empty if not. */
  private String narrowMargin(SampleProgram sample, List<Result> results) {
    PackageRules.Timing timing = judge.problem().rules().timing();
    long limit = programs.limits(judge).timeMillis();
    for (Expectation expectation : sample.expectations()) {
      long slowest = expectation.slowestMillis(results);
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

  /** The most that a program scores by always printing one of the commonest answers. */
  public double bestConstantScore() {
    int count = judge.problem().cases().size();
    Map<String, List<Integer>> byAnswer =
        IntStream.range(0, count)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    index -> new Digest().add(judge.data().answer(index)).hex(),
                    TreeMap::new,
                    Collectors.toList()));
    return byAnswer.values().stream()
        .sorted(Comparator.<List<Integer>>comparingInt(List::size).reversed())
        .limit(GUESSES)
        .map(indices -> judge.data().answer(indices.get(0)))
        .mapToDouble(
            guess ->
                Scorer.tally(judge.problem(), index -> judge.check(index, guess))
                    .score()
                    .doubleValue())
        .max()
        .orElse(0);
  }
}
