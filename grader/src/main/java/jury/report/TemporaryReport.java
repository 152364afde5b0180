package jury.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jury.result.ContestantResult;
import jury.storage.Scratch;
import org.apache.commons.io.function.IOConsumer;

/** A field that waits on disk until it is closed, and can be read as often as needed. */
public final class TemporaryReport implements Field, AutoCloseable {
  private final Scratch scratch;
  private final StoredReport stored;

  private TemporaryReport(Scratch scratch, StoredReport stored) {
    this.scratch = scratch;
    this.stored = stored;
  }

  /** Goes through the field once. */
  public static TemporaryReport of(Field field) throws IOException {
    Scratch scratch = Scratch.create();
    Path file = scratch.path().resolve("contestants.json");
    try (JsonGenerator json = new JsonFactory().createGenerator(Files.newOutputStream(file))) {
      json.writeStartObject();
      json.writeArrayFieldStart("contestants");
      field.forEach(new RecordWriter(json)::value);
      json.writeEndArray();
      json.writeEndObject();
    } catch (IOException | RuntimeException e) {
      scratch.close();
      throw e;
    }
    return new TemporaryReport(scratch, new StoredReport(file, field.metadata()));
  }

  @Override
  public ReportMetadata metadata() {
    return stored.metadata();
  }

  @Override
  public void forEach(IOConsumer<ContestantResult> action) throws IOException {
    stored.forEach(action);
  }

  @Override
  public void close() {
    scratch.close();
  }
}
