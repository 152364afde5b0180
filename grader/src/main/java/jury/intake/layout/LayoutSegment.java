package jury.intake.layout;

import java.util.List;
import java.util.Map;
import jury.intake.files.FileNode;
import jury.intake.scan.PathIndex;
import org.jspecify.annotations.Nullable;

/** One step of a layout: it matches the name of a file or folder, and says what the name tells. */
public sealed interface LayoutSegment permits WildcardSegment, CourseSystem {
  String CONTESTANT = "contestant";
  String PROBLEM = "problem";

  /** What a course system calls a student, besides their name. */
  String NUMBER = "number";

  /** Which course system that is. */
  String SYSTEM = "course system";

  /**
   * What a name tells.
   *
   * @param values by the names in braces; a problem is given by its folded name
   * @param label what is left of the name for the contestant's own file; empty for their folder
   * @param remarks columns that do not tell one contestant from another
   * @param upload of two files with one label, that with the higher number replaces the other
   */
  record Match(Map<String, String> values, String label, Map<String, String> remarks, long upload) {
    Match(Map<String, String> values, String label) {
      this(values, label, Map.of(), 0);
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

  /**
   * Returns null if the entry does not match.
   *
   * @param problemKnown whether an earlier segment has said which problem this is for
   */
  @Nullable Match match(FileNode entry, PathIndex cases, boolean problemKnown);
}
