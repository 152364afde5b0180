package jury.intake.layout;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.intake.files.FileNode;
import jury.intake.handin.Sender;
import jury.intake.handin.Stamp;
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
    return Account.MOODLE;
  }

  @Override
  public @Nullable Match match(
      FileNode entry, ListedFolder folder, PathIndex cases, boolean problemKnown) {
    if (!entry.name().contains("_assignsubmission_")) {
      return null;
    }
    Matcher name = NAME.matcher(entry.name());
    if (!name.matches()) {
      return null;
    }
    Account account = new Account(text(), requireNonNullElse(name.group(2), ""), name.group(1));
    return Match.from(
        List.of(Sender.of(account)), requireNonNullElse(name.group(3), ""), Stamp.NONE);
  }
}
