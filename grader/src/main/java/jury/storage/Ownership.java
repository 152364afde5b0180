package jury.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells the user's own files from those that another may have planted. */
final class Ownership {
  private Ownership() {}

  /** Java knows no id for a user who has no name, as in many containers; a new file does. */
  static boolean isOwn(Path path) {
    try {
      Path probe = Files.createTempFile("jury-", "");
      try {
        return Files.getOwner(path).equals(Files.getOwner(probe));
      } finally {
        Files.delete(probe);
      }
    } catch (IOException gone) {
      return false;
    }
  }
}
