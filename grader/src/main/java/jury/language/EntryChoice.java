package jury.language;

import static jury.language.ProgramFinder.narrowed;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import jury.text.FileNames;
import jury.text.Text;

/**
 * The file in which a contestant's program for one problem starts.
 *
 * @param entries several, if they are in conflict
 * @param passedOver other versions, which their author may have meant instead
 * @param others further programs, which nothing marks as a version or as side work
 */
public record EntryChoice(List<String> entries, List<String> passedOver, List<String> others) {

  /** A choice that leaves nothing over. */
  public EntryChoice(List<String> entries) {
    this(entries, List.of(), List.of());
  }

  /** What says that a file is for the problem. With one problem, nothing need. */
  public enum Clue {
    NONE,
    NAME,
    FOLDER
  }

  /** A file that can start a program. */
  record Candidate(String path, Clue clue) {
    String foldedStem() {
      return ProgramFinder.foldedStem(path);
    }

    int depth() {
      return Text.split(path, '/').size();
    }

    boolean hasClue() {
      return clue != Clue.NONE;
    }
  }

  /** In a file's name or folders, these mark what a contestant keeps beside their program. */
  private static final Set<String> SIDE_WORDS =
      Set.of(
          "gen",
          "generator",
          "brute",
          "naive",
          "stress",
          "checker",
          "test",
          "tests",
          "old",
          "backup");

  /**
   * Chooses among the files that can start a program. Each step keeps those that pass it, or all if
   * none does.
   *
   * @param problemNames folded
   * @param identity equal for identical files, which count once
   */
  static EntryChoice among(
      List<Candidate> possible, List<String> problemNames, Function<String, Object> identity) {
    Predicate<Candidate> isMain = file -> ProgramFinder.isNamedMain(file.path());
    Predicate<Candidate> namesProblem =
        file ->
            problemNames.contains(file.foldedStem())
                || (file.hasClue()
                    && !Collections.disjoint(FileNames.words(file.foldedStem()), problemNames));

    List<Candidate> serious = withoutSideWork(possible, problemNames);
    List<Candidate> left = withoutLowerCopies(serious);
    left = narrowed(left, isInRightPlace(left));
    left = narrowed(left, file -> problemNames.contains(file.foldedStem()));
    left = narrowed(left, isMain);
    left = narrowed(left, namesProblem);
    left = narrowed(left, Candidate::hasClue);

    String chosenStem = left.get(0).foldedStem();
    Predicate<Candidate> isVersion =
        isMain.or(file -> file.foldedStem().equals(chosenStem)).and(isInRightPlace(serious));
    Set<Object> seen = new HashSet<>();
    Predicate<Candidate> isNew = file -> seen.add(identity.apply(file.path()));
    return new EntryChoice(
        left.stream().filter(isNew).map(Candidate::path).toList(),
        serious.stream()
            .filter(isVersion.or(namesProblem))
            .filter(isNew)
            .map(Candidate::path)
            .toList(),
        serious.stream()
            .filter(isInRightPlace(serious))
            .filter(isNew)
            .map(Candidate::path)
            .toList());
  }

  /** Whether a file's own name, such as gen.py, says that it is no solution. */
  public static boolean isNamedAsSideWork(String path) {
    return !Collections.disjoint(FileNames.words(ProgramFinder.foldedStem(path)), SIDE_WORDS);
  }

  private static List<Candidate> withoutSideWork(List<Candidate> files, List<String> problemNames) {
    int shared = ProgramFinder.commonFolder(files.stream().map(Candidate::path).toList()).length();
    return narrowed(
        files,
        file ->
            FileNames.words(FileNames.fold(file.path().substring(shared))).stream()
                .noneMatch(word -> SIDE_WORDS.contains(word) && !problemNames.contains(word)));
  }

  /**
   * Leaves out each file with a namesake nearer the top. But {@code sum/main.c} is no copy of
   * {@code main.c}, which says nothing of the problem.
   */
  private static List<Candidate> withoutLowerCopies(List<Candidate> files) {
    return narrowed(
        files,
        file ->
            files.stream()
                .noneMatch(
                    other ->
                        other.depth() < file.depth()
                            && other.foldedStem().equals(file.foldedStem())
                            && (other.hasClue() || !file.hasClue())));
  }

  /** If some of the files lie in the problem's folder, only that and those above it are right. */
  private static Predicate<Candidate> isInRightPlace(List<Candidate> files) {
    List<Candidate> placed = files.stream().filter(file -> file.clue() == Clue.FOLDER).toList();
    return file ->
        placed.isEmpty()
            || placed.stream()
                .anyMatch(each -> each.path().startsWith(FileNames.folder(file.path())));
  }
}
