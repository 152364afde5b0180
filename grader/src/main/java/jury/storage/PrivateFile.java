package jury.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A file that only its owner may read, so that a web server does not hand it out by mistake. */
public final class PrivateFile {
  private PrivateFile() {}

  /** Replaces the file in one step. */
  public static void write(Path file, String text) throws IOException {
    // A temporary file is made for its owner alone, and keeps that when it is moved.
    Path aside = Files.createTempFile(file.toAbsolutePath().resolveSibling(""), ".private-", "");
    Files.move(
        Files.writeString(aside, text),
        file,
        StandardCopyOption.ATOMIC_MOVE,
        StandardCopyOption.REPLACE_EXISTING);
  }
}
