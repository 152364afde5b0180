package jury.report;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import jury.result.ContestantResult;
import jury.result.Placing;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.text.FileNames;
import jury.text.UsageException;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A report on disk, which is checked whole when it is opened. Its metadata is kept, and its
 * contestants are read one at a time, as often as needed. Any fault in the file is a {@link
 * UsageException} that names the cause.
 */
public final class StoredReport implements Field {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
          .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING)
          .build();

  private final Path file;
  private final ReportMetadata metadata;

  public StoredReport(Path file) {
    this.file = file;
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw notAReport("it is not a regular file");
    }
    try {
      requireKnownVersion();
      Outline outline = readOutline();
      metadata = metadataOf(outline.fields());
      // This comes before the checksum, since it can say what was changed.
      requireAllToFollow(outline.fields().get(StandingsVerifier.FIELD));
      requireUnchanged(outline);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Of contestants that this process has written itself, which need no check. */
  StoredReport(Path file, ReportMetadata metadata) {
    this.file = file;
    this.metadata = metadata;
  }

  /** The standings are null in a shard, and in a report of the first releases. */
  private void requireAllToFollow(@Nullable JsonNode statedStandings) throws IOException {
    ReportValueVerifier values = new ReportValueVerifier(file, metadata);
    ReportScoreVerifier scores = new ReportScoreVerifier(file, metadata);
    StandingsVerifier standings = new StandingsVerifier(file, metadata);
    forEach(
        contestant -> {
          values.check(contestant);
          scores.check(contestant);
          standings.add(contestant);
        });
    values.checkBests();
    if (statedStandings != null) {
      standings.check(MAPPER.readerForListOf(Placing.class).readValue(statedStandings));
    }
  }

  public Path file() {
    return file;
  }

  @Override
  public ReportMetadata metadata() {
    return metadata;
  }

  /** Reads the contestants from the start. */
  public Cursor contestants() {
    try {
      JsonParser json = open();
      while (json.nextFieldName() != null && !json.currentName().equals("contestants")) {
        json.nextToken();
        json.skipChildren();
      }
      json.nextToken();
      return new Cursor(json);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  @Override
  public void forEach(IOConsumer<ContestantResult> action) throws IOException {
    try (Cursor cursor = contestants()) {
      for (ContestantResult next = cursor.next(); next != null; next = cursor.next()) {
        action.accept(next);
      }
    }
  }

  /** A place among the contestants. */
  public final class Cursor implements Closeable {
    private final JsonParser json;
    private final Set<String> names = new HashSet<>();

    private Cursor(JsonParser json) {
      this.json = json;
    }

    /** The next contestant, who has a result for every case; null at the end. */
    public @Nullable ContestantResult next() {
      try {
        if (json.nextToken() == JsonToken.END_ARRAY) {
          return null;
        }
        ContestantResult contestant =
            Migration.changesContestants(metadata.problems())
                ? MAPPER.treeToValue(
                    Migration.ofContestant(MAPPER.readTree(json), metadata.problems()),
                    ContestantResult.class)
                : MAPPER.readValue(json, ContestantResult.class);
        if (contestant == null || !fitsMetadata(contestant) || !names.add(contestant.name())) {
          throw notAReport(
              "the contestant who ends on line "
                  + json.currentLocation().getLineNr()
                  + " is repeated, or has not one result for each case");
        }
        return contestant;
      } catch (IOException e) {
        throw unreadable(e);
      }
    }

    @Override
    public void close() throws IOException {
      json.close();
    }
  }

  private boolean fitsMetadata(ContestantResult contestant) {
    boolean fits =
        contestant.problems().size() == metadata.problems().size()
            && Double.isFinite(contestant.score());
    for (int problem = 0; fits && problem < metadata.problems().size(); problem++) {
      ProblemRecord expected = metadata.problems().get(problem);
      ProblemResult given = contestant.problems().get(problem);
      fits =
          given.problem().equals(expected.id())
              && given.results().size() == expected.cases().size()
              && Double.isFinite(given.score());
      for (int index = 0; fits && index < expected.cases().size(); index++) {
        fits = given.results().get(index).caseId().equals(expected.cases().get(index).id());
      }
    }
    return fits;
  }

  /** Comes first, since a later version may have changed every other field. */
  private void requireKnownVersion() throws IOException {
    try (JsonParser json = open()) {
      for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
        json.nextToken();
        if (field.equals("schemaVersion") && json.getValueAsInt() > ReportWriter.SCHEMA_VERSION) {
          throw new UsageException(
              FileNames.of(file)
                  + " has schemaVersion "
                  + json.getText()
                  + ", from a newer Jury; this one reads up to "
                  + ReportWriter.SCHEMA_VERSION
                  + ", so upgrade it");
        }
        if (field.equals("schemaVersion") && json.getValueAsInt() >= 1) {
          return;
        }
        json.skipChildren();
      }
    }
    throw notAReport("it has no schemaVersion");
  }

  /**
   * What one reading of the whole file gives.
   *
   * @param fields all but the contestants
   * @param checksum the one that they and the contestants come to
   */
  private record Outline(ObjectNode fields, long checksum) {}

  private Outline readOutline() throws IOException {
    ObjectNode fields = MAPPER.createObjectNode();
    long checksum = Checksum.EMPTY_OBJECT;
    boolean hasContestants = false;
    try (JsonParser json = open()) {
      for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
        if (json.nextToken() == JsonToken.START_ARRAY && field.equals("contestants")) {
          hasContestants = true;
          checksum = Checksum.withField(checksum, field, ChecksumReader.read(json));
        } else if (json.currentToken() != JsonToken.VALUE_NULL) {
          JsonNode value = MAPPER.readTree(json);
          fields.set(field, value);
          if (!field.equals(Checksum.FIELD)) {
            checksum = Checksum.withField(checksum, field, ChecksumReader.read(value));
          }
        }
      }
      if (json.nextToken() != null) {
        throw notAReport("something follows its end");
      }
    }
    if (!hasContestants || !fields.has("problems")) {
      throw notAReport("it lacks problems or contestants");
    }
    return new Outline(fields, checksum);
  }

  /** A report with no checksum, as the first releases wrote them, is taken as it is. */
  private void requireUnchanged(Outline outline) {
    JsonNode stated = outline.fields().get(Checksum.FIELD);
    if (stated != null && !stated.asText().equals(Checksum.text(outline.checksum()))) {
      throw new UsageException(
          FileNames.of(file)
              + " has been damaged or edited since Jury wrote it, as its checksum shows; copy it again, or grade again. If you meant to edit it, remove its field \"checksum\"");
    }
  }

  /** A report leaves out the fields that would be false or empty. */
  private static ReportMetadata metadataOf(ObjectNode fields) throws IOException {
    fields.put("redacted", fields.path("redacted").asBoolean());
    fields.putIfAbsent("columns", fields.arrayNode());
    fields.putIfAbsent("ignored", fields.arrayNode());
    Migration.ofProblems(fields.path("problems"));
    return MAPPER.treeToValue(fields, ReportMetadata.class);
  }

  private JsonParser open() throws IOException {
    JsonParser json = MAPPER.createParser(Files.newInputStream(file));
    if (json.nextToken() != JsonToken.START_OBJECT) {
      json.close();
      throw notAReport(Files.size(file) == 0 ? "it is empty" : "it is not a JSON object");
    }
    return json;
  }

  private UsageException unreadable(IOException failure) {
    if (!(failure instanceof JsonProcessingException json)) {
      return UsageException.cannot("read", file, failure);
    }
    if (json instanceof JsonEOFException || json.getOriginalMessage().contains("end-of-input")) {
      return new UsageException(
          FileNames.of(file) + " is cut short; copy it again, or grade again", failure);
    }
    return notAReport(
        causeOf(json)
            + (json.getLocation() == null || json.getLocation().getLineNr() < 1
                ? ""
                : ", on line " + json.getLocation().getLineNr()));
  }

  private static String causeOf(JsonProcessingException failure) {
    if (failure instanceof ValueInstantiationException && failure.getCause() != null) {
      return String.valueOf(failure.getCause().getMessage());
    }
    if (failure instanceof ChecksumReader.NumberOutOfRange) {
      return failure.getOriginalMessage();
    }
    return failure instanceof JsonMappingException
        ? "a field is missing or has the wrong type"
        : "it is not valid JSON";
  }

  private UsageException notAReport(String cause) {
    return new UsageException(
        FileNames.of(file) + " is not a report that jury grade wrote: " + cause);
  }
}
