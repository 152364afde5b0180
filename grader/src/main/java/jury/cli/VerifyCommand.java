package jury.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.audit.PackageAudit;
import jury.audit.Trial;
import jury.audit.Verifier;
import jury.judge.Helpers;
import jury.judge.InOrder;
import jury.judge.ProblemJudge;
import jury.judge.ProgramJudge;
import jury.model.JudgeFailure;
import jury.model.Problem;
import jury.model.SampleProgram;
import jury.model.Text;
import jury.problem.ProblemReader;
import jury.problem.SamplePrograms;
import jury.run.Languages;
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
  private static final int ASSUMED_SECONDS = 5;

  @Parameters(paramLabel = "PROBLEM_DIR", description = "A problem's folder, or a folder of them.")
  private Path cases;

  @Mixin private ProblemOptions problemOptions;

  @Option(
      names = "--verbose",
      description = "Name every case that catches a program, not only the first few.")
  private boolean verbose;

  @Mixin private Jobs jobs;
  @Mixin private RunOptions runOptions;

  @Override
  public int run(Terminal terminal) {
    Languages languages = runOptions.languages();
    int worst = Exit.DONE;
    try (ProblemReader reader = ProblemOptions.reader(terminal)) {
      List<Problem> problems = reader.read(cases, problemOptions.request(languages)).problems();
      try (Machine machine = runOptions.machine(terminal, problems, List.of(cases))) {
        for (Problem each : problems) {
          ProblemJudge judge =
              checkFiles(terminal, new Helpers(machine, languages), runOptions.applyTo(each));
          worst =
              Math.max(
                  worst,
                  judge == null
                      ? Exit.REJECTED
                      : checkPrograms(terminal, judge, new ProgramJudge(machine, languages)));
        }
      }
    }
    return worst;
  }

  /** Returns null if a file is wrong. */
  private @Nullable ProblemJudge checkFiles(Terminal terminal, Helpers helpers, Problem problem) {
    List<String> faults = new ArrayList<>();
    ProblemJudge judge = ProblemJudge.of(problem, helpers, faults);
    terminal.say(
        problem.id()
            + ": "
            + Text.count(problem.cases().size(), "case")
            + (problem.builtIn() != null && faults.isEmpty()
                ? ", with legal inputs and right answers."
                : "."));
    if (problem.builtIn() == null && faults.isEmpty()) {
      PackageAudit.Findings findings = PackageAudit.of(judge, helpers, jobs.count());
      findings.notes().forEach(terminal::say);
      faults.addAll(findings.faults());
    }
    if (faults.isEmpty()) {
      return judge;
    }
    faults.forEach(terminal::say);
    terminal.say(problem.id() + " fails: " + Text.count(faults.size(), "fault") + " in its files.");
    return null;
  }

  private static void deriveTimeLimit(
      Terminal terminal, ProblemJudge judge, ProgramJudge programs) {
    try {
      terminal.say(
          "The time limit, derived from its programs, is "
              + Text.number(programs.limits(judge).timeMillis() / 1000.0)
              + " s.");
    } catch (JudgeFailure underivable) {
      terminal.say(
          "No accepted program passes here, so no time limit can be derived; "
              + ASSUMED_SECONDS
              + " s is assumed.");
      programs.assumeTimeLimit(judge.problem(), 1000L * ASSUMED_SECONDS);
    }
  }

  private int checkPrograms(Terminal terminal, ProblemJudge judge, ProgramJudge programs) {
    Problem checked = judge.problem();
    List<SampleProgram> samples = SamplePrograms.of(checked);
    if (samples.isEmpty() && checked.builtIn() != null) {
      samples = SamplePrograms.shipped(checked).stream().filter(SampleProgram::isWrong).toList();
      terminal.say("It has no sample programs, so Jury's own wrong ones are run.");
    }
    if (!samples.isEmpty() && checked.rules().timing().derived()) {
      deriveTimeLimit(terminal, judge, programs);
    }
    Verifier verifier = new Verifier(judge, programs);
    List<Trial> trials = new ArrayList<>();
    try (Progress progress = new Progress(terminal, "Verifying", samples.size())) {
      InOrder.map(
          samples,
          jobs.count(),
          samples.size(),
          verifier::attempt,
          trial -> {
            trials.add(trial);
            progress.step();
          });
    }
    return new TrialSheet(terminal, trials, verbose)
        .print(checked.id(), verifier.bestConstantScore());
  }
}
