package jury.cli;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Table;
import jury.cli.terminal.Table.Style;
import jury.cli.terminal.Terminal;
import jury.grading.ProblemGrader;
import jury.grading.ProblemPrograms;
import jury.grading.StressRun;
import jury.language.Program;
import jury.stress.Counterexample;
import jury.stress.CounterexampleSet;
import jury.stress.FailureSearch;
import jury.text.Text;

/** {@code stress} for all the programs that have full marks on one problem. */
record AllAcceptedStress(
    Terminal terminal, StressRun.StressOptions search, CounterexampleWriter found) {
  int run(ProblemGrader grader, Map<String, Program> all) {
    Map<String, Program> field = ProblemPrograms.withFullMarks(grader, all);
    String id = grader.problem().id();
    if (field.isEmpty()) {
      terminal.say(id + ": none of its " + Text.count(all.size(), "program") + " has full marks.");
      return ExitCode.DONE;
    }
    String targets = "the " + Text.count(field.size(), "program") + " with full marks";
    if (search.exhaustive()) {
      terminal.note(id + ": trying every legal input on " + targets + ".");
    } else {
      terminal.note(
          "%s: searching for %s against %s (seed %s)."
              .formatted(id, Text.seconds(search.budget().toMillis()), targets, search.seed()));
    }
    try (StressRun stressing = new StressRun(grader, search, List.copyOf(field.values()))) {
      stressing.build();
      List<FailureSearch.SearchResult> results = stressing.findFailures();
      CounterexampleSet breaking = stressing.shrink(results);
      printTable(List.copyOf(field.keySet()), results, breaking);
      long broken = breaking.failures().stream().filter(Optional::isPresent).count();
      terminal.say(
          id
              + ": "
              + broken
              + " of "
              + Text.count(field.size(), "program")
              + " with full marks "
              + (broken == 1 ? "is" : "are")
              + " broken.");
      stressing.remarks().forEach(terminal::say);
      if (broken > 0) {
        found.write(breaking.cases()).forEach(terminal::say);
        breaking
            .cases()
            .forEach(
                stressCase ->
                    stressing
                        .secondOpinion(stressCase)
                        .ifPresent(
                            doubt ->
                                terminal.warn(
                                    "before you add "
                                        + CounterexampleWriter.nameOf(stressCase)
                                        + ", check "
                                        + doubt)));
      }
      if (broken == field.size() && broken > 1 && breaking.cases().size() == 1) {
        terminal.warn(
            "one case breaks every program, so check its input and answer by hand before you add it");
      }
      return broken > 0 ? ExitCode.REJECTED : ExitCode.DONE;
    }
  }

  /** The broken come first. Like a scoreboard, it quotes no case. */
  private void printTable(
      List<String> names, List<FailureSearch.SearchResult> results, CounterexampleSet breaking) {
    Table table = new Table();
    table.add(
        List.of(
            Table.left("Program", Style.HEADING),
            Table.right("Inputs", Style.HEADING),
            Table.left("Broken by", Style.HEADING),
            Table.left("Verdict", Style.HEADING)));
    IntStream.range(0, names.size())
        .boxed()
        .sorted(comparing(index -> breaking.failures().get(index).isEmpty()))
        .forEach(
            index -> {
              Optional<Counterexample> failure = breaking.failures().get(index);
              table.add(
                  List.of(
                      Table.left(names.get(index), Style.PLAIN),
                      Table.right(String.valueOf(results.get(index).runs()), Style.PLAIN),
                      Table.left(
                          failure
                              .map(each -> CounterexampleWriter.nameOf(each.stressCase()))
                              .orElse("-"),
                          Style.PLAIN),
                      Table.left(
                          failure
                              .map(each -> each.result().verdict() + " " + each.result().reason())
                              .orElse(""),
                          Style.BAD)));
            });
    terminal.say("");
    table.print(terminal);
    terminal.say("");
  }
}
