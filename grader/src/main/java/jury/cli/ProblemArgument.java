package jury.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jury.builtin.BuiltInProblem;
import jury.cli.terminal.Terminal;
import jury.config.Keys;
import jury.contest.Contest;
import jury.contest.detect.Formats;
import jury.contest.load.BuiltIns;
import jury.contest.load.ProblemSettings;
import jury.contest.rules.ProblemOverrides;
import jury.format.ProgramFolder;
import jury.grading.ProblemGrader;
import jury.grading.RunSettings;
import jury.language.EntryChoice;
import jury.language.Languages;
import jury.language.Program;
import jury.language.ProgramFinder;
import jury.problem.Problem;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * The problem that a command is about.
 *
 * @param contest empty for a built-in problem that is given by its id
 */
record ProblemArgument(Problem problem, Contest contest) implements AutoCloseable {
  static final String ON_BUILT_IN = "on a built-in problem, which vets and answers an input itself";

  /** Null unless the argument is a built-in problem's id. */
  static @Nullable BuiltInProblem builtIn(Path argument) {
    return BuiltIns.find(argument.toString());
  }

  /** Refuses what is for a folder, if the problem is given as a built-in one's id. */
  static void refuseOptionsWithoutEffect(Path problem, GivenOptions given) {
    given.refuse("here, where no hand-ins are read", "--only");
    if (builtIn(problem) != null) {
      given.refuse(
          "on the built-in problem " + problem + " (a folder of that name is ./" + problem + ")",
          "--problem",
          "--compare",
          "--checker",
          "--checker-protocol",
          "--validator-args",
          "--format",
          "--zip-encoding");
    }
  }

  static void refuseProgramsIfBuiltIn(Problem problem, SettingOptions options) {
    if (problem.solver() != null) {
      options.refuse(ON_BUILT_IN, Keys.SOLUTION, Keys.VALIDATOR);
    }
  }

  /** The problem is a built-in one's id, a folder or zip, or a contest file. */
  static ProblemArgument open(Terminal terminal, Path given, SettingOptions options) {
    return open(terminal, given, options, 0);
  }

  /** The same, where a built-in problem's id stands for its example and so many generated cases. */
  static ProblemArgument open(
      Terminal terminal, Path given, SettingOptions options, int generated) {
    BuiltInProblem builtIn = builtIn(given);
    if (builtIn != null) {
      Contest empty = Contest.empty(options.values());
      ProblemOverrides rules = ProblemOverrides.of(options.values(), empty.languages());
      return new ProblemArgument(
          BuiltIns.problemWithoutFolder(builtIn, generated, rules, empty.languages()), empty);
    }
    if (!Files.exists(given)) {
      throw new UsageException(
          FileNames.of(given)
              + " is no problem; give a folder, a contest file, or the built-in "
              + Text.alternatives(BuiltIns.ALL.stream().map(BuiltInProblem::id).toList()));
    }
    Contest contest = options.openProblems(given);
    try {
      if (contest.problems().size() > 1) {
        throw new UsageException(
            FileNames.of(given)
                + " has several problems; give --problem and one of: "
                + Text.abbreviatedList(
                    contest.problems().stream().map(ProblemSettings::id).toList()));
      }
      return new ProblemArgument(contest.load(contest.problems().get(0), terminal::warn), contest);
    } catch (UsageException e) {
      contest.close();
      throw e;
    }
  }

  /**
   * The contest of a command that was given no program. A problem's folder alone stands for the
   * programs under its {@code submissions/}.
   */
  static Contest openWithPrograms(@Nullable Path given, SettingOptions options, String command) {
    if (given != null && builtIn(given) != null && !Files.exists(given)) {
      throw new UsageException(
          "give the program too, as in jury " + command + " " + given + " mine.cpp");
    }
    return given != null
            && !options.has(Keys.CASES)
            && !Contest.isFile(given)
            && !Formats.isWholeContest(given)
        ? options.openProblems(given)
        : options.openContest(given, command);
  }

  /** Refuses them if the contest has no hand-ins. */
  static void refuseOptionsForHandIns(Contest contest, SettingOptions options) {
    if (contest.submissions() == null) {
      options.refuse("without hand-ins", Keys.ROSTER, Keys.LAYOUT, Keys.TAKES, Keys.ATTEMPTS);
    }
  }

  ProblemGrader grader(RunSettings settings, Terminal terminal) {
    return new ProblemGrader(contest, List.of(problem), problem, settings, terminal);
  }

  /** The program in a source file, or in a folder of them. */
  Program program(Path source) {
    Languages languages = contest.languages();
    ProgramFinder finder =
        new ProgramFinder(languages, ProgramFolder.withNeighbours(source, languages));
    List<String> found =
        finder
            .choose(
                problem.names().stream().map(FileNames::fold).toList(),
                file -> EntryChoice.Clue.NAME)
            .entries();
    if (found.size() != 1) {
      throw new UsageException(
          FileNames.of(source)
              + (found.isEmpty()
                  ? " is in no known language; add one with --languages"
                  : " holds several programs; name one: " + Text.abbreviatedList(found)));
    }
    return finder.programFrom(found.get(0));
  }

  @Override
  public void close() {
    contest.close();
  }
}
