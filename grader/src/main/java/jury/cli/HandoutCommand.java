package jury.cli;

import java.nio.file.Path;
import java.util.ArrayList;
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
      problems.forEach(problem -> describe(terminal, problem));
      return ExitCode.DONE;
    }
  }

  /** Says what of a problem went out, and how to add what did not. */
  private static void describe(Terminal terminal, Problem problem) {
    List<String> notes = new ArrayList<>();
    if (!problem.materials().documents().isEmpty()) {
      notes.add("with " + String.join(", ", problem.materials().documents().keySet()));
    }
    if (problem.cases().stream().noneMatch(Case::sample)) {
      notes.add("it has no samples");
    }
    if (Handout.givesSecretInputs(problem)) {
      notes.add("with the secret inputs, for contestants to hand in outputs");
    } else if (problem.statedKind() == null) {
      notes.add(
          "without the secret inputs; if contestants hand in outputs, give --only outputs, or write takes: outputs in the contest file");
    } else {
      notes.add("without the secret inputs");
    }
    for (JudgePart part : JudgePart.values()) {
      if (part.isIn(problem)) {
        notes.add(
            problem.materials().publicParts().contains(part)
                ? "with the " + part + "; read its files in judge/ before they go out"
                : "without the %s, which jury try needs; to give it, write hand_out: [%1$s] in the contest file"
                    .formatted(part));
      }
    }
    notes.forEach(note -> terminal.note(problem.id() + ": " + note));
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
