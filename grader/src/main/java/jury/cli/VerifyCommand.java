package jury.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.audit.Trial;
import jury.audit.Verifier;
import jury.judge.InOrder;
import jury.judge.ProblemJudge;
import jury.judge.ProgramJudge;
import jury.model.Problem;
import jury.model.SampleProgram;
import jury.model.Text;
import jury.problem.ProblemReader;
import jury.problem.SamplePrograms;
import jury.run.Machine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Check a problem: its inputs, its answers, and that each sample program gets its expected verdict.")
final class VerifyCommand implements Subcommand {
  @Parameters(paramLabel = "PROBLEM_DIR", description = "A problem's folder, or a folder of them.")
  private Path cases;

  @Option(
      names = "--problem",
      paramLabel = "ID",
      description = "Select a problem, or say what a plain folder holds.")
  private @Nullable String problem;

  @Option(
      names = "--verbose",
      description = "Name every case that catches a program, not only the first few.")
  private boolean verbose;

  @Mixin private Jobs jobs;
  @Mixin private RunOptions runOptions;

  @Override
  public int run(Terminal terminal) {
    List<Problem> problems = new ProblemReader(BuiltIns.ALL).read(cases, problem).problems();
    int worst = Exit.DONE;
    try (Machine machine = runOptions.machine(terminal, problems, List.of(cases))) {
      for (Problem each : problems) {
        worst =
            Math.max(
                worst,
                verify(terminal, machine, each.withLimits(runOptions.applyTo(each.limits()))));
      }
    }
    return worst;
  }

  private int verify(Terminal terminal, Machine machine, Problem checked) {
    List<String> faults = new ArrayList<>();
    ProblemJudge judge = ProblemJudge.of(checked, faults);
    if (!faults.isEmpty()) {
      faults.forEach(terminal::say);
      terminal.say(
          checked.id() + " fails: " + Text.count(faults.size(), "fault") + " in its files.");
      return Exit.REJECTED;
    }
    terminal.say(
        checked.id()
            + ": "
            + Text.count(checked.cases().size(), "case")
            + ", with legal inputs and right answers.");
    List<SampleProgram> samples = SamplePrograms.of(checked);
    if (samples.isEmpty()) {
      samples =
          SamplePrograms.shipped(checked.builtIn()).stream()
              .filter(SampleProgram::isWrong)
              .toList();
      terminal.say("It has no sample programs, so Jury's own wrong ones are run.");
    }
    Verifier verifier = new Verifier(judge, new ProgramJudge(machine), runOptions.languages());
    List<Trial> trials = new ArrayList<>();
    try (Progress progress = new Progress(terminal, "Verifying", samples.size())) {
      InOrder.map(
          samples,
          jobs.count(),
          samples.size(),
          sample -> verifier.attempt(sample, 1),
          trial -> {
            trials.add(trial);
            progress.step();
          });
    }
    return new TrialSheet(terminal, trials, verbose)
        .print(checked.id(), verifier.bestConstantScore());
  }
}
