package jury.intake.layout;

import java.util.List;
import jury.intake.files.FileNode;
import jury.text.UsageException;
import jury.text.WrittenTime;

/**
 * The folder or zip in which an entry is matched. A name may make sense only beside the others.
 *
 * @param path where it lies in the submissions; it ends with a slash, or is empty
 */
public record ListedFolder(String path, List<FileNode> entries) {
  String pathOf(FileNode entry) {
    return path + entry.name();
  }

  /** Reads a time in an entry's name. A refusal names the entry. */
  WrittenTime timeIn(FileNode entry, String written) {
    try {
      return WrittenTime.parse(written);
    } catch (UsageException e) {
      throw e.reworded(fault -> pathOf(entry) + ": " + fault);
    }
  }
}
