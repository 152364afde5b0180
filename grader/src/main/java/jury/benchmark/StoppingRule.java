package jury.benchmark;

import java.util.List;

/** Decides how many rounds are measured. A program's samples are its times, one for each round. */
public final class StoppingRule {
  /** JMH's, so that an error in the JSON means what its readers take it for. */
  public static final double CONFIDENCE = 0.999;

  /** An interval is narrow if it reaches no further than this share of its mean. */
  public static final double NARROW = 0.02;

  /** These are made whatever the budget, since fewer give no interval of any use. */
  public static final int LEAST_ROUNDS = 5;

  private static final int LEAST_ROUNDS_WITHIN_BUDGET = 10;
  private static final int MOST_ROUNDS = 1000;

  private StoppingRule() {}

  /**
   * Whether to stop. To stop at the first narrow interval would favour a lucky streak, whose
   * interval is too narrow. So the first half of the rounds must be narrow by itself, too.
   *
   * @param samples those of each program, all of one length
   */
  public static boolean isEnough(List<List<Double>> samples, boolean budgetIsSpent) {
    int rounds = samples.get(0).size();
    if (rounds >= MOST_ROUNDS || (budgetIsSpent && rounds >= LEAST_ROUNDS)) {
      return true;
    }
    return rounds >= LEAST_ROUNDS_WITHIN_BUDGET
        && samples.stream()
            .allMatch(each -> isNarrow(each.subList(0, rounds / 2)) && isNarrow(each));
  }

  static boolean isNarrow(List<Double> samples) {
    Estimate mean = Estimate.ofMean(samples, CONFIDENCE);
    return mean.error() <= NARROW * mean.value();
  }
}
