package jury.intake.layout;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.intake.files.FileNode;
import jury.intake.scan.PathIndex;
import jury.intake.scan.Submitter;
import jury.result.Account;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A name in Canvas's download: {@code <student>_[LATE_]<user id>_<file id>_<file>}. A student's
 * second upload of a file has {@code -1}, or later a UUID, before its extension. Typed text and
 * links have no file id.
 */
public final class CanvasName implements CourseSystem {
  private static final Pattern NAME =
      Pattern.compile(
          "(.+?)_((?i:late)_)?(\\d+)_(?:(\\d{1,18})_(.+)|((?:text|link)\\.html))", Pattern.DOTALL);

  private static final Pattern UPLOAD_COUNT =
      Pattern.compile(
          "( ?\\(\\d{1,2}\\))?(-[1-9]\\d?|-\\p{XDigit}{8}(-\\p{XDigit}{4,12}){4})?(?=\\.[^.]+$)");

  @Override
  public String text() {
    return "canvas";
  }

  @Override
  public @Nullable Match match(FileNode entry, PathIndex cases, boolean problemKnown) {
    Matcher name = NAME.matcher(entry.name());
    if (!(entry instanceof FileNode.File) || !name.matches() || cases.isOutputName(entry.name())) {
      return null;
    }
    return new Match(
        Map.of(CONTESTANT, name.group(1), NUMBER, name.group(3), SYSTEM, Account.CANVAS),
        ownName(requireNonNullElse(name.group(5), name.group(6)), cases),
        name.group(2) == null ? Map.of() : Map.of("late", "yes"),
        name.group(4) == null ? 0 : Long.parseLong(name.group(4)));
  }

  /**
   * Whether the names may match Canvas's pattern by accident: class_10_1_ann.py and
   * class_10_2_bob.py parse as one student's uploads, but are two people's.
   */
  public static boolean mayBeCoincidence(LayoutResult result, PathIndex cases) {
    List<Submitter.SubmittedEntry> files =
        result.submitters().stream().flatMap(each -> each.parts().stream()).toList();
    return files.stream()
                .map(file -> Text.split(file.entry().name(), '_').get(0))
                .distinct()
                .count()
            == 1
        && files.stream()
                .map(Submitter.SubmittedEntry::label)
                .filter(cases.languages()::isSource)
                .distinct()
                .count()
            > 1
        && files.stream().noneMatch(file -> cases.isProgramName(file.label()));
  }

  /** The name that the student gave the file. A case or problem may itself end in {@code -1}. */
  private static String ownName(String uploaded, PathIndex cases) {
    return cases.isOutputName(uploaded)
            || cases.isProblemName(FileNames.fold(FileNames.stem(uploaded)))
        ? uploaded
        : UPLOAD_COUNT.matcher(uploaded).replaceFirst("");
  }
}
