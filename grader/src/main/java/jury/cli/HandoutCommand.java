package jury.cli;

import java.nio.file.Path;
import java.util.List;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Progress;
import jury.cli.terminal.Terminal;
import jury.config.Setting.Topic;
import jury.contest.Contest;
import jury.format.FileSet;
import jury.grading.HandoutProblems;
import jury.handout.Handout;
import jury.problem.Case;
import jury.problem.JudgePart;
import jury.problem.Problem;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write what contestants may see: statements, attachments, samples and rules.")
final class HandoutCommand implements Subcommand {
  @Parameters(
      paramLabel = "CASES|FILE",
      description = "A problem's folder, a folder of them, or a contest file.")
  private Path cases;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder.")
  private Path out;

  @Mixin private final SettingOptions settingOptions = new SettingOptions(Topic.RULES);
  @Mixin private JobsOption jobs;
  @Mixin private RunOptions runOptions;

  @Override
  public int run(Terminal terminal) {
    try (Contest contest = settingOptions.openProblems(cases)) {
      List<Problem> problems =
          HandoutProblems.of(contest, runOptions.settings(terminal, jobs.count()), terminal);
      Handout handout = new Handout(contest.title(), contest.values(), contest.languages());
      problems.forEach(handout::add);
      write(terminal, handout.files());
      for (Problem problem : problems) {
        terminal.note(
            problem.id()
                + (Handout.givesSecretInputs(problem)
                    ? ": with the secret inputs, for contestants to hand in outputs"
                    : ": without the secret inputs"
                        + (problem.statedKind() == null
                            ? "; if it takes outputs, give --only outputs, or takes: outputs"
                            : ""))
                + (problem.cases().stream().anyMatch(Case::sample) ? "" : "; it has no samples")
                + (problem.materials().documents().isEmpty()
                    ? ""
                    : "; with " + String.join(", ", problem.materials().documents().keySet())));
        for (JudgePart part : JudgePart.values()) {
          if (part.isIn(problem)) {
            terminal.note(
                problem.id()
                    + (problem.materials().publicParts().contains(part)
                        ? ": with the " + part + "; read its files in judge/ before they go out"
                        : ": without the %s, which jury try needs; to give it, write in the contest file hand_out: [%1$s]"
                            .formatted(part)));
          }
        }
      }
      return ExitCode.DONE;
    }
  }

  private void write(Terminal terminal, FileSet files) {
    if (!FileSet.isVacant(out)) {
      throw new UsageException(
          FileNames.of(out)
              + " is not empty, and contestants would get all of it; give --out a new folder");
    }
    try (Progress progress = new Progress(terminal, "Writing", files.size())) {
      files.writeTo(out, progress::step);
    }
    terminal.say("Wrote " + Text.count(files.size(), "file") + " to " + FileNames.of(out));
  }
}
