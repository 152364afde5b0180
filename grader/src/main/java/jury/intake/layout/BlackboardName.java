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
 * A name in Blackboard's download: {@code <title>_<user>_attempt_<time>_<file>}. Each attempt also
 * has a receipt, whose name ends with the time and {@code .txt}.
 */
final class BlackboardName implements CourseSystem {
  private static final Pattern NAME =
      Pattern.compile("([^_]*_.+?)_attempt_(\\d{4}(?:-\\d\\d){5})(?:_(.+)|\\.txt)", Pattern.DOTALL);

  private final PerFolder<String> titles = new PerFolder<>(BlackboardName::sharedTitle);

  @Override
  public String text() {
    return Account.BLACKBOARD;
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
    String titleAndUser = name.group(1);
    String user =
        titleAndUser.substring(Math.max(titles.of(folder).length(), titleAndUser.indexOf('_') + 1));
    Match match =
        Match.from(
            List.of(Sender.of(new Account(text(), user, user))),
            requireNonNullElse(name.group(3), ""),
            Stamp.NONE.withTime(folder.timeIn(entry, name.group(2))));
    return name.group(3) == null ? match.asReceipt() : match;
  }

  /**
   * What all the names begin with, up to an underscore. Both a title and a user may have
   * underscores, so one name does not show where the title ends.
   */
  private static String sharedTitle(ListedFolder folder) {
    String title = null;
    for (FileNode entry : folder.entries()) {
      Matcher name = NAME.matcher(entry.name());
      if (name.matches()) {
        String titleAndUser = name.group(1);
        title = requireNonNullElse(title, titleAndUser);
        while (title.equals(titleAndUser) || !titleAndUser.startsWith(title)) {
          title = title.substring(0, title.lastIndexOf('_', title.length() - 2) + 1);
        }
      }
    }
    return requireNonNullElse(title, "");
  }
}
