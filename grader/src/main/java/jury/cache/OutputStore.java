package jury.cache;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;
import jury.parallel.KeyLocks;
import jury.storage.CacheDirectory;
import jury.storage.OpenFileContent;
import jury.text.Content;
import org.apache.commons.io.function.Uncheck;

/**
 * Large outputs, each stored once, in a folder named for its checksum. A contestant can forge a
 * checksum, so bytes are compared, and a file's name is never given to other bytes. Thread-safe.
 */
final class OutputStore {
  private final CacheDirectory directory;
  private final KeyLocks locks = new KeyLocks();

  OutputStore(CacheDirectory directory) {
    this.directory = directory;
  }

  /** Stores content, and returns the name to get it by. */
  String put(Content content) throws IOException {
    try {
      String checksum = content.checksum();
      Path folder = directory.outputs().resolve(checksum);
      return checksum
          + "/"
          + locks.holding(checksum, () -> Uncheck.get(() -> nameIn(folder, content)));
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  /**
   * The content that has a name.
   *
   * @throws IOException if it is gone or damaged
   */
  Content get(String name) throws IOException {
    Path file = directory.outputs().resolve(name);
    Content content = OpenFileContent.hold(file);
    if (!name.startsWith(content.checksum() + "/")) {
      content.release();
      Files.delete(file);
      throw new IOException("damaged");
    }
    CacheDirectory.touch(file.resolveSibling(""));
    return content;
  }

  private String nameIn(Path folder, Content content) throws IOException {
    for (String name : requireNonNullElse(folder.toFile().list(), new String[0])) {
      if (Content.of(folder.resolve(name)).hasSameBytesAs(content)) {
        CacheDirectory.touch(folder);
        return name;
      }
    }
    if (!directory.reserve(content.size())) {
      throw new IOException("no room");
    }
    String name = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path file = Files.createDirectories(folder).resolve(name);
    try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
      content.writeTo(out);
    } catch (IOException full) {
      Files.deleteIfExists(file);
      throw full;
    }
    return name;
  }
}
