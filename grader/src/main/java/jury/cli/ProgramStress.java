package jury.cli;

import java.nio.file.Path;
import java.util.List;
import jury.judge.Contender;
import jury.language.Program;
import jury.stress.Failure;
import jury.stress.Hunt;
import jury.stress.Probe;
import jury.text.Names;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * {@code stress} for one program.
 *
 * @param out where its failing input is written, if anywhere
 */
record ProgramStress(Terminal terminal, Stressing.Search search, @Nullable Path out) {
  int run(Workbench bench, Program program) {
    try (Stressing stressing = new Stressing(terminal, bench, search, List.of(program));
        Contender suspect = stressing.open(program)) {
      Explanation explanation = new Explanation(terminal);
      if (suspect instanceof Contender.Unbuilt unbuilt) {
        return explanation.printUnbuilt(unbuilt);
      }
      List<Hunt.Outcome> outcomes = stressing.hunt(List.of(suspect));
      long runs = outcomes.get(0).runs();
      if (outcomes.get(0).failure() == null) {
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
        return Exit.DONE;
      }
      terminal.note(
          "Found a failure after "
              + Text.count(runs, "run")
              + " (seed "
              + search.seed()
              + "). Shrinking it.");
      Failure failure =
          stressing.shrink(List.of(suspect), outcomes).failures().get(0).orElseThrow();
      explain(explanation, failure);
      stressing.secondOpinion(failure.probe()).ifPresent(doubt -> terminal.warn("check " + doubt));
      stressing.remarks().forEach(terminal::note);
      return Exit.REJECTED;
    }
  }

  private void explain(Explanation explanation, Failure failure) {
    Probe probe = failure.probe();
    terminal.say("The program fails on this input:");
    explanation.printInput(probe.testCase());
    explanation.print(probe.testCase(), failure.result());
    if (probe.command() != null) {
      terminal.say("");
      terminal.say(
          (probe.cut()
                  ? "The input was cut from what this prints: "
                  : "This prints the input again: ")
              + probe.command());
    }
    if (out != null) {
      FoundCases.write(out, probe.testCase().input());
      terminal.note("Wrote the input to " + Names.of(out) + ".");
    }
  }
}
