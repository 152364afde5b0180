package jury.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.Map;
import jury.result.Contestant;
import jury.result.ProblemResult;
import jury.result.Result;
import jury.verdict.Verdict;

/** Writes a report as JSON, in a fixed order and with one result on each line. */
public final class ReportWriter {
  public static final int SCHEMA_VERSION = 1;

  private final JsonGenerator json;
  private final RecordWriter records;
  private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);

  /** Writes all that comes before the contestants. */
  public ReportWriter(OutputStream out, ReportMetadata metadata) throws IOException {
    json = new JsonFactory().createGenerator(out).setPrettyPrinter(new OneItemALine());
    records = new RecordWriter(json);
    json.writeStartObject();
    records.field("schemaVersion", SCHEMA_VERSION);
    records.field("redacted", metadata.redacted() ? true : null);
    records.field("shard", metadata.shard());
    records.field("title", metadata.title());
    records.field("columns", metadata.columns().isEmpty() ? null : metadata.columns());
    records.field("problems", metadata.problems());
    json.writeArrayFieldStart("contestants");
  }

  public void add(Contestant contestant) throws IOException {
    records.value(contestant);
    for (ProblemResult problem : contestant.problems()) {
      for (Result result : problem.results()) {
        verdicts.merge(result.verdict(), 1L, Long::sum);
      }
    }
  }

  /** Writes all that comes after the contestants, and flushes. */
  public void finish(ReportMetadata metadata) throws IOException {
    json.writeEndArray();
    records.field("ignored", metadata.ignored());
    records.field("execution", metadata.execution());
    records.field("summary", Map.of("verdicts", verdicts));
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  /** Starts each item of an array on a new line, which suits grep and diff. */
  private static final class OneItemALine extends MinimalPrettyPrinter {
    private static final String[] BREAKS = {"\n", "\n  ", "\n    ", "\n      ", "\n        "};

    private int depth;

    private String lineBreak() {
      return BREAKS[Math.min(depth, BREAKS.length - 1)];
    }

    @Override
    public void writeStartArray(JsonGenerator json) throws IOException {
      json.writeRaw('[');
      depth++;
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
      json.writeRaw(lineBreak());
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
      json.writeRaw(',');
      json.writeRaw(lineBreak());
    }

    @Override
    public void writeEndArray(JsonGenerator json, int count) throws IOException {
      depth--;
      if (count > 0) {
        json.writeRaw(lineBreak());
      }
      json.writeRaw(']');
    }
  }
}
