package jury.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import jury.text.FileNames;
import jury.text.TextNormalizer;
import jury.text.UsageException;

/**
 * The limits of every file of settings, whatever its syntax. They keep it within a small heap. An
 * instance counts what has been read of one file.
 */
public final class SettingsSizeLimiter {
  public static final int MAX_BYTES = 3 << 20;
  public static final int MAX_VALUES = 400_000;
  public static final int MAX_DEPTH = 50;

  private final String name;
  private long values;
  private long characters;

  /** The name is only for messages. */
  public SettingsSizeLimiter(String name) {
    this.name = name;
  }

  /** Refuses a file that is too large, without reading it to its end. */
  public static byte[] bytes(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new SettingsSizeLimiter(FileNames.of(file)).tooLarge();
      }
      return bytes;
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
  }

  public static String text(Path file) {
    return new String(TextNormalizer.withoutByteOrderMark(bytes(file)), UTF_8);
  }

  /**
   * Counts keys, values, lists or maps and their text, and refuses the file once it has too much.
   */
  public void count(long moreValues, long moreCharacters) {
    values += moreValues;
    characters += moreCharacters;
    if (values > MAX_VALUES || characters > MAX_BYTES) {
      throw tooLarge();
    }
  }

  long values() {
    return values;
  }

  long characters() {
    return characters;
  }

  UsageException tooLarge() {
    return new UsageException(
        name
            + " is too large for settings, which may have "
            + (MAX_BYTES >> 20)
            + " MiB, and "
            + MAX_VALUES
            + " keys and values with every alias written out; check that it is the right file");
  }
}
