package jury.format.lemon;

import static java.nio.charset.StandardCharsets.UTF_16BE;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import jury.settings.Settings;
import jury.settings.SettingsSizeLimiter;
import jury.text.FileNames;
import jury.text.UsageException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;

/** Reads a contest's settings: JSON, or the binary form that Lemon and older LemonLime write. */
final class CdfFile {
  private static final int MAGIC = 0x20111127;
  private static final int HEADER_BYTES = 14;
  private static final int TYPE_WITH_GRADER = 2;
  private static final int KEYS_AND_NUMBERS_OF_A_CASE = 9;
  private static final int MAX_COUNT = 1 << 20;

  private final DataInputStream in;
  private final SettingsSizeLimiter size;

  private CdfFile(InputStream in, SettingsSizeLimiter size) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.size = size;
  }

  /**
   * The settings under the keys of the JSON form. The stored results are passed over, so they may
   * have any size.
   */
  static Settings read(Path file) {
    SettingsSizeLimiter size = new SettingsSizeLimiter(FileNames.of(file));
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      in.mark(HEADER_BYTES);
      byte[] header = in.readNBytes(HEADER_BYTES);
      if (header.length == HEADER_BYTES && ByteBuffer.wrap(header).getInt() == MAGIC) {
        try (InputStream packed = new InflaterInputStream(in)) {
          return Settings.of(FileNames.of(file), new CdfFile(packed, size).contest());
        }
      }
      in.reset();
      return Settings.of(FileNames.of(file), CdfJson.contest(in, size));
    } catch (JsonProcessingException e) {
      throw new UsageException(
          FileNames.of(file) + " is no contest of LemonLime's: " + e.getOriginalMessage(), e);
    } catch (EOFException | ZipException e) {
      throw new UsageException(FileNames.of(file) + " is damaged or cut short", e);
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
  }

  private Map<String, Object> contest() throws IOException {
    Map<String, Object> contest = new HashMap<>();
    contest.put("contestTitle", text());
    contest.put("tasks", list(this::task));
    return contest;
  }

  private Map<String, Object> task() throws IOException {
    Map<String, Object> task = new HashMap<>();
    texts(task, "problemTitle", "sourceFileName", "inputFileName", "outputFileName");
    task.put("standardInputCheck", in.readBoolean());
    task.put("standardOutputCheck", in.readBoolean());
    int typeAndSubFolder = in.readInt();
    int type = typeAndSubFolder & 0xFF;
    task.put("taskType", type);
    task.put("subFolderCheck", typeAndSubFolder != type);
    task.put("comparisonMode", in.readInt());
    texts(task, "diffArguments");
    task.put("realPrecision", in.readInt());
    texts(task, "specialJudge");
    if (type == TYPE_WITH_GRADER) {
      texts(task, "interactor", "grader", "interactorName");
    } else if (type > TYPE_WITH_GRADER) {
      task.put("sourceFilesPath", pairs());
      task.put("graderFilesPath", pairs());
    }
    task.put("compilerConfiguration", pairs());
    texts(task, "answerFileExtension");
    task.put("testCases", list(this::testCase));
    size.count(task.size(), 0);
    return task;
  }

  private Map<String, Object> testCase() throws IOException {
    size.count(KEYS_AND_NUMBERS_OF_A_CASE, 0);
    return Map.ofEntries(
        Map.entry("fullScore", in.readInt()),
        Map.entry("timeLimit", in.readInt()),
        Map.entry("memoryLimit", in.readInt()),
        Map.entry("inputFiles", list(this::text)),
        Map.entry("outputFiles", list(this::text)));
  }

  private void texts(Map<String, Object> settings, String... keys) throws IOException {
    for (String key : keys) {
      settings.put(key, text());
    }
  }

  private Map<String, String> pairs() throws IOException {
    Map<String, String> pairs = new HashMap<>();
    for (int left = count(); left > 0; left--) {
      pairs.put(text(), text());
    }
    return pairs;
  }

  private <T> List<T> list(IOSupplier<T> item) throws IOException {
    List<T> items = new ArrayList<>();
    for (int left = count(); left > 0; left--) {
      items.add(item.get());
    }
    return items;
  }

  private String text() throws IOException {
    String text = new String(IOUtils.toByteArray(in, count()), UTF_16BE);
    size.count(0, text.length());
    return text;
  }

  /** Qt writes -1 for a text that was never set. */
  private int count() throws IOException {
    int count = in.readInt();
    if (count < -1 || count > MAX_COUNT) {
      throw new ZipException("an impossible length");
    }
    size.count(1, 0);
    return Math.max(0, count);
  }
}
