package jury.benchmark;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.text.FileNames;
import jury.text.UsageException;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** The file that JMH writes with {@code -rf json}. Only each benchmark's primary metric counts. */
public final class JmhJson {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  private static final List<Double> PERCENTILES =
      List.of(50.0, 90.0, 95.0, 99.0, 99.9, 99.99, 99.999, 99.9999, 100.0);

  private JmhJson() {}

  /** Whether the file begins a JSON array, as JMH's does and a report does not. */
  public static boolean recognises(Path file) {
    if (!Files.isRegularFile(file)) {
      return false; // A pipe can be read only once.
    }
    try (InputStream in = Files.newInputStream(file);
        JsonParser parser = JSON.createParser(in)) {
      return parser.nextToken() == JsonToken.START_ARRAY;
    } catch (IOException e) {
      return false; // Whoever reads the file says what is wrong with it.
    }
  }

  /** At least one measurement, in the file's order, and no two with the same key. */
  public static List<Measurement> read(Path file) {
    JsonNode results;
    try (InputStream in = Files.newInputStream(file)) {
      results = JSON.readTree(in);
    } catch (JsonProcessingException e) {
      String line = e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
      throw refusal(file, "is cut off, or is not JSON" + line + "; JMH writes JSON with -rf json");
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
    if (results.has("schemaVersion")) {
      throw refusal(
          file,
          "is a grading's report, which cannot be compared with benchmarks; give two files of one kind");
    }
    if (!results.isArray() || results.isEmpty()) {
      throw refusal(file, "holds no results of JMH; see whether the run that wrote it failed");
    }
    Map<Measurement.Key, Measurement> measurements = new LinkedHashMap<>();
    for (JsonNode result : results) {
      Measurement measurement = measurement(result, file, measurements.size() + 1);
      if (measurements.put(measurement.key(), measurement) != null) {
        throw refusal(
            file,
            "has "
                + measurement.fullName()
                + " twice with the same mode and threads; keep each run in its own file");
      }
    }
    return List.copyOf(measurements.values());
  }

  private static Measurement measurement(JsonNode result, Path file, int position) {
    JsonNode metric = result.path("primaryMetric");
    String benchmark = result.path("benchmark").asText("");
    if (benchmark.isEmpty() || !metric.has("score")) {
      throw refusal(
          file, "is not JMH's JSON: entry " + position + " lacks benchmark or primaryMetric.score");
    }
    // JMH writes "NaN", as text, for a number that it could not work out.
    double score = metric.path("score").asDouble(Double.NaN);
    double error = metric.path("scoreError").asDouble(Double.NaN);
    if (score < 0
        || error < 0
        || (!Double.isFinite(score) && !metric.path("score").asText().equals("NaN"))) {
      throw refusal(
          file, "gives " + benchmark + " a score or an error that is not a number of 0 or more");
    }
    String unitName = metric.path("scoreUnit").asText();
    Unit unit =
        Unit.named(unitName)
            .orElseThrow(
                () ->
                    refusal(
                        file,
                        "gives "
                            + benchmark
                            + " the unit \""
                            + unitName
                            + "\", which is neither a time, such as ms/op, nor a throughput, such as ops/s"));
    Map<String, String> parameters = new LinkedHashMap<>();
    result.path("params").forEachEntry((name, value) -> parameters.put(name, value.asText()));
    List<Double> samples = new ArrayList<>();
    metric
        .path("rawData")
        .forEach(fork -> fork.forEach(sample -> samples.add(sample.asDouble(Double.NaN))));
    return new Measurement(
        benchmark,
        parameters,
        result.path("mode").asText(),
        result.path("threads").asInt(1),
        unit,
        new Estimate(score, error),
        samples);
  }

  /** The samples are written as the iterations of one fork. */
  public static void write(List<Measurement> measurements, Path file) {
    ArrayNode results = JSON.createArrayNode();
    for (Measurement measurement : measurements) {
      ObjectNode result =
          results
              .addObject()
              .put("benchmark", measurement.benchmark())
              .put("mode", measurement.mode())
              .put("threads", measurement.threads())
              .put("forks", 1)
              .put("warmupIterations", 0)
              .put("measurementIterations", measurement.samples().size());
      if (!measurement.parameters().isEmpty()) {
        result.putPOJO("params", measurement.parameters());
      }
      fillMetric(result.putObject("primaryMetric"), measurement);
      result.putObject("secondaryMetrics");
    }
    try {
      Files.writeString(
          file, JSON.writerWithDefaultPrettyPrinter().writeValueAsString(results) + "\n");
    } catch (IOException e) {
      throw UsageException.cannot("write", file, e);
    }
  }

  private static void fillMetric(ObjectNode metric, Measurement measurement) {
    Estimate score = measurement.score();
    metric.put("score", score.value()).put("scoreError", score.error());
    metric.putArray("scoreConfidence").add(score.low()).add(score.high());
    DescriptiveStatistics samples = new DescriptiveStatistics();
    measurement.samples().forEach(samples::addValue);
    ObjectNode percentiles = metric.putObject("scorePercentiles").put("0.0", samples.getMin());
    PERCENTILES.forEach(
        percent -> percentiles.put(percent.toString(), samples.getPercentile(percent)));
    metric.put("scoreUnit", measurement.unit().name());
    metric.putArray("rawData").addPOJO(measurement.samples());
  }

  private static UsageException refusal(Path file, String fault) {
    return new UsageException(FileNames.of(file) + " " + fault);
  }
}
