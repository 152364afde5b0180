package jury.bench.tuning;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.text.FileNames;
import jury.text.UsageException;

/**
 * One benchmark's time.
 *
 * @param name such as {@code TtwoBenchmark.solver density=0.15}
 * @param error half of JMH's 99.9% interval; NaN if there were too few iterations
 */
record Timing(String name, double score, double error, String unit) {
  /** Reads JMH's JSON, by name. */
  static SortedMap<String, Timing> read(Path file) {
    JsonNode results;
    try {
      results = new ObjectMapper().readTree(Files.readAllBytes(file));
    } catch (JsonProcessingException e) {
      throw notResults(file);
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
    SortedMap<String, Timing> timings = new TreeMap<>();
    for (JsonNode result : results) {
      JsonNode metric = result.path("primaryMetric");
      if (!(metric.path("score").asDouble() > 0)
          || !metric.path("scoreUnit").asText().endsWith("/op")) {
        throw notResults(file);
      }
      String name =
          result.path("benchmark").asText().replaceFirst("^([a-z]\\w*\\.)+", "")
              + result
                  .path("params")
                  .propertyStream()
                  .map(param -> " " + param.getKey() + "=" + param.getValue().asText())
                  .collect(joining());
      timings.put(
          name,
          new Timing(
              name,
              metric.path("score").asDouble(),
              metric.path("scoreError").asDouble(Double.NaN),
              metric.path("scoreUnit").asText()));
    }
    if (timings.isEmpty()) {
      throw notResults(file);
    }
    return timings;
  }

  /** This time divided by another. Their relative errors add in quadrature. */
  Timing over(Timing other) {
    if (!unit.equals(other.unit)) {
      throw new UsageException(
          name + " is in " + unit + " and in " + other.unit + "; measure both the same way");
    }
    double ratio = score / other.score;
    return new Timing(
        name, ratio, ratio * Math.hypot(error / score, other.error / other.score), "×");
  }

  /** Such as "12.3 ± 0.4 ms/op". */
  String shown() {
    String format = score >= 100 ? "%,.0f" : score >= 10 ? "%.1f" : "%.3f";
    return String.format(Locale.ROOT, format, score)
        + " ± "
        + (Double.isNaN(error) ? "?" : String.format(Locale.ROOT, format, error))
        + " "
        + unit;
  }

  private static UsageException notResults(Path file) {
    return new UsageException(
        FileNames.of(file)
            + " is not JMH's JSON with times for each operation; write one with bench/jmh run");
  }
}
