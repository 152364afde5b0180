package jury.storage;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that only its owner may read, so that a web server does not hand it out by mistake. */
public final class PrivateFile {
  private PrivateFile() {}

  /** Replaces the file in one step. */
  public static void write(Path file, String text) throws IOException {
    // A temporary file is made for its owner alone, and keeps that when it is moved.
    Path aside = Files.createTempFile(file.toAbsolutePath().resolveSibling(""), ".private-", "");
    Files.move(Files.writeString(aside, text), file, ATOMIC_MOVE, REPLACE_EXISTING);
  }
}
