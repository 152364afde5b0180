package jury.intake.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.intake.files.FileNode;
import jury.intake.handin.Sender;
import jury.intake.handin.Stamp;
import jury.intake.handin.SubmittedFile;
import jury.intake.scan.PathIndex;
import jury.result.Account;
import jury.settings.Settings;
import jury.settings.SettingsSizeLimiter;
import jury.text.UsageException;
import jury.text.WrittenTime;
import org.jspecify.annotations.Nullable;

/**
 * A folder in Gradescope's export: {@code submission_<number>}. A file beside it says whose it is,
 * and when it came. Its history has no files, so each student or group has one attempt.
 */
final class GradescopeName implements CourseSystem {
  private static final Pattern NAME = Pattern.compile("submission_\\d+");
  private static final String METADATA = "submission_metadata.yml";
  private static final String SUBMITTERS = ":submitters";
  private static final String CREATED = ":created_at";

  private static final Pattern KEY = Pattern.compile("( *+)(:?[\\w.]++):(?: |$)");
  private static final Pattern DOCUMENT_MARK = Pattern.compile("(---|\\.\\.\\.) *");
  private static final List<String> BULKY_KEYS = List.of(":results", ":history");

  private final PerFolder<Settings> metadata = new PerFolder<>(GradescopeName::readMetadata);

  @Override
  public String text() {
    return Account.GRADESCOPE;
  }

  @Override
  public List<String> names() {
    return List.of(CONTESTANT, TIME);
  }

  @Override
  public @Nullable Match match(
      FileNode entry, ListedFolder folder, PathIndex cases, boolean problemKnown) {
    if (!entry.isContainer() || !NAME.matcher(entry.baseName()).matches()) {
      return null;
    }
    Settings submission = metadata.of(folder).section(entry.baseName());
    List<Sender> senders = submission.sections(SUBMITTERS).stream().map(this::sender).toList();
    if (senders.isEmpty()) {
      return null;
    }
    String time = submission.text(CREATED);
    return Match.from(
        senders,
        "",
        time == null
            ? Stamp.NONE
            : Stamp.NONE.withTime(submission.reading(CREATED, () -> WrittenTime.parse(time))));
  }

  private Sender sender(Settings submitter) {
    String name = submitter.text(":name", "").strip();
    if (name.isEmpty()) {
      throw submitter.fault(":name", "is missing for a submitter; use the file as it was exported");
    }
    return new Sender(
        name,
        new Account(text(), submitter.text(":sid", "").strip(), name),
        submitter.text(":email", "").strip());
  }

  /** Empty if the folder has no such file. */
  private static Settings readMetadata(ListedFolder folder) {
    for (FileNode entry : folder.entries()) {
      if (entry instanceof FileNode.File file && file.name().equalsIgnoreCase(METADATA)) {
        String path = folder.pathOf(file);
        try (BufferedReader lines =
            new BufferedReader(
                new InputStreamReader(
                    new SubmittedFile(file, folder.path()).text().open(), UTF_8))) {
          return Settings.parse(path, withoutResults(lines, new SettingsSizeLimiter(path)));
        } catch (IOException e) {
          throw new UsageException("cannot read " + path + ": " + UsageException.why(e), e);
        }
      }
    }
    return Settings.empty();
  }

  /**
   * Blanks the lines of the autograder's results, which can run to many megabytes of what the
   * students' programs printed. The marks that Gradescope leaves between submissions go too, since
   * they make the file invalid YAML.
   */
  private static String withoutResults(BufferedReader lines, SettingsSizeLimiter limit)
      throws IOException {
    StringBuilder kept = new StringBuilder();
    boolean skipping = false;
    int indent = 0;
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      Matcher key = KEY.matcher(line);
      if (key.lookingAt() && (!skipping || key.end(1) <= indent)) {
        skipping = BULKY_KEYS.contains(key.group(2));
        indent = key.end(1);
      }
      if (!skipping && !DOCUMENT_MARK.matcher(line).matches()) {
        limit.count(0, line.length());
        kept.append(line);
      }
      kept.append('\n');
    }
    return kept.toString();
  }
}
