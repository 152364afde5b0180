package jury.benchmark;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;

/**
 * The result of one benchmark, for one choice of its parameters.
 *
 * @param benchmark such as {@code jury.bench.TtwoBenchmark.solver}. Viewers take the last two parts
 *     between dots as a class and its method, and draw one chart for each class
 * @param mode JMH's: "thrpt", "avgt", "sample" or "ss"
 * @param samples what the score is the mean of; empty if that is not known
 */
public record Measurement(
    String benchmark,
    Map<String, String> parameters,
    String mode,
    int threads,
    Unit unit,
    Estimate score,
    List<Double> samples) {
  /** What tells measurements apart in a file, and pairs them between two files. */
  record Key(
      String benchmark,
      Map<String, String> parameters,
      String mode,
      int threads,
      boolean isThroughput) {}

  /** Of whole runs that were each timed once, in milliseconds. JMH's confidence is 0.999. */
  public static Measurement ofRuns(
      String benchmark, Map<String, String> parameters, List<Double> millis, double confidence) {
    return new Measurement(
        benchmark,
        parameters,
        "ss",
        1,
        Unit.MILLISECONDS,
        Estimate.ofMean(millis, confidence),
        List.copyOf(millis));
  }

  Key key() {
    return new Key(benchmark, parameters, mode, threads, unit.isThroughput());
  }

  /** Without a Java package, such as {@code TtwoBenchmark.solver density=0.15}. */
  public String name() {
    return withoutPackage() + shownParameters();
  }

  String withoutPackage() {
    return benchmark.replaceFirst("^[a-z0-9_.]+\\.(?=[A-Z][^.]*\\.)", "");
  }

  String fullName() {
    return benchmark + shownParameters();
  }

  /** Such as "12.3 ± 0.4 ms/op". */
  public String shown() {
    return score.shown(unit.name());
  }

  /** How many times as long an operation takes here as in another of the same mode. */
  public Estimate timeOver(Measurement other) {
    return unit.isThroughput() ? scoreOf(other).over(score) : score.over(scoreOf(other));
  }

  /** The score of another of the same mode, in this one's unit. */
  Estimate scoreOf(Measurement other) {
    return other.unit.convert(other.score, unit);
  }

  private String shownParameters() {
    return parameters.entrySet().stream()
        .map(parameter -> " " + parameter.getKey() + "=" + parameter.getValue())
        .collect(joining());
  }
}
