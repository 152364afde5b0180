package jury.intake.layout;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.intake.files.FileNode;
import jury.intake.scan.PathIndex;
import jury.result.Account;
import org.jspecify.annotations.Nullable;

/**
 * A name in Moodle's download: {@code <student>_<number>_assignsubmission_file[_<file>]}. The
 * default group has no number.
 */
final class MoodleName implements CourseSystem {
  private static final Pattern NAME =
      Pattern.compile(
          "(.+?)(?:_(\\d+))?_assignsubmission_(?:file|onlinetext)(?:_(.*))?", Pattern.DOTALL);

  @Override
  public String text() {
    return "moodle";
  }

  @Override
  public @Nullable Match match(FileNode entry, PathIndex cases, boolean problemKnown) {
    if (!entry.name().contains("_assignsubmission_")) {
      return null;
    }
    Matcher name = NAME.matcher(entry.name());
    return name.matches()
        ? new Match(
            Map.of(
                CONTESTANT,
                name.group(1),
                NUMBER,
                requireNonNullElse(name.group(2), ""),
                SYSTEM,
                Account.MOODLE),
            requireNonNullElse(name.group(3), ""))
        : null;
  }
}
