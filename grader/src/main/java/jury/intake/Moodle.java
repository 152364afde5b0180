package jury.intake;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A name in Moodle's download: {@code <student>_<number>_assignsubmission_file[_<file>]}. */
record Moodle(String student, String number, String file) {
  private static final Pattern NAME =
      Pattern.compile(
          "(.+?)_(\\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?", Pattern.DOTALL);

  static @Nullable Moodle parse(String name) {
    if (!name.contains("_assignsubmission_")) {
      return null;
    }
    Matcher matcher = NAME.matcher(name);
    return matcher.matches()
        ? new Moodle(matcher.group(1), matcher.group(2), requireNonNullElse(matcher.group(3), ""))
        : null;
  }

  /** The students' names that more than one participant has. */
  static Set<String> sharedNames(List<Entry> entries) {
    Map<String, String> numbers = new HashMap<>();
    Set<String> shared = new HashSet<>();
    for (Entry entry : entries) {
      Moodle moodle = parse(entry.name());
      if (moodle != null
          && !numbers
              .computeIfAbsent(moodle.student, unused -> moodle.number)
              .equals(moodle.number)) {
        shared.add(moodle.student);
      }
    }
    return shared;
  }

  String contestant(Set<String> sharedNames) {
    return sharedNames.contains(student) ? student + " (" + number + ")" : student;
  }
}
