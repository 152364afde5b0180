package jury.intake.layout;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.intake.files.FileNode;
import jury.intake.handin.Sender;
import jury.intake.handin.Stamp;
import jury.intake.scan.PathIndex;
import jury.intake.scan.Submitter;
import jury.result.Account;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A name in Canvas's download: {@code <student or group>_[LATE_]<user id>_<file id>_<file>}. Typed
 * text and links have no file id. Anonymous marking begins it with {@code [LATE_]anon_<code>}, and
 * a quiz with {@code <student><user id>_question_<question id>}.
 */
public final class CanvasName implements CourseSystem {
  private static final String LATE = "(?<late>(?i:late)_)?";
  private static final String UPLOAD =
      "_(?:(?<upload>\\d{1,18})_(?<file>.+)|(?<typed>(?:text|link)\\.html))";

  private static final Pattern NAMED =
      Pattern.compile("(?<name>.+?)_" + LATE + "(?<user>\\d+)" + UPLOAD, Pattern.DOTALL);

  /**
   * A group such as team_1, of the series team. The name also fits user 1, with a file such as
   * 2025_sum.py, so it is taken for a group only beside another of its series.
   */
  private static final Pattern NUMBERED_GROUP =
      Pattern.compile(
          "(?<name>(?<series>(?:(?!_\\d+_).)++)_\\d\\d?)_"
              + LATE
              + "(?<user>\\d++)(?!_\\d{1,3}_)"
              + UPLOAD,
          Pattern.DOTALL);

  private static final Pattern ANONYMOUS =
      Pattern.compile(LATE + "(?<user>(?<name>anon_\\p{Alnum}{5}))" + UPLOAD, Pattern.DOTALL);
  private static final Pattern QUIZ =
      Pattern.compile("(.*?)_*+(\\d++)_question_\\d+_\\d+_(.+)", Pattern.DOTALL);

  /** A browser's " (1)", and then the -1 or UUID that Canvas adds to a second upload of a file. */
  private static final String UPLOAD_COUNT =
      "( ?\\(\\d{1,2}\\))?(-[1-9]\\d?|-\\p{XDigit}{8}(-\\p{XDigit}{4,12}){4})?";

  private static final List<Pattern> BEFORE_LAST_OR_FIRST_DOT =
      List.of(
          Pattern.compile("(.*?)" + UPLOAD_COUNT + "(?<rest>\\.[^.]+)", Pattern.DOTALL),
          Pattern.compile("([^.]*?)" + UPLOAD_COUNT + "(?<rest>\\..+)", Pattern.DOTALL));

  private final PerFolder<Map<String, Set<String>>> groupsBySeries =
      new PerFolder<>(CanvasName::groupsBySeries);

  @Override
  public String text() {
    return Account.CANVAS;
  }

  @Override
  public @Nullable Match match(
      FileNode entry, ListedFolder folder, PathIndex cases, boolean problemKnown) {
    if (!(entry instanceof FileNode.File)) {
      return null;
    }
    Matcher name = NAMED.matcher(entry.name());
    Matcher anonymous = ANONYMOUS.matcher(entry.name());
    Matcher group = NUMBERED_GROUP.matcher(entry.name());
    if (anonymous.matches()) {
      name = anonymous;
    } else if (group.matches()
        && groupsBySeries.of(folder).getOrDefault(group.group("series"), Set.of()).size() > 1) {
      name = group;
    } else if (!name.matches() || cases.isOutputName(entry.name())) {
      return null;
    }
    // A quiz's name also fits, with the question for a user. A student's own file name comes later.
    Matcher quiz = QUIZ.matcher(entry.name());
    if (quiz.matches() && quiz.end(2) < name.start("user")) {
      // Only the last attempt is there, so files of one name answer different questions.
      String student = quiz.group(1).isEmpty() ? quiz.group(2) : quiz.group(1);
      return Match.from(sender(quiz.group(2), student), ownName(quiz.group(3), cases), Stamp.NONE);
    }
    return Match.from(
            sender(name.group("user"), name.group("name")),
            ownName(requireNonNullElse(name.group("file"), name.group("typed")), cases),
            new Stamp("", null, null, name.group("late") != null))
        .asUpload(Long.parseLong(requireNonNullElse(name.group("upload"), "0")));
  }

  private static Map<String, Set<String>> groupsBySeries(ListedFolder folder) {
    return folder.entries().stream()
        .map(entry -> NUMBERED_GROUP.matcher(entry.name()))
        .filter(Matcher::matches)
        .collect(
            groupingBy(name -> name.group("series"), mapping(name -> name.group("name"), toSet())));
  }

  private List<Sender> sender(String user, String name) {
    return List.of(Sender.of(new Account(text(), user, name)));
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
        && files.stream().noneMatch(file -> ANONYMOUS.matcher(file.entry().name()).matches())
        && files.stream().noneMatch(file -> cases.isProgramName(file.label()));
  }

  /** The name that the student gave the file. A case or problem may itself end in {@code -1}. */
  private static String ownName(String uploaded, PathIndex cases) {
    if (cases.isOutputName(uploaded)) {
      return uploaded;
    }
    for (Pattern numbered : BEFORE_LAST_OR_FIRST_DOT) {
      Matcher name = numbered.matcher(uploaded);
      if (name.matches() && name.end(1) < name.start("rest")) {
        String stem = uploaded.substring(0, name.start("rest"));
        return cases.isProblemName(FileNames.fold(stem))
            ? uploaded
            : name.group(1) + name.group("rest");
      }
    }
    return uploaded;
  }
}
