package jury.contest;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jury.builtin.BuiltInProblem;
import jury.contest.load.BuiltIns;
import jury.contest.load.ProblemSettings;
import jury.contest.rules.CheckerOverride;
import jury.language.Languages;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;

/**
 * The problems that the options choose, with what the options say of them.
 *
 * @param otherNames the problems that are left out
 */
record ProblemSelection(List<ProblemSettings> chosen, List<String> otherNames) {
  /** The place is where the problems came from, for messages. */
  static ProblemSelection of(
      List<ProblemSettings> all, ContestOptions options, Languages languages, String place) {
    requireDistinctIds(all);
    List<String> ids =
        options.named().stream()
            .flatMap(name -> named(name, all, place).stream())
            .map(ProblemSettings::id)
            .toList();
    List<ProblemSettings> wanted =
        all.stream().filter(problem -> ids.isEmpty() || ids.contains(problem.id())).toList();
    if (options.checker() != null && wanted.size() > 1) {
      throw new UsageException(
          "--checker is for one problem, but "
              + place
              + " has several; select one with --problem, or give each its"
              + " checker in a contest file, which jury init writes");
    }
    if (options.rules().setterFiles().files().findAny().isPresent() && wanted.size() > 1) {
      throw new UsageException(
          "--generator, --solution and --validator are for one problem, but "
              + place
              + " has several; select one with --problem, or name each one's in a contest file");
    }
    if (options.comparison() != null
        && wanted.stream().noneMatch(problem -> isCompared(problem, all.size(), options))) {
      throw new UsageException(
          "--validator-args is for a plain folder of inputs and answers that has no checker; a package gives its own");
    }
    if (options.saysTokens()
        && (options.checker() != null
            || wanted.stream().noneMatch(problem -> isCompared(problem, all.size(), options)))) {
      throw new UsageException(
          "--problem tokens has no effect here: it is for a plain folder of inputs and answers that is given no checker; leave it out");
    }
    return new ProblemSelection(
        wanted.stream()
            .map(
                problem ->
                    problem.with(
                        checking(problem, all.size(), options, languages),
                        problem.rules().under(options.rules())))
            .toList(),
        all.stream()
            .map(ProblemSettings::id)
            .filter(id -> !ids.isEmpty() && !ids.contains(id))
            .toList());
  }

  private static List<ProblemSettings> named(String name, List<ProblemSettings> all, String place) {
    BuiltInProblem builtIn = BuiltIns.find(name);
    List<ProblemSettings> named =
        all.stream()
            .filter(
                problem ->
                    FileNames.fold(problem.id()).equals(FileNames.fold(name))
                        || (builtIn != null && builtIn.equals(problem.builtIn())))
            .toList();
    if (named.isEmpty()) {
      throw new UsageException(
          place
              + " has no problem \""
              + name
              + "\"; give --problem one of: "
              + Text.abbreviatedList(all.stream().map(ProblemSettings::id).toList()));
    }
    return named;
  }

  private static CheckerOverride checking(
      ProblemSettings problem, int count, ContestOptions options, Languages languages) {
    if (options.checker() != null) {
      return options.checker().read(languages);
    }
    boolean saysTokens =
        options.saysTokens() && problem.checking() == CheckerOverride.AS_THE_FOLDER_SAYS;
    if ((!saysTokens && options.comparison() == null) || !isCompared(problem, count, options)) {
      return problem.checking();
    }
    CheckerOverride.ComparisonOverride inFile =
        ((CheckerOverride.ComparisonOverride) problem.checking()).orElse(CheckerOverride.BY_TOKENS);
    return options.comparison() == null ? inFile : options.comparison().orElse(inFile);
  }

  /** Among several problems, one with a built-in problem's name stays that. */
  private static boolean isCompared(ProblemSettings problem, int count, ContestOptions options) {
    return problem.isPlainFolder()
        && !(problem.checking() instanceof CheckerOverride.CustomChecker)
        && (problem.builtIn() == null || (count == 1 && options.saysTokens()));
  }

  private static void requireDistinctIds(List<ProblemSettings> problems) {
    Set<String> ids = new HashSet<>();
    for (ProblemSettings problem : problems) {
      if (!ids.add(FileNames.fold(problem.id()))) {
        throw new UsageException(
            "two problems are named "
                + problem.id()
                + "; rename that of "
                + FileNames.of(problem.origin()));
      }
    }
  }
}
