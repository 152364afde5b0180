package jury.contest;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import jury.config.Keys;
import jury.config.Setting;
import jury.config.Values;
import jury.contest.load.ProblemSettings;
import jury.contest.rules.CheckerOverride;
import jury.contest.rules.ProblemOverrides;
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
  /**
   * Chooses the problems, and gives each its values: the file's, overridden by the options.
   *
   * @param inFile by a problem's id
   * @param place where the problems came from, for messages
   */
  static ProblemSelection of(
      List<ProblemSettings> all,
      Map<String, Values> inFile,
      Values options,
      Languages languages,
      String place) {
    requireDistinctIds(all);
    List<String> ids =
        options.get(Keys.PROBLEM, List.of()).stream()
            .flatMap(name -> named(name, all, place).stream())
            .map(ProblemSettings::id)
            .toList();
    Predicate<ProblemSettings> isWanted = problem -> ids.isEmpty() || ids.contains(problem.id());
    if (all.stream().filter(isWanted).count() > 1) {
      refuseOptionsForOneProblem(options, place);
    }
    List<ProblemSettings> stated =
        UsageException.collect(
            all,
            problem ->
                stated(
                    problem,
                    inFile.getOrDefault(problem.id(), Values.NONE),
                    isWanted.test(problem) ? options : Values.NONE,
                    languages));
    if (options.has(Keys.VALIDATOR_ARGS)
        && stated.stream().noneMatch(problem -> problem.rules().has(Keys.VALIDATOR_ARGS))) {
      throw options.fault(
          Keys.VALIDATOR_ARGS,
          "is for a plain folder of inputs and answers that has no checker; a package gives its own");
    }
    return new ProblemSelection(
        stated.stream().filter(isWanted).toList(),
        stated.stream().filter(isWanted.negate()).map(ProblemSettings::id).toList());
  }

  private static ProblemSettings stated(
      ProblemSettings problem, Values inFile, Values options, Languages languages) {
    Values values = inFile.overriddenBy(options);
    if (values.has(Keys.CHECKER)) {
      CheckerOverride.refuseComparisonIn(options);
    }
    if (options.has(Keys.COMPARE) && !problem.isPlainFolder()) {
      throw options.fault(
          Keys.COMPARE,
          "is for a plain folder, but "
              + problem.id()
              + " states how it is judged; to replace that, checker and all, give it compare: in a contest file");
    }
    boolean compared =
        problem.isPlainFolder()
            && !values.has(Keys.CHECKER)
            && (problem.builtIn() == null || values.has(Keys.COMPARE));
    if (!compared) {
      values = values.without(Keys.VALIDATOR_ARGS);
    }
    return problem.with(
        CheckerOverride.of(values, languages), ProblemOverrides.of(values, languages));
  }

  static void refuseOptionsForOneProblem(Values options, String place) {
    for (Setting<?> setting : Keys.OF_ONE_PROBLEM) {
      if (options.has(setting)) {
        throw options.fault(
            setting,
            "is for one problem, but "
                + place
                + " has several; select one with --problem, or give each its "
                + setting.key()
                + " in a contest file, which jury init writes");
      }
    }
  }

  private static List<ProblemSettings> named(String name, List<ProblemSettings> all, String place) {
    List<ProblemSettings> named = all.stream().filter(problem -> problem.isCalled(name)).toList();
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
