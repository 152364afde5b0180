package jury.intake.layout;

import java.util.List;
import java.util.Map;
import jury.intake.files.FileNode;
import jury.intake.handin.Sender;
import jury.intake.handin.Stamp;
import jury.intake.scan.PathIndex;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** One step of a layout: it matches the name of a file or folder, and says what the name tells. */
public sealed interface LayoutSegment permits WildcardSegment, CourseSystem {
  String CONTESTANT = "contestant";
  String PROBLEM = "problem";
  String ATTEMPT = "attempt";
  String TIME = "time";

  /**
   * What a name tells.
   *
   * @param values the columns by their names, and the problem's folded name
   * @param senders whose it is: several for a group, and none if the name does not say
   * @param label what is left of the name for the contestant's own file; empty for their folder
   * @param stamp with no origin
   * @param upload of two files with one label, that with the higher number replaces the other; 0 if
   *     files have no such numbers
   * @param receipt whether the course system wrote the file, so that it is nobody's work
   */
  record Match(
      Map<String, String> values,
      List<Sender> senders,
      String label,
      Stamp stamp,
      long upload,
      boolean receipt) {
    Match(Map<String, String> values, String label) {
      this(values, List.of(), label, Stamp.NONE, 0, false);
    }

    static Match from(List<Sender> senders, String label, Stamp stamp) {
      return new Match(Map.of(), senders, label, stamp, 0, false);
    }

    Match asUpload(long number) {
      return new Match(values, senders, label, stamp, number, receipt);
    }

    Match asReceipt() {
      return new Match(values, senders, label, stamp, upload, true);
    }
  }

  static LayoutSegment parse(String text) {
    for (CourseSystem system : CourseSystem.all()) {
      if (system.text().equals(text)) {
        return system;
      }
    }
    return new WildcardSegment(text);
  }

  String text();

  /** Whether it matches one name and no other. */
  default boolean isPlainName() {
    return false;
  }

  /** The names that a match gives values to. */
  List<String> names();

  /** Whether a match tells one attempt from another. */
  default boolean namesAttempts() {
    return names().contains(ATTEMPT) || names().contains(TIME);
  }

  /**
   * Returns null if the entry does not match.
   *
   * @param problemKnown whether an earlier segment has said which problem this is for
   * @throws UsageException if it matches, but its time cannot be read
   */
  @Nullable Match match(FileNode entry, ListedFolder folder, PathIndex cases, boolean problemKnown);
}
