package jury.intake.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.intake.files.FileNode;
import jury.intake.handin.Sender;
import jury.intake.handin.Stamp;
import jury.intake.scan.PathIndex;
import jury.result.Account;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * A name in Blackboard's download: {@code <title>_<user>_attempt_<time>_<file>}. Each attempt also
 * has a receipt, whose name ends with the time and {@code .txt}.
 */
final class BlackboardName implements CourseSystem {
  private static final Pattern NAME =
      Pattern.compile("([^_]*_.+?)_attempt_(\\d{4}(?:-\\d\\d){5})(?:_(.+)|\\.txt)", Pattern.DOTALL);

  /** A receipt begins like "Name: Ann Lee (alee)", with the first word in any language. */
  private static final Pattern USER_IN_RECEIPT = Pattern.compile("[^\\r\\n]*\\(([^()]+)\\) *\\R");

  private static final int RECEIPT_BYTES = 512;

  private final PerFolder<String> titles = new PerFolder<>(BlackboardName::title);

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
   * What stands before the user. Both a title and a user may have underscores, so a name alone does
   * not show where the title ends. A receipt does.
   */
  private static String title(ListedFolder folder) {
    String shared = sharedTitle(folder);
    for (FileNode entry : folder.entries()) {
      Matcher name = NAME.matcher(entry.name());
      if (entry instanceof FileNode.File receipt && name.matches() && name.group(3) == null) {
        Matcher user = USER_IN_RECEIPT.matcher(beginningOf(receipt, folder));
        if (user.lookingAt() && name.group(1).endsWith("_" + user.group(1))) {
          return shared.substring(
              0, Math.min(shared.length(), name.end(1) - user.group(1).length()));
        }
      }
    }
    return shared;
  }

  private static String beginningOf(FileNode.File receipt, ListedFolder folder) {
    try (InputStream in = receipt.open()) {
      return new String(in.readNBytes(RECEIPT_BYTES), UTF_8);
    } catch (IOException e) {
      throw new UsageException(
          "cannot read " + folder.pathOf(receipt) + ": " + UsageException.why(e), e);
    }
  }

  /** What all the names begin with, up to an underscore. */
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
