package jury.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import jury.audit.FileAudit;
import jury.audit.SolutionVerification;
import jury.audit.VerifyReport;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Terminal;
import jury.cli.terminal.VerifyResultPrinter;
import jury.config.Keys;
import jury.config.Setting.Topic;
import jury.contest.Contest;
import jury.contest.load.ProblemSettings;
import jury.grading.ProblemGrader;
import jury.grading.RunSettings;
import jury.problem.BadCasesException;
import jury.problem.JurySolution;
import jury.problem.Problem;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Check a problem: its inputs, its answers, its checker, and that each sample program gets its expected verdict and score.")
final class VerifyCommand implements Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "CASES|FILE",
      description = "A problem's folder, a folder of them, or a contest file. Default: jury.yaml.")
  private Path cases = SettingOptions.USUAL_FILE;

  @Mixin
  private final SettingOptions settingOptions =
      SettingOptions.without(Keys.TAKES, Topic.RULES, Topic.VALIDATOR);

  @Option(
      names = "--verbose",
      description = "Name every case that catches a program, not only the first few.")
  private boolean verbose;

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the outcome as JUnit XML.")
  private @Nullable Path junit;

  @Mixin private JobsOption jobs;
  @Mixin private RunOptions runOptions;

  private final VerifyReport report = new VerifyReport();

  @Override
  public int run(Terminal terminal) {
    if (junit != null
        && Files.exists(junit)
        && !FileNames.extension(FileNames.last(junit)).equalsIgnoreCase("xml")) {
      throw new UsageException(
          FileNames.of(junit) + " would be replaced; give --junit a name such as verify.xml");
    }
    int worst = ExitCode.DONE;
    try (Contest contest = settingOptions.openProblems(cases)) {
      for (ProblemSettings settings : contest.problems()) {
        try {
          worst =
              Math.max(worst, verify(terminal, contest, contest.load(settings, terminal::warn)));
        } catch (BadCasesException e) {
          worst = Math.max(worst, fail(terminal, settings.id(), e.faults()));
        }
      }
    }
    if (junit != null) {
      CounterexampleWriter.write(junit, Content.of(report.xml()));
    }
    return worst;
  }

  private int verify(Terminal terminal, Contest contest, Problem loaded) {
    RunSettings settings = runOptions.settings(terminal, jobs.count());
    try (ProblemGrader grader =
        new ProblemGrader(contest, List.of(loaded), loaded, settings, terminal)) {
      terminal.say(loaded.id() + ": " + Text.count(loaded.cases().size(), "case") + ".");
      Problem problem;
      try {
        problem = grader.problem();
      } catch (UsageException e) {
        return fail(terminal, loaded.id(), e.faults());
      }
      FileAudit.Findings findings = grader.auditFiles();
      findings.notes().forEach(terminal::say);
      if (!findings.faults().isEmpty()) {
        return fail(terminal, loaded.id(), findings.faults());
      }
      report.addFiles(loaded.id(), List.of());
      return checkPrograms(terminal, grader, problem);
    }
  }

  private int fail(Terminal terminal, String problem, List<String> faults) {
    report.addFiles(problem, faults);
    faults.forEach(terminal::say);
    terminal.say(problem + " fails: " + Text.count(faults.size(), "fault") + " in its files.");
    return ExitCode.REJECTED;
  }

  private int checkPrograms(Terminal terminal, ProblemGrader grader, Problem problem) {
    List<JurySolution> samples = problem.materials().jurySolutions();
    if (problem.solver() != null
        && !samples.isEmpty()
        && !Files.isDirectory(problem.folder().resolve("submissions"))) {
      terminal.say("It has no sample programs, so Jury's own wrong ones are run.");
    }
    List<SolutionVerification> outcomes = new ArrayList<>();
    OptionalDouble bestConstantScore =
        grader.verify(
            terminal::say,
            outcome -> {
              outcomes.add(outcome);
              report.add(problem.id(), outcome);
              if (!terminal.live()) {
                String status = VerifyResultPrinter.status(outcome).text();
                terminal.note(
                    "[%s/%s] %s: %s"
                        .formatted(
                            outcomes.size(), samples.size(), outcome.program().name(), status));
              }
            });
    return new VerifyResultPrinter(terminal, grader.problem(), outcomes, verbose)
        .print(bestConstantScore);
  }
}
