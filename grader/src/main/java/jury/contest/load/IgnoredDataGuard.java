package jury.contest.load;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static jury.contest.detect.UnloadedCaseFinder.absolute;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jury.contest.detect.UnloadedCaseFinder;
import jury.contest.detect.UnsupportedFormat;
import jury.format.CaseFiles;
import jury.format.Listing;
import jury.format.UnsupportedProblemException;
import jury.problem.Problem;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;

/** Stops the grading if a case, a problem or another judge's settings would be passed over. */
final class IgnoredDataGuard {
  private static final String TO_PASS_OVER =
      "move them out of its folder, or write in the contest file unread_files: ignore";

  private IgnoredDataGuard() {}

  /** Refuses cases and settings that lie among those of a problem, but that were not read. */
  static void refuseIn(ProblemSettings settings, Problem read) {
    SortedMap<String, Path> files = settings.format().filesAmongCases(settings.listing(), read);
    Set<Path> used = CaseFiles.of(read);
    // Those of a plain folder were looked for before it was read.
    List<Path> rules =
        settings.isPlainFolder()
            ? List.of()
            : files.values().stream()
                .filter(
                    file ->
                        !used.contains(absolute(file)) && UnsupportedFormat.looksLikeSettings(file))
                .toList();
    if (!rules.isEmpty()) {
      throw new UnsupportedProblemException(
          read.id()
              + " has what looks like further settings, which would not be read: "
              + names(rules)
              + ". To go on, "
              + TO_PASS_OVER);
    }
    List<Path> cases = UnloadedCaseFinder.seemingCases(files, used);
    if (!cases.isEmpty()) {
      throw new UnsupportedProblemException(
          read.id()
              + " has what looks like further cases, which would not be graded: "
              + names(cases)
              + ". If they are cases, unpack any that is packed, and "
              + requireNonNullElse(
                  settings.format().howToAddCases(),
                  "put them with the others, named as X.in and X.ans")
              + ". If not, "
              + TO_PASS_OVER);
    }
  }

  /**
   * Refuses anything beside the found problems that has cases or settings, and so may be a problem
   * that was missed.
   *
   * @param isExplained tells the files and folders that are known to be something else
   * @param plain whether settings are to be passed over
   */
  static void refuseBeside(
      Listing top, List<ProblemSettings> found, Predicate<Path> isExplained, boolean plain) {
    Set<Path> problems = found.stream().map(each -> absolute(each.folder())).collect(toSet());
    SortedMap<String, Path> files = new TreeMap<>();
    if (problems.contains(absolute(top.folder()))) {
      files.putAll(found.get(0).format().filesOfNoProblem(top));
    } else {
      collect(top, "", isExplained.or(path -> problems.contains(absolute(path))), files);
      if (!plain && found.stream().anyMatch(ProblemSettings::isPlainFolder)) {
        UnsupportedFormat.refuseAny(top.files().values());
      }
    }
    files.values().removeIf(file -> UnloadedCaseFinder.isExportOf(problems, file));
    List<Path> lost =
        Stream.concat(
                files.values().stream()
                    .filter(file -> !plain && UnsupportedFormat.hasNameOfSettings(file)),
                // A contestant's saved outputs, and what LaTeX leaves, make no problem.
                UnloadedCaseFinder.seemingCases(files, Set.of()).stream()
                    .filter(file -> !FileNames.fold(FileNames.last(file)).endsWith(".out")))
            .toList();
    if (!lost.isEmpty()) {
      String others = found.stream().map(each -> " --problem " + each.id()).collect(joining());
      throw new UsageException(
          "there is what looks like a problem, which would not be graded: "
              + names(lost)
              + ". If it is one, unpack what is packed, give it a folder of its own with cases named as X.in and X.ans,"
              + " and list it if the contest lists its problems. If not, move it"
              + (others.isEmpty() ? "" : ", or give" + others));
    }
  }

  private static void collect(
      Listing folder, String prefix, Predicate<Path> isLeftOut, SortedMap<String, Path> files) {
    for (Map.Entry<String, Path> child : folder.all().entrySet()) {
      if (isLeftOut.test(child.getValue())) {
        continue;
      }
      if (folder.folders().containsKey(child.getKey())) {
        collect(folder.below(child.getValue()), prefix + child.getKey() + "/", isLeftOut, files);
      } else {
        files.put(prefix + child.getKey(), child.getValue());
      }
    }
  }

  private static String names(List<Path> files) {
    return Text.abbreviatedList(files.stream().map(FileNames::of).toList());
  }
}
