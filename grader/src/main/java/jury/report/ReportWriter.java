package jury.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.model.Contestant;
import jury.model.Ignored;
import jury.model.Limits;
import jury.model.ProblemRecord;
import jury.model.ProblemResult;
import jury.model.Result;
import jury.model.RunRecord;
import jury.model.Verdict;
import org.jspecify.annotations.Nullable;

/** Writes a report as JSON, in a fixed order and with one result on each line. */
public final class ReportWriter {
  public static final int SCHEMA_VERSION = 1;

  // What every result repeats is encoded once.
  private static final SerializedString CASE = new SerializedString("case");
  private static final SerializedString VERDICT = new SerializedString("verdict");
  private final Map<String, SerializedString> encoded = new HashMap<>();

  private final JsonGenerator json;
  private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);

  /** Writes all that comes before the contestants. */
  public ReportWriter(OutputStream out, Frame frame) throws IOException {
    json = new JsonFactory().createGenerator(out).setPrettyPrinter(new OneItemALine());
    json.writeStartObject();
    json.writeNumberField("schemaVersion", SCHEMA_VERSION);
    if (frame.redacted()) {
      json.writeBooleanField("redacted", true);
    }
    if (frame.shard() != null) {
      json.writeObjectFieldStart("shard");
      json.writeNumberField("index", frame.shard().index());
      json.writeNumberField("count", frame.shard().count());
      json.writeStringField("roster", frame.shard().roster());
      json.writeEndObject();
    }
    json.writeArrayFieldStart("problems");
    for (ProblemRecord problem : frame.problems()) {
      write(problem);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("contestants");
  }

  public void add(Contestant contestant) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", contestant.name());
    json.writeNumberField("score", contestant.score());
    json.writeArrayFieldStart("problems");
    for (ProblemResult problem : contestant.problems()) {
      write(problem);
    }
    json.writeEndArray();
    write(contestant.ignored());
    json.writeEndObject();
  }

  /** Writes all that comes after the contestants, and flushes. */
  public void finish(Frame frame) throws IOException {
    json.writeEndArray();
    write(frame.ignored());
    if (frame.execution() != null) {
      write(frame.execution());
    }
    json.writeObjectFieldStart("summary");
    json.writeObjectFieldStart("verdicts");
    for (Map.Entry<Verdict, Long> count : verdicts.entrySet()) {
      json.writeNumberField(count.getKey().name(), count.getValue());
    }
    json.writeEndObject();
    json.writeEndObject();
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  private void write(ProblemRecord problem) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", problem.id());
    optional("title", problem.title());
    optional("kind", problem.kind());
    json.writeStringField("fingerprint", problem.fingerprint());
    optional("maxScore", problem.maxScore());
    optional("seed", problem.seed());
    json.writeArrayFieldStart("cases");
    for (ProblemRecord.CaseRecord each : problem.cases()) {
      json.writeStartObject();
      json.writeStringField("id", each.id());
      optional("description", each.description());
      optional("input", each.input());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void write(ProblemResult problem) throws IOException {
    json.writeStartObject();
    json.writeStringField("problem", problem.problem());
    json.writeStringField("verdict", problem.verdict().name());
    json.writeNumberField("score", problem.score());
    if (problem.program() != null) {
      json.writeObjectFieldStart("program");
      optional("path", problem.program().path());
      json.writeStringField("language", problem.program().language());
      optional("compilerMessage", problem.program().compilerMessage());
      json.writeEndObject();
    }
    json.writeArrayFieldStart("results");
    for (Result result : problem.results()) {
      write(result);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void write(Result result) throws IOException {
    verdicts.merge(result.verdict(), 1L, Long::sum);
    json.writeStartObject();
    json.writeFieldName(CASE);
    json.writeString(encoded.computeIfAbsent(result.caseId(), SerializedString::new));
    json.writeFieldName(VERDICT);
    json.writeString(encoded.computeIfAbsent(result.verdict().name(), SerializedString::new));
    optional("reason", result.reason());
    optional("line", result.line());
    optional("message", result.message());
    optional("score", result.score());
    optional("output", result.output());
    optional("cpuMillis", result.cpuMillis());
    optional("peakKiB", result.peakKiB());
    optional("stderr", result.stderr());
    json.writeEndObject();
  }

  private void write(RunRecord execution) throws IOException {
    json.writeObjectFieldStart("execution");
    json.writeBooleanField("sandbox", execution.sandbox());
    json.writeObjectFieldStart("limits");
    for (Map.Entry<String, Limits> limits : execution.limits().entrySet()) {
      json.writeObjectFieldStart(limits.getKey());
      json.writeNumberField("timeMillis", limits.getValue().timeMillis());
      json.writeNumberField("memoryMiB", limits.getValue().memoryMiB());
      json.writeNumberField("outputMiB", limits.getValue().outputMiB());
      json.writeEndObject();
    }
    json.writeEndObject();
    json.writeObjectFieldStart("toolchains");
    for (Map.Entry<String, String> toolchain : execution.toolchains().entrySet()) {
      json.writeStringField(toolchain.getKey(), toolchain.getValue());
    }
    json.writeEndObject();
    json.writeEndObject();
  }

  private void write(List<Ignored> ignored) throws IOException {
    json.writeArrayFieldStart("ignored");
    for (Ignored file : ignored) {
      json.writeStartObject();
      json.writeStringField("path", file.path());
      json.writeStringField("why", file.why());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void optional(String field, @Nullable String text) throws IOException {
    if (text != null) {
      json.writeStringField(field, text);
    }
  }

  private void optional(String field, @Nullable Number number) throws IOException {
    if (number != null) {
      json.writeFieldName(field);
      json.writeNumber(number.toString());
    }
  }

  /** Starts each item of an array on a new line, which suits grep and diff. */
  private static final class OneItemALine extends MinimalPrettyPrinter {
    private static final String[] BREAKS = {"\n", "\n  ", "\n    ", "\n      "};

    private int depth;

    @Override
    public void writeStartArray(JsonGenerator json) throws IOException {
      json.writeRaw('[');
      depth++;
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
      json.writeRaw(BREAKS[depth]);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
      json.writeRaw(',');
      json.writeRaw(BREAKS[depth]);
    }

    @Override
    public void writeEndArray(JsonGenerator json, int count) throws IOException {
      depth--;
      if (count > 0) {
        json.writeRaw(BREAKS[depth]);
      }
      json.writeRaw(']');
    }
  }
}
