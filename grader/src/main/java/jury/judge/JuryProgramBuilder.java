package jury.judge;

import java.util.List;
import java.util.SortedMap;
import java.util.function.Predicate;
import jury.language.Build;
import jury.language.Languages;
import jury.language.Machine;
import jury.language.Program;
import jury.language.ProgramFinder;
import jury.language.ProgramRunner;
import jury.problem.JuryProgram;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.problem.ProgramRules;
import jury.sandbox.Execution;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * Builds the organizer's validators and checkers. They are confined too, since they read
 * contestants' text.
 */
public record JuryProgramBuilder(Machine machine, Languages languages) {
  /**
   * Builds a program once, for any number of runs; null if its language is not defined.
   *
   * @param isVerdict whether a run ended as the program's protocol allows, so that it may be cached
   * @throws UsageException if it does not compile
   */
  public @Nullable ProgramRunner open(
      JuryProgram source, Limits limits, Predicate<Execution> isVerdict) {
    SortedMap<String, byte[]> own = source.sources().own();
    Program program;
    if (own.containsKey("build") || own.containsKey("run")) {
      program =
          new Program(
              Languages.scripts(),
              "",
              own,
              own.containsKey("run") ? "run" : "build",
              List.of(),
              null);
    } else {
      ProgramFinder finder = new ProgramFinder(languages, source.sources());
      List<String> entries = finder.entries();
      if (entries.isEmpty()) {
        return null;
      }
      program = finder.wholeProgramFrom(ProgramFinder.likeliest(entries));
    }
    Build build =
        machine.build(program, languages.rulesFor(program, ProgramRules.NONE).macros(), limits);
    if (build instanceof Build.Ready ready) {
      return machine.openForOrganizer(ready, limits, isVerdict);
    }
    throw new UsageException(source.name() + " " + RunVerdicts.unbuilt(build).message());
  }

  /** Like {@link #open}, for a program that the problem cannot be graded without. */
  public ProgramRunner require(
      Problem problem, JuryProgram source, Limits limits, Predicate<Execution> isVerdict) {
    ProgramRunner runner = open(source, limits, isVerdict);
    if (runner == null) {
      throw new UsageException(
          problem.id()
              + ": "
              + source.name()
              + " is in no known language; add one with --languages");
    }
    return runner;
  }
}
