package jury.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells the user's own files from those that another may have planted. */
final class Ownership {
  private Ownership() {}

  /**
   * Compares the file's owner with that of a new temporary file, because in many containers the
   * current user has no name to look up.
   */
  static boolean isOwn(Path path) {
    try {
      Path fresh = Files.createTempFile("jury-", "");
      try {
        return Files.getOwner(path).equals(Files.getOwner(fresh));
      } finally {
        Files.delete(fresh);
      }
    } catch (IOException gone) {
      return false;
    }
  }
}
