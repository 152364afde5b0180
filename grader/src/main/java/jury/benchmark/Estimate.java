package jury.benchmark;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * A measured value with its confidence interval.
 *
 * @param error half of the interval's width; NaN if it is unknown
 */
public record Estimate(double value, double error) {
  /** The mean, with Student's interval at a confidence such as 0.999. One sample gives no error. */
  public static Estimate ofMean(List<Double> samples, double confidence) {
    SummaryStatistics all = new SummaryStatistics();
    samples.forEach(all::addValue);
    if (samples.size() < 2) {
      return new Estimate(all.getMean(), Double.NaN);
    }
    double t =
        new TDistribution(samples.size() - 1).inverseCumulativeProbability((1 + confidence) / 2);
    return new Estimate(all.getMean(), t * all.getStandardDeviation() / Math.sqrt(samples.size()));
  }

  public double low() {
    return value - error;
  }

  public double high() {
    return value + error;
  }

  /** Whether both intervals are known, and do not overlap. */
  public boolean isApartFrom(Estimate other) {
    return Math.abs(value - other.value) > error + other.error;
  }

  public Estimate times(double factor) {
    return new Estimate(value * factor, error * factor);
  }

  /** This divided by another. Their relative errors add in quadrature. */
  public Estimate over(Estimate other) {
    double ratio = value / other.value;
    return new Estimate(ratio, ratio * Math.hypot(error / value, other.error / other.value));
  }

  /** Such as "12.3 ± 0.4 ms/op". The value has at least three significant digits. */
  public String shown(String unit) {
    if (!Double.isFinite(value)) {
      return "?";
    }
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
    int wholeDigits = rounded.precision() - rounded.scale();
    String format = "%,." + Math.max(0, 3 - wholeDigits) + "f";
    String shownError = Double.isFinite(error) ? String.format(Locale.ROOT, format, error) : "?";
    return String.format(Locale.ROOT, format, value) + " ± " + shownError + " " + unit;
  }
}
