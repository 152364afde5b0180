package jury.benchmark;

import java.util.List;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.jspecify.annotations.Nullable;

/**
 * What one right program cost on a problem. Times are CPU milliseconds.
 *
 * @param samples for each round, its time on all the cases together
 * @param emptyMillis what an empty program in its language takes for a round; null if unknown
 */
public record ProgramTimes(
    String name,
    String language,
    List<Double> samples,
    List<CaseTime> cases,
    long peakKiB,
    @Nullable Double emptyMillis) {
  /** The mean time on one case. */
  public record CaseTime(long inputBytes, double millis) {}

  public Estimate time() {
    return Estimate.ofMean(samples, StoppingRule.CONFIDENCE);
  }

  /** The standard deviation of its samples, as a share of their mean. */
  double spread() {
    SummaryStatistics all = new SummaryStatistics();
    samples.forEach(all::addValue);
    return all.getStandardDeviation() / all.getMean();
  }
}
