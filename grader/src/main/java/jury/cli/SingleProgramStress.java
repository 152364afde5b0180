package jury.cli;

import java.nio.file.Path;
import java.util.List;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Terminal;
import jury.cli.terminal.VerdictPrinter;
import jury.grading.ProblemGrader;
import jury.grading.StressRun;
import jury.judge.BuiltProgram;
import jury.language.Program;
import jury.stress.Counterexample;
import jury.stress.FailureSearch;
import jury.stress.StressCase;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * {@code stress} for one program.
 *
 * @param out where its failing input is written, if anywhere
 */
record SingleProgramStress(Terminal terminal, StressRun.StressOptions search, @Nullable Path out) {
  int run(ProblemGrader grader, Program program) {
    try (StressRun stressing = new StressRun(grader, search, List.of(program))) {
      VerdictPrinter explanation = new VerdictPrinter(terminal);
      List<BuiltProgram.FailedBuild> failed = stressing.build();
      if (!failed.isEmpty()) {
        return explanation.printUnbuilt(failed.get(0));
      }
      List<FailureSearch.SearchResult> results = stressing.findFailures();
      long runs = results.get(0).runs();
      if (results.get(0).failure() == null) {
        terminal.say(
            search.exhaustive()
                ? "The program is right on all " + runs + " legal inputs."
                : "No failure on "
                    + Text.count(runs, "input")
                    + " in "
                    + Text.seconds(search.budget().toMillis())
                    + " (seed "
                    + search.seed()
                    + ").");
        stressing.remarks().forEach(terminal::say);
        return ExitCode.DONE;
      }
      String seed = search.exhaustive() ? "" : " (seed " + search.seed() + ")";
      terminal.note("Found a failure after " + Text.count(runs, "run") + seed + ". Shrinking it.");
      Counterexample failure = stressing.shrink(results).failures().get(0).orElseThrow();
      explain(explanation, failure);
      stressing
          .secondOpinion(failure.stressCase())
          .ifPresent(doubt -> terminal.warn("check " + doubt));
      stressing.remarks().forEach(terminal::note);
      return ExitCode.REJECTED;
    }
  }

  private void explain(VerdictPrinter explanation, Counterexample failure) {
    StressCase stressCase = failure.stressCase();
    terminal.say("The program fails on this input:");
    explanation.printInput(stressCase.testCase());
    explanation.print(stressCase.testCase(), failure.result());
    if (stressCase.command() != null) {
      terminal.say("");
      terminal.say(
          (stressCase.cut()
                  ? "The input was cut from what this prints: "
                  : "This prints the input again: ")
              + stressCase.command());
    }
    if (out != null) {
      CounterexampleWriter.write(out, stressCase.testCase().input());
      terminal.note("Wrote the input to " + FileNames.of(out) + ".");
    }
  }
}
