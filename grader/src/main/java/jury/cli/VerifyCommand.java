package jury.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import jury.audit.FileAudit;
import jury.audit.Trial;
import jury.audit.Verifier;
import jury.contest.Contest;
import jury.contest.ProblemSettings;
import jury.judge.OrganizerPrograms;
import jury.judge.OutputJudge;
import jury.judge.PreparedProblem;
import jury.judge.ProgramJudge;
import jury.judge.TimeLimits;
import jury.language.Machine;
import jury.parallel.OrderedParallel;
import jury.parallel.Workers;
import jury.problem.BadCasesException;
import jury.problem.Checker;
import jury.problem.Problem;
import jury.problem.SampleProgram;
import jury.text.Text;
import jury.text.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Check a problem: its inputs, its answers, and that each sample program gets its expected verdict.")
final class VerifyCommand implements Subcommand {
  private static final int ASSUMED_SECONDS = 5;

  @Parameters(
      paramLabel = "CASES|FILE",
      description = "A problem's folder, a folder of them, or a contest file.")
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
    int worst = Exit.DONE;
    try (Contest contest = problemOptions.open(cases)) {
      for (ProblemSettings settings : contest.problems()) {
        try {
          worst =
              Math.max(worst, verify(terminal, contest, contest.load(settings, terminal::warn)));
        } catch (BadCasesException e) {
          worst = Math.max(worst, fail(terminal, settings.id(), e.faults()));
        }
      }
    }
    return worst;
  }

  private int verify(Terminal terminal, Contest contest, Problem loaded) {
    try (Machine machine = runOptions.machine(terminal, List.of(loaded), contest.ownFiles())) {
      OrganizerPrograms organizers = new OrganizerPrograms(machine, contest.languages());
      Problem problem =
          LackingCases.make(terminal, loaded, organizers, new Workers(jobs.count()), any -> true);
      terminal.say(problem.id() + ": " + Text.count(problem.cases().size(), "case") + ".");
      PreparedProblem prepared;
      try {
        prepared = new PreparedProblem(problem, new OutputJudge(problem, organizers));
      } catch (UsageException e) {
        return fail(terminal, problem.id(), e.faults());
      }
      FileAudit.Findings findings = FileAudit.of(prepared, organizers, jobs.count());
      findings.notes().forEach(terminal::say);
      return findings.faults().isEmpty()
          ? checkPrograms(terminal, prepared, organizers)
          : fail(terminal, problem.id(), findings.faults());
    }
  }

  private static int fail(Terminal terminal, String problem, List<String> faults) {
    faults.forEach(terminal::say);
    terminal.say(problem + " fails: " + Text.count(faults.size(), "fault") + " in its files.");
    return Exit.REJECTED;
  }

  private int checkPrograms(
      Terminal terminal, PreparedProblem unlimited, OrganizerPrograms organizers) {
    Problem problem = unlimited.problem();
    Workers workers = new Workers(jobs.count());
    ProgramJudge programs = new ProgramJudge(organizers.machine(), organizers.languages(), workers);
    List<SampleProgram> samples = problem.materials().samplePrograms();
    boolean builtIn = problem.cases().get(0).checker() instanceof Checker.InProcess;
    if (builtIn
        && !samples.isEmpty()
        && !Files.isDirectory(problem.folder().resolve("submissions"))) {
      terminal.say("It has no sample programs, so Jury's own wrong ones are run.");
    }
    PreparedProblem prepared =
        samples.isEmpty() || !problem.timing().derived()
            ? unlimited
            : unlimited.withTimeLimit(
                tell(
                    terminal,
                    workers.occupy(() -> TimeLimits.derive(unlimited, programs, organizers))));
    Verifier verifier = new Verifier(prepared, programs);
    List<Trial> trials = new ArrayList<>();
    try (Progress progress = new Progress(terminal, "Verifying", samples.size())) {
      OrderedParallel.map(
          samples,
          workers.count(),
          samples.size(),
          sample -> workers.occupy(() -> verifier.attempt(sample)),
          trial -> {
            trials.add(trial);
            progress.step();
          });
    }
    return new TrialSheet(terminal, trials, verbose)
        .print(problem.id(), verifier.bestConstantScore());
  }

  /** Where no limit can be derived one is assumed, so that the sample programs can show why. */
  private static long tell(Terminal terminal, OptionalLong derived) {
    terminal.say(
        derived.isPresent()
            ? "The time limit, derived from its programs, is "
                + Text.seconds(derived.getAsLong())
                + "."
            : "No accepted program passes here, so no time limit can be derived; "
                + ASSUMED_SECONDS
                + " s is assumed.");
    return derived.orElse(1000L * ASSUMED_SECONDS);
  }
}
