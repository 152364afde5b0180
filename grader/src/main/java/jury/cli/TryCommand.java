package jury.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jury.cli.terminal.Terminal;
import jury.cli.terminal.TrialPrinter;
import jury.config.Values;
import jury.contest.Contest;
import jury.grading.Trial;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Check your own files before you hand them in, by a handout's rules.")
final class TryCommand implements Subcommand {
  @Parameters(
      paramLabel = "FOLDER|FILE",
      description = "What you mean to hand in: a folder, a zip or one program.")
  private Path work;

  @Option(
      names = "--contest",
      paramLabel = "FILE",
      description = "The handout's jury.yaml. Default: that in the current folder.")
  private @Nullable Path contestFile;

  @Mixin private RunOptions runOptions;

  @Override
  public int run(Terminal terminal) throws IOException {
    Path file = requireNonNullElse(contestFile, SettingOptions.USUAL_FILE);
    if (!Files.isRegularFile(file)) {
      throw new UsageException(
          "there is no file "
              + FileNames.of(file)
              + "; give --contest the jury.yaml that came with the problems");
    }
    try (Contest contest = Contest.fromFile(file, Values.NONE)) {
      Trial trial = Trial.of(contest, work, runOptions.settings(terminal, 1), terminal);
      return new TrialPrinter(terminal, Trial.isLoneProgram(contest, work)).print(trial);
    }
  }
}
