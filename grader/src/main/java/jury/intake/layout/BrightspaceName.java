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
 * A name in Brightspace's download: {@code <user id>-<assignment id> - <student> - <time>} for an
 * attempt's folder, or the same with {@code - <file>} after it for each of its files.
 */
final class BrightspaceName implements CourseSystem {
  /** A year with a time of day after it, in any language. */
  private static final String LIKE_A_TIME =
      "[^-]{0,30}20\\d\\d[-\\d]{0,6}[^-]{0,20}\\d\\d[^-]{0,9}?";

  private static final Pattern NAME =
      Pattern.compile(
          "(\\d+)-\\d+ - (.+?) ?- (" + LIKE_A_TIME + ")(?: - (.+)|\\.zip)?", Pattern.DOTALL);

  @Override
  public String text() {
    return Account.BRIGHTSPACE;
  }

  @Override
  public List<String> names() {
    return List.of(CONTESTANT, TIME);
  }

  @Override
  public @Nullable Match match(
      FileNode entry, ListedFolder folder, PathIndex cases, boolean problemKnown) {
    Matcher name = NAME.matcher(entry.name());
    if (!name.matches()) {
      return null;
    }
    return Match.from(
        List.of(Sender.of(new Account(text(), name.group(1), name.group(2)))),
        requireNonNullElse(name.group(4), ""),
        Stamp.NONE.withTime(folder.timeIn(entry, name.group(3))));
  }
}
