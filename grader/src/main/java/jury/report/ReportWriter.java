package jury.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemResult;
import jury.result.RankingRules;
import jury.standings.Standings;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** Writes a report as JSON, in a fixed order and with one result on each line. */
public final class ReportWriter {
  public static final int SCHEMA_VERSION = 1;

  private final JsonGenerator json;
  private final RecordWriter records;
  private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
  private long checksum = Checksum.EMPTY_OBJECT;
  private long checksumOfContestants = Checksum.EMPTY_ARRAY;

  /** Writes all that comes before the contestants. */
  public ReportWriter(OutputStream out, ReportMetadata metadata) throws IOException {
    json = new JsonFactory().createGenerator(out).setPrettyPrinter(new OneItemALine());
    records = new RecordWriter(json);
    json.writeStartObject();
    field("schemaVersion", SCHEMA_VERSION);
    field("redacted", metadata.redacted() ? true : null);
    field("shard", metadata.shard());
    field("title", metadata.title());
    field("attemptRules", metadata.attemptRules());
    field("ranking", metadata.ranking().equals(RankingRules.DEFAULT) ? null : metadata.ranking());
    field("columns", metadata.columns().isEmpty() ? null : metadata.columns());
    field("problems", metadata.problems());
    json.writeArrayFieldStart("contestants");
  }

  public void add(ContestantResult contestant) throws IOException {
    checksumOfContestants = Checksum.withItem(checksumOfContestants, records.value(contestant));
    for (ProblemResult problem : contestant.problems()) {
      for (CaseResult result : problem.results()) {
        verdicts.merge(result.verdict(), 1L, Long::sum);
      }
    }
  }

  /** Finishes a report that has only part of the field, and so no standings. */
  public void finish(ReportMetadata metadata) throws IOException {
    finish(metadata, null);
  }

  /** Writes all that comes after the contestants, and flushes. */
  public void finish(ReportMetadata metadata, @Nullable List<Standings.Row> standings)
      throws IOException {
    json.writeEndArray();
    checksum = Checksum.withField(checksum, "contestants", checksumOfContestants);
    if (standings != null) {
      field(
          StandingsVerifier.FIELD,
          standings.stream().map(row -> row.placing(metadata.ranking())).toList());
    }
    field("ignored", metadata.ignored());
    field("execution", metadata.execution());
    field("summary", Map.of("verdicts", verdicts));
    json.writeStringField(Checksum.FIELD, Checksum.text(checksum));
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  private void field(String name, @Nullable Object value) throws IOException {
    checksum = records.field(checksum, name, value);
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
