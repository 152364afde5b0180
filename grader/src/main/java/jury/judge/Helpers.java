package jury.judge;

import java.util.List;
import java.util.SortedMap;
import java.util.function.Predicate;
import jury.model.Judgement;
import jury.model.Limits;
import jury.model.Problem;
import jury.model.UsageException;
import jury.model.Validation;
import jury.model.Verdict;
import jury.run.Build;
import jury.run.Execution;
import jury.run.Languages;
import jury.run.Machine;
import jury.run.Program;
import jury.run.ProgramFinder;
import jury.run.Session;
import org.jspecify.annotations.Nullable;

/**
 * Builds the organizer's validators and checkers. They are confined too, since they read
 * contestants' text.
 */
public record Helpers(Machine machine, Languages languages) {
  /**
   * Builds a helper once, for any number of runs; null if its language is not defined.
   *
   * @param isVerdict whether a run ended as the helper's protocol allows, so that it may be cached
   * @throws UsageException if it does not compile
   */
  public @Nullable Session open(
      Validation.Helper helper, Limits limits, Predicate<Execution> isVerdict) {
    SortedMap<String, byte[]> own = helper.sources().own();
    Program program;
    if (own.containsKey("build") || own.containsKey("run")) {
      program =
          new Program(
              Languages.scripts(), "", own, own.containsKey("run") ? "run" : "build", List.of());
    } else {
      ProgramFinder finder = new ProgramFinder(languages, helper.sources());
      List<String> entries = finder.entries();
      if (entries.isEmpty()) {
        return null;
      }
      program = finder.programFrom(ProgramFinder.likeliest(entries));
    }
    Build build = machine.build(program);
    if (build instanceof Build.Ready ready) {
      return machine.openHelper(ready, limits, isVerdict);
    }
    throw new UsageException(helper.name() + " " + Runs.unbuilt(build).message());
  }

  Session require(
      Problem problem, Validation.Helper helper, Limits limits, Predicate<Execution> isVerdict) {
    Session session = open(helper, limits, isVerdict);
    if (session == null) {
      throw new UsageException(
          problem.id()
              + ": "
              + helper.name()
              + " is in no known language; add one with --languages");
    }
    return session;
  }

  /** The JE for a helper that broke its protocol. Only the first line is fit for a public log. */
  static Judgement failed(String what, Execution run) {
    return Judgement.rejected(
        Verdict.JE, "validator_failed", (what + "\n" + run.errorTail(500)).strip());
  }
}
