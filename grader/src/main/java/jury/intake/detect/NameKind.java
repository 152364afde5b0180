package jury.intake.detect;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import jury.intake.scan.PathIndex;
import jury.text.FileNames;
import jury.text.Text;

/** What the name of a file or folder suggests that it is. */
enum NameKind {
  /** A problem, or a part of anybody's work, such as {@code src} or {@code pots-outputs}. */
  PART,
  /** Such as {@code try2}: one of a contestant's attempts, or a team with an odd name. */
  VERSION,
  /** A folder that the cases have too, such as {@code group1}, which teams are also called. */
  CASE_FOLDER,
  PERSON;

  private static final Set<String> PART_WORDS =
      Set.copyOf(
          Text.split(
              "in input inputs out output outputs answers results data sample samples secret test tests"
                  + " src source sources code java python main lib include bin build target"
                  + " sol solution solutions solve program programs problem problems task tasks"
                  + " gen generator brute naive slow stress check checker util utils helper helpers"
                  + " docs notes rules statement statements public scripts cases",
              ' '));

  private static final Set<String> COLLECTION_WORDS =
      Set.of(
          "submissions",
          "handins",
          "teams",
          "students",
          "contestants",
          "outputs",
          "programs",
          "source");

  private static final Pattern VERSION_NAME =
      Pattern.compile(
          "(v|version|try|run|day|part|round|attempt)[-_ ]?\\d{0,2}|(problem|task)[-_ ]?\\w{1,2}|old|new|final|backup|copy");

  private static final Pattern ROOM_NAME =
      Pattern.compile(
          "(room|class|section|lab|site|hall)([-_ ]\\w{1,3}|\\d\\w{0,2}|\\w?)|late|extra|others?|resits?");

  static NameKind of(String name, PathIndex cases) {
    String folded = FileNames.fold(name);
    List<String> words =
        FileNames.words(FileNames.fold(name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")));
    Predicate<String> isPart = word -> PART_WORDS.contains(word) || cases.isProblemName(word);
    if (cases.problemOfFolder(folded) != null
        || (words.stream().anyMatch(isPart)
            && words.stream().allMatch(isPart.or(VERSION_NAME.asMatchPredicate())))) {
      return PART;
    }
    return cases.isCaseFolder(folded)
        ? CASE_FOLDER
        : VERSION_NAME.matcher(folded).matches() ? VERSION : PERSON;
  }

  /** Whether a folder's name suggests a place for some of the contestants. */
  static boolean isRoom(String name) {
    return ROOM_NAME.matcher(FileNames.fold(name)).matches();
  }

  /** Whether a folder's name says that contestants are in it, so that it is none itself. */
  static boolean isCollection(String name) {
    return !Collections.disjoint(FileNames.words(FileNames.fold(name)), COLLECTION_WORDS);
  }
}
